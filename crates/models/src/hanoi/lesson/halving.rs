//! Questions that are answered by going down the call tree, one disk at a time.
//!
//! At any moment, the largest disk of a call has either made its one move or not. That says
//! whether the smaller disks are inside part 3 or part 1, and it is one bit of the move number.

use puri_base::{Message, msg};
use puri_explain::lesson::{Block, Figure, Localizer};
use puri_explain::scene::{Pegs, Stage, disk_range};
use puri_explain::{count, grouped};
use puri_hanoi::UBig;

use super::MAX_DISKS;
use super::variants::{
    HanoiVariant, OPENING_ROWS, Play, WHOLE_TABLE_ROWS, classic, own_section, stand_in, table, table_of,
    tower_moves,
};

/// One call on the way down.
#[derive(Clone, Copy)]
struct Level {
    disk: u32,
    start: u32,
    center: u32,
    end: u32,
    has_moved: bool,
}

impl Level {
    fn pegs(&self) -> String {
        format!("{} → {}", self.start, self.end)
    }

    fn place(&self) -> u32 {
        if self.has_moved { self.end } else { self.start }
    }
}

/// The calls from the whole tower down. `has_moved` is asked with a disk and its end peg.
fn descend(disks: u32, end: u32, has_moved: impl Fn(u32, u32) -> bool) -> Vec<Level> {
    let mut pegs = [1, 5 - end, end];
    let level = |disk| {
        let [start, center, end] = pegs;
        let has_moved = has_moved(disk, end);
        pegs = if has_moved { [center, start, end] } else { [start, end, center] };
        Level { disk, start, center, end, has_moved }
    };
    (1..=disks).rev().map(level).collect()
}

/// The calls that are open after `moves` moves.
fn after(disks: u32, end: u32, moves: &UBig) -> Vec<Level> {
    let bytes = moves.to_le_bytes();
    let bit = |index: u32| bytes.get(index as usize / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1);
    descend(disks, end, |disk, _| bit(disk - 1))
}

fn from_bits(bits: impl Iterator<Item = bool>) -> UBig {
    let digits: String = bits.map(|bit| if bit { '1' } else { '0' }).collect();
    UBig::from_str_radix(&digits, 2).unwrap_or_default()
}

/// 2^(disk−1): the number of a call's middle move, and what that move and part 3 cost together.
fn half_tower(disk: u32) -> UBig {
    tower_moves(disk - 1) + 1u8
}

/// A move to point at, if the run has the real tower.
fn focus(disks: u32, number: &UBig) -> Option<u128> {
    if disks <= MAX_DISKS { number.try_into().ok() } else { None }
}

/// A position, unless it is too tall to draw.
fn position(caption: Message, state: &[u8], say: Localizer) -> Vec<Figure> {
    if state.len() > MAX_DISKS as usize {
        return Vec::new();
    }
    vec![say.figure(caption, Stage::Pegs(Pegs::scattered(state)))]
}

fn worked(given: Vec<Figure>, idea: Message, table: Block, say: Localizer) -> Vec<Block> {
    let idea = say.text(idea);
    if given.is_empty() { vec![idea, table] } else { vec![Block::Figures(given), idea, table] }
}

pub(super) fn nth_move(disks: u32, number: &UBig, say: Localizer) -> HanoiVariant {
    let mover = number.trailing_zeros().unwrap_or(0) as u32 + 1;
    let mut levels = after(disks, 3, number);
    levels.retain(|level| level.disk >= mover);
    let row = |level: &Level| {
        let part = match level.has_moved {
            _ if level.disk == mover => "descent-middle",
            true => "descent-second",
            false => "descent-first",
        };
        let within = number & tower_moves(level.disk);
        // With their commas, two numbers of 64 bits would not fit a terminal side by side.
        let [within, middle] =
            [within, half_tower(level.disk)].map(|it| if disks <= 64 { it.to_string() } else { grouped(it) });
        [grouped(level.disk), level.pegs(), within, middle, msg!(part).text(say.0)]
    };
    let table = table(["head-n", "head-pegs", "head-k", "head-half", "head-lies"], &levels, row, say);
    let (from, to) = levels.last().map(|level| (level.start, level.end)).unwrap_or_default();
    HanoiVariant {
        input: msg!("input-nth", n = count(disks), k = count(number)),
        rules: msg!("nth-task", n = count(disks), k = count(number)),
        section: own_section("nth-title", vec![say.text(msg!("nth-idea")), table], say),
        focus_move: focus(disks, number),
        answer: msg!("nth-answer", k = count(number), disk = mover, from = from, to = to),
        cost: Some(msg!("shortcut-cost")),
        traps: vec![msg!("nth-traps")],
        ..classic(disks, 3)
    }
}

