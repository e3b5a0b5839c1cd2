//! What each kind of Hanoi question adds to the lesson, and which run it shows.

use puri_base::{Message, msg};
use puri_explain::lesson::{Block, Figure, Localizer, Section, SectionKind};
use puri_explain::scene::{Moved, Pegs, Stage, disk_range};
use puri_explain::{Prose, count, grouped};
use puri_hanoi::UBig;

use super::record::{best_split, fewest_moves};
use super::{MAX_DISKS, Question, halving};
use crate::hanoi::judges::Output;

/// The most disks that are run on more than three pegs.
const MAX_SPREAD_DISKS: u32 = 64;
/// The tower that is run in place of one that is too tall.
const STAND_IN_DISKS: u32 = 6;
/// More pegs than this do not fit a picture.
const MAX_DRAWN_PEGS: u32 = 20;
/// A worked table is whole up to this many rows, which is as many disks as a run can have.
pub(super) const WHOLE_TABLE_ROWS: usize = MAX_DISKS as usize;
/// The rows with which a longer table opens.
pub(super) const OPENING_ROWS: usize = 8;
/// The table of Frame–Stewart counts goes at least this far, so that its pattern shows.
const SPREAD_TABLE_DISKS: u32 = 7;

pub(super) enum Play {
    Tower { disks: u32, end: u32 },
    Gather { state: Vec<u8>, end: u32 },
    Spread { disks: u32, pegs: u32 },
}

pub(super) struct HanoiVariant {
    pub input: Message,
    pub rules: Message,
    pub section: Option<Section>,
    pub play: Play,
    /// Why the run is not quite the one asked for.
    pub note: Option<Message>,
    pub focus_move: Option<u128>,
    /// Pictures that sum this question up better than the three parts do.
    pub overview: Vec<Figure>,
    pub answer: Message,
    pub cost: Option<Message>,
    pub traps: Vec<Message>,
}

pub(super) fn of(question: &Question, output: Output, say: Localizer) -> HanoiVariant {
    match question {
        Question::MoveCount { disks, pegs } if *pegs > 3 => many_pegs(*disks, *pegs, output, say),
        Question::MoveCount { disks, .. } => count_only(*disks, say),
        Question::NthMove { disks, number } => halving::nth_move(*disks, number, say),
        Question::StateAfter { disks, moves } => halving::state_after(*disks, moves, say),
        Question::MovesLeft { state } => halving::moves_left(state, say),
        Question::Gather { state } => halving::gather(state, say),
        Question::Moves { disks } => HanoiVariant { traps: listing_traps(output), ..classic(*disks, 3) },
    }
}

/// What goes wrong in listing the moves, given what the judge wants printed.
fn listing_traps(output: Output) -> Vec<Message> {
    let ids: &[&str] = match output {
        Output::Pairs => &["hanoi-traps"],
        Output::MovesUpTo(_) => &["hanoi-traps", "count-traps", "hanoi-output-traps"],
        _ => &["hanoi-traps", "hanoi-count-traps", "hanoi-output-traps"],
    };
    ids.iter().map(|&id| msg!(id)).collect()
}

pub(super) fn tower_moves(disks: u32) -> UBig {
    UBig::ones(disks as usize)
}

pub(super) fn stand_in(disks: u32, limit: u32) -> (u32, Option<Message>) {
    if disks <= limit {
        return (disks, None);
    }
    (STAND_IN_DISKS, Some(msg!("hanoi-stand-in", n = count(disks), limit = limit, shown = STAND_IN_DISKS)))
}

pub(super) fn classic(disks: u32, end: u32) -> HanoiVariant {
    let (shown, note) = stand_in(disks, MAX_DISKS);
    HanoiVariant {
        input: msg!("input-disks", n = count(disks)),
        rules: msg!("hanoi-task", n = count(disks)),
        section: None,
        play: Play::Tower { disks: shown, end },
        note,
        focus_move: None,
        overview: Vec::new(),
        answer: msg!("hanoi-answer", n = disks, moves = count(tower_moves(disks))),
        cost: None,
        traps: Vec::new(),
    }
}

pub(super) fn own_section(title: &str, blocks: Vec<Block>, say: Localizer) -> Option<Section> {
    Some(say.titled(SectionKind::Twist, msg!(title), blocks))
}