pub(super) fn state_after(disks: u32, moves: &UBig, say: Localizer) -> HanoiVariant {
    let end = if disks.is_multiple_of(2) { 3 } else { 2 };
    let levels = after(disks, end, moves);
    let row = |level: &Level| {
        [grouped(level.disk), level.pegs(), u8::from(level.has_moved).to_string(), level.place().to_string()]
    };
    let table = table(["head-disk", "head-pegs", "head-bit", "head-on"], &levels, row, say);
    let [a, b, c] = [1, 2, 3].map(|peg| count(levels.iter().filter(|level| level.place() == peg).count()));
    HanoiVariant {
        input: msg!("input-after", n = count(disks), m = count(moves)),
        rules: msg!("state-task", n = count(disks), m = count(moves), end = end),
        section: own_section("state-title", vec![say.text(msg!("state-idea")), table], say),
        focus_move: focus(disks, moves),
        answer: msg!("state-answer", m = count(moves), a = a, b = b, c = c),
        cost: Some(msg!("shortcut-cost")),
        traps: vec![msg!("state-traps")],
        ..classic(disks, end)
    }
}

pub(super) fn moves_left(state: &[u8], say: Localizer) -> HanoiVariant {
    let disks = state.len() as u32;
    let peg_of = |disk: u32| u32::from(state[(disks - disk) as usize]);
    let mut levels = descend(disks, 3, |disk, end| peg_of(disk) == end);
    let done = from_bits(levels.iter().map(|level| level.has_moved));
    let strays = |level: &Level| peg_of(level.disk) == level.center;
    levels.truncate(levels.iter().position(strays).map_or(levels.len(), |index| index + 1));
    let row = |level: &Level| {
        let verdict = match level.has_moved {
            _ if strays(level) => "left-stray",
            true => "left-moved",
            false => "left-waiting",
        };
        let made = if level.has_moved { grouped(half_tower(level.disk)) } else { "0".to_owned() };
        let made = if strays(level) { String::new() } else { made };
        [grouped(level.disk), level.pegs(), peg_of(level.disk).to_string(), msg!(verdict).text(say.0), made]
    };
    let table = table(["head-disk", "head-pegs", "head-on", "head-so", "head-made"], &levels, row, say);
    let (stray, given) =
        (levels.last().filter(|level| strays(level)), position(msg!("figure-given"), state, say));
    HanoiVariant {
        rules: msg!("left-task", n = count(disks)),
        section: own_section("left-title", worked(given.clone(), msg!("left-idea"), table, say), say),
        focus_move: if stray.is_none() { focus(disks, &done) } else { None },
        overview: given,
        answer: match stray {
            Some(level) => msg!("left-answer-no", disk = level.disk, peg = level.center),
            None => msg!("left-answer", done = count(&done), left = count(tower_moves(disks) - &done)),
        },
        cost: Some(msg!("shortcut-cost")),
        traps: vec![msg!("left-traps")],
        ..classic(disks, 3)
    }
}

pub(super) fn gather(state: &[u8], say: Localizer) -> HanoiVariant {
    let (disks, goal) = (state.len() as u32, state.first().copied().unwrap_or(1));
    let mut end = goal;
    let target = |(disk, &peg): (u32, &u8)| {
        let must_go = end;
        end = if peg == end { end } else { 6 - peg - end };
        (disk, peg, must_go)
    };
    let targets: Vec<_> = (1..=disks).rev().zip(state).map(target).collect();
    let row = |&(disk, peg, end): &(u32, u8, u8)| {
        let moves = if peg == end { "0".to_owned() } else { grouped(half_tower(disk)) };
        [grouped(disk), peg.to_string(), end.to_string(), moves]
    };
    let moves_of = |targets: &[(u32, u8, u8)]| from_bits(targets.iter().map(|(_, peg, end)| peg != end));
    let sum =
        |label: Message, moves: &UBig| [label.text(say.0), String::new(), String::new(), grouped(moves)];
    let moves = moves_of(&targets);
    // The rows that do not fit become one, so that the column still adds up.
    let listed = if targets.len() > WHOLE_TABLE_ROWS { OPENING_ROWS } else { targets.len() };
    let (larger, smaller) = targets.split_at(listed);
    let mut rows: Vec<_> = larger.iter().map(row).collect();
    if !smaller.is_empty() {
        rows.push(sum(disk_range(1, smaller.len() as u32), &moves_of(smaller)));
    }
    rows.push(sum(msg!("rows-total"), &moves));
    let table = table_of(["head-disk", "head-on", "head-must-go", "head-moves"], &rows, say);
    let (shown, note) = stand_in(disks, MAX_DISKS);
    let given = position(msg!("figure-given"), state, say);
    let gathered = position(msg!("figure-gathered", peg = goal), &vec![goal; state.len()], say);
    HanoiVariant {
        rules: msg!("gather-task", n = count(disks)),
        section: own_section("gather-title", worked(given.clone(), msg!("gather-idea"), table, say), say),
        play: Play::Gather { state: state[..shown as usize].to_vec(), end: goal.into() },
        note,
        overview: [given, gathered].concat(),
        answer: msg!("gather-answer", peg = goal, moves = count(moves)),
        cost: Some(msg!("shortcut-cost")),
        traps: vec![msg!("remainder-traps")],
        ..classic(disks, 3)
    }
}