/// A row for each item. Of very many, the first few and the last, and how many lie between.
pub(super) fn table<T, const N: usize>(
    head: [&str; N],
    items: &[T],
    row: impl Fn(&T) -> [String; N],
    say: Localizer,
) -> Block {
    let rows: Vec<_> = match items {
        [.., last] if items.len() > WHOLE_TABLE_ROWS => {
            let mut gap = ["…"; N].map(String::from);
            gap[0] = msg!("rows-left-out", rows = count(items.len() - OPENING_ROWS - 1)).text(say.0);
            items[..OPENING_ROWS].iter().map(&row).chain([gap, row(last)]).collect()
        }
        _ => items.iter().map(row).collect(),
    };
    table_of(head, &rows, say)
}

pub(super) fn table_of<const N: usize>(head: [&str; N], rows: &[[String; N]], say: Localizer) -> Block {
    let rows = rows.iter().map(|row| row.iter().map(|cell| Prose::literal(cell)).collect());
    say.table(head.map(|id| msg!(id)), rows.collect())
}

fn count_only(disks: u32, say: Localizer) -> HanoiVariant {
    HanoiVariant {
        rules: msg!("count-task", n = count(disks)),
        section: own_section("count-title", vec![say.text(msg!("count-idea"))], say),
        traps: vec![msg!("count-traps")],
        ..classic(disks, 3)
    }
}

fn many_pegs(disks: u32, pegs: u32, output: Output, say: Localizer) -> HanoiVariant {
    let row = |&n: &u32| {
        let parked = best_split(n, pegs);
        let [aside, rest, all] = [(parked, pegs), (n - parked, pegs - 1), (n, pegs)]
            .map(|(n, pegs)| grouped(fewest_moves(n, pegs)));
        [grouped(n), grouped(parked), format!("2 × {aside} + {rest}"), all]
    };
    let sizes: Vec<u32> = (2..=disks.max(SPREAD_TABLE_DISKS)).collect();
    let mut traps = vec![msg!("spread-traps")];
    if matches!(output, Output::Modulo(_)) {
        traps.extend([msg!("spread-remainder-traps"), msg!("remainder-traps")]);
    }
    let (shown, note) = stand_in(disks, MAX_SPREAD_DISKS);
    let overview = parked_parts(disks, pegs, say);
    let blocks = vec![
        say.text(msg!("spread-idea", pegs = pegs, fewer = pegs - 1)),
        Block::Figures(overview.clone()),
        table(["head-n", "head-parked", "head-working", "head-moves"], &sizes, row, say),
        say.text(msg!(if pegs == 4 { "spread-proved" } else { "spread-presumed" })),
    ];
    let answer = if pegs == 4 { "spread-answer" } else { "spread-answer-presumed" };
    HanoiVariant {
        input: msg!("input-pegs", n = count(disks), pegs = pegs),
        rules: msg!("spread-task", n = count(disks), pegs = pegs),
        section: own_section("spread-title", blocks, say),
        play: Play::Spread { disks: shown, pegs: pegs.min(MAX_DRAWN_PEGS) },
        note: note.or((pegs > MAX_DRAWN_PEGS).then(|| msg!("spread-fewer-pegs", shown = MAX_DRAWN_PEGS))),
        focus_move: None,
        overview,
        answer: msg!(answer, n = count(disks), pegs = pegs, moves = count(fewest_moves(disks, pegs))),
        cost: Some(msg!(if pegs == 4 { "spread-cost-four" } else { "spread-cost" })),
        traps,
    }
}

/// The tower before Frame and Stewart's three parts, and after each.
fn parked_parts(disks: u32, pegs: u32, say: Localizer) -> Vec<Figure> {
    let (goal, disks, pegs) = match (disks, pegs) {
        (2..=MAX_SPREAD_DISKS, ..=MAX_DRAWN_PEGS) => ("figure-spread", disks, pegs),
        _ => ("figure-spread-example", STAND_IN_DISKS, pegs.min(5)),
    };
    let k = best_split(disks, pegs);
    let mut state = Pegs::tower(disks, pegs);
    let before = say.figure(msg!(goal, all = disk_range(1, disks), to = pegs), Stage::Pegs(state.clone()));
    let parts = [
        ("figure-park", 1, k, 1, 2),
        ("figure-rest", k + 1, disks, 1, pegs),
        ("figure-fetch", 1, k, 2, pegs),
    ];
    let after = parts.map(|(id, top, bottom, from, to)| {
        state.stacks[from as usize - 1].retain(|disk| !(top..=bottom).contains(disk));
        state.stacks[to as usize - 1].extend((top..=bottom).rev());
        (state.active, state.moved) =
            (Some(top..=bottom), Some(Moved { disk: bottom, from, to, foul: None }));
        say.figure(msg!(id, disks = disk_range(top, bottom)), Stage::Pegs(state.clone()))
    });
    [before].into_iter().chain(after).collect()
}
