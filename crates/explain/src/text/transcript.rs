//! A run on paper: the call tree, the pegs after each move, or a card for each cell visited.

use puri_base::event::{EventKind, Rejection};
use puri_base::msg;
use puri_base::text::{clipped, visible};

use super::line::{BAD, BOLD, CODE, DIM, Line, PLAIN, flow};
use super::{desk_check, panels, pegs};
use crate::prose::count;
use crate::scene::{Pegs, Replay, Stage, Tone, cell_name};
use crate::timeline::{Frame, Row, RowKind};
use crate::{Lesson, Prose};

pub(crate) const TREE_ROWS: usize = 64;
/// A program's own tree is seen whole up to classroom size, such as fib(8) or four queens.
const TRACED_TREE_ROWS: usize = 160;
/// Up to this many moves are each drawn.
const DRAWN_MOVES: u128 = 15;
/// Up to this many visits each get a card. Of more, the first and the last few do.
pub(crate) const CARDS: usize = 24;
const SENTENCES_A_CARD: usize = 12;

pub(crate) enum Piece {
    Heading(String),
    Note(Prose),
    /// How to see more with a flag.
    Advice(Prose),
    Art(Vec<Line>),
    Table {
        head: Vec<Prose>,
        rows: Vec<Vec<Prose>>,
    },
    /// Sentences under their step numbers.
    Steps(Vec<(u128, Prose, Tone)>),
}

pub(crate) fn run(lesson: &Lesson, columns: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let is_grid = matches!(lesson.start, Stage::Grid(_));
    let cards = if is_grid { trail(lesson, CARDS, columns) } else { Vec::new() };
    let data = lesson.data.as_ref().filter(|data| data.has_lines);
    // A topic's page has summed its run up already, in a tree or a table of its own.
    if let Some(data) = data.filter(|_| lesson.is_topic()) {
        return desk_check::cards(lesson, data, desk_check::CARDS, columns);
    }
    if lesson.run.has_recursion() || cards.is_empty() && data.is_none() {
        let is_own_tree = matches!(lesson.start, Stage::Empty | Stage::Data(_));
        let whole = Some(lesson.run.outline(TRACED_TREE_ROWS)).filter(|rows| is_own_tree && !is_folded(rows));
        let rows = whole.unwrap_or_else(|| lesson.run.outline(TREE_ROWS));
        let title = match (lesson.run.has_calls(), lesson.run.moves()) {
            (true, _) => "label-tree",
            (false, 0) => "title-run",
            (false, _) => "label-turns",
        };
        pieces.extend([Piece::Heading(lesson.word(title)), Piece::Art(tree(lesson, &rows, columns))]);
        if is_folded(&rows) {
            let legend = if lesson.run.moves() > 0 { "legend-tree-moves" } else { "legend-tree" };
            pieces.push(Piece::Note(lesson.say(msg!(legend))));
        }
    }
    if let Some(art) = every_move(lesson, columns) {
        pieces.extend([Piece::Heading(lesson.word("label-frames")), Piece::Art(art)]);
    }
    pieces.extend(cards);
    if let Some(data) = data {
        pieces.extend(desk_check::table(lesson, data, desk_check::TABLE_ROWS, columns));
        pieces.extend(desk_check::cards(lesson, data, desk_check::CARDS, columns));
    }
    pieces
}

fn is_folded(rows: &[Row]) -> bool {
    rows.iter().any(|row| matches!(row.kind, RowKind::Folded { .. } | RowKind::Gap { .. }))
}

/// One step in full.
pub(crate) fn step(lesson: &Lesson, number: u128, columns: usize) -> Vec<Piece> {
    let mut replay = lesson.replay();
    let scene = replay.seek(number);
    let mut pieces = vec![Piece::Heading(scene.heading(lesson)), Piece::Note(scene.sentence.clone())];
    let code = |line| {
        let place = lesson.listing.name.as_ref().map(|name| Line::new(BOLD, format!("{name}:{line}")));
        place.into_iter().chain(panels::excerpt(&lesson.listing, &scene, columns, 12)).collect()
    };
    let art = [
        panels::state(lesson, &scene, columns, panels::MAX_PEG_ROWS),
        panels::arguments(lesson, &scene, columns),
        scene.line.map(code).unwrap_or_default(),
        panels::output(lesson, &scene, columns, 4),
    ];
    pieces.extend(art.into_iter().filter(|lines| !lines.is_empty()).map(Piece::Art));
    pieces
}

fn tree(lesson: &Lesson, rows: &[Row], columns: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut rails: Vec<bool> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let next = rows[index + 1..].iter().find(|next| next.depth <= row.depth);
        let has_sibling = next.is_some_and(|next| next.depth == row.depth);
        rails.resize(row.depth, false);
        let rail = |goes_on: &bool| if *goes_on { "|  " } else { "   " };
        let stem: String = rails.iter().skip(1).map(rail).collect();
        let (first, later) = match row.depth {
            0 => (String::new(), "  ".to_owned()),
            _ => (format!("{stem}+- "), format!("{stem}{}  ", rail(&has_sibling))),
        };
        rails.push(has_sibling);
        let (text, note) = row_text(lesson, &row.kind);
        let style = match &row.kind {
            RowKind::Call(_) | RowKind::Folded { .. } => CODE,
            RowKind::Step(step) if matches!(step.event.kind, EventKind::Diverge { .. }) => BAD,
            RowKind::Step(_) => PLAIN,
            RowKind::Gap { .. } => DIM,
        };
        let wrapped = Line::new(style, text).and(DIM, format!(" {note}")).wrapped(columns - later.len());
        let leads = [first].into_iter().chain(std::iter::repeat(later));
        lines.extend(leads.zip(wrapped).map(|(lead, line)| Line::new(DIM, lead).join(line)));
    }
    lines
}

/// A row of the call tree and a remark on it, both safe to show.
pub(crate) fn row_text(lesson: &Lesson, row: &RowKind) -> (String, String) {
    let say = |message| lesson.say(message).to_string();
    let call = |frame: &Frame| {
        let value = frame.value.as_ref().map(|value| format!(" = {}", clipped(value, 24)));
        visible(&(lesson.label_of(frame) + &value.unwrap_or_default()))
    };
    let repeat = |frame: &Frame| match frame.repeats {
        Some(first) if lesson.shows_repeats() => {
            format!("({})", say(msg!("row-repeat", first = count(first))))
        }
        _ => String::new(),
    };
    match row {
        RowKind::Call(frame) => (call(frame), repeat(frame)),
        RowKind::Folded { frame, moves, steps } => {
            let inside = match moves.end().checked_sub(*moves.start()) {
                None => msg!("row-steps", steps = count(steps)),
                Some(0) => msg!("row-one-move", first = count(moves.start())),
                Some(_) => msg!("row-moves", first = count(moves.start()), last = count(moves.end())),
            };
            (call(frame), format!("… {} {}", say(inside), repeat(frame)).trim_end().to_owned())
        }
        RowKind::Gap { first, last } => {
            (format!("… {}", say(msg!("row-gap", first = count(first), last = count(last)))), String::new())
        }
        RowKind::Step(step) => {
            let at = |id, row: &i64, col: &i64| say(msg!(id, cell = cell_name((*row, *col))));
            let text = match &step.event.kind {
                &EventKind::Move { disk, from, to, .. } => {
                    let id = if disk == 0 { "row-move-nothing" } else { "row-move" };
                    say(msg!(id, number = count(step.moves), disk = disk, from = from, to = to))
                }
                EventKind::Visit { row, col } => at("row-visit", row, col),
                EventKind::Push { row, col } => at("row-push", row, col),
                EventKind::Mark { row, col } => at("row-mark", row, col),
                EventKind::Reject { row, col, reason: Rejection::Outside } => at("row-outside", row, col),
                EventKind::Reject { row, col, .. } => at("row-visited", row, col),
                EventKind::Output { text } => {
                    let text = clipped(text.strip_suffix('\n').unwrap_or(text), 40);
                    format!("{}: {}", lesson.word("label-output"), visible(&text))
                }
                EventKind::Diverge { .. } => format!("!! {}", lesson.word("title-wrong")),
                EventKind::Omitted { count: left_out, .. } => {
                    say(msg!("seen-omitted", count = count(left_out)))
                }
                _ => String::new(),
            };
            (text, String::new())
        }
    }
}

pub(crate) fn every_move(lesson: &Lesson, columns: usize) -> Option<Vec<Line>> {
    let mut replay = lesson.replay();
    let panel = |number| {
        let Stage::Pegs(state) = replay.seek(lesson.run.step_of_move(number)?).stage else { return None };
        let caption = match state.moved {
            Some(moved) => format!("{number}:  {} → {}", moved.from, moved.to),
            None if number == 0 => lesson.word("label-start"),
            None => return None,
        };
        let mut lines = vec![Line::new(BOLD, caption)];
        let bare = Pegs { roles: None, active: None, ..state.clone() };
        lines.extend(pegs::draw(&bare, lesson.lang, columns, panels::MAX_PEG_ROWS - 3));
        Some(lines)
    };
    let is_short = matches!(lesson.start, Stage::Pegs(_)) && (1..=DRAWN_MOVES).contains(&lesson.run.moves());
    is_short.then(|| flow((0..=lesson.run.moves()).filter_map(panel).collect(), 3, columns))
}

/// A card for each visit, or for `limit` of them: its sentences, then the board, marks and stack.
pub(crate) fn trail(lesson: &Lesson, limit: usize, columns: usize) -> Vec<Piece> {
    let Stage::Grid(grid) = &lesson.start else { return Vec::new() };
    // A search has no towers, so each part is one step.
    let kind = |step: u128| lesson.run.parts().get((step as usize).checked_sub(1)?)?.kind();
    let visit = |step| match *kind(step)? {
        EventKind::Visit { row, col } => Some((step, (row, col))),
        _ => None,
    };
    let visits: Vec<_> = (1..=lesson.run.steps()).filter_map(visit).collect();
    let opening = |index: usize| match visits.get(index) {
        Some(&(step, _)) => step - u128::from(matches!(kind(step - 1), Some(EventKind::Call { .. }))),
        None => lesson.run.steps() + 1,
    };
    let limit = if visits.len() > limit { limit.div_ceil(3) } else { limit };
    let hidden = if visits.len() > limit { limit - limit / 3..visits.len() - limit / 3 } else { 0..0 };
    let legend = match (&grid.ways, grid.has_marks) {
        _ if grid.data.is_some() => "legend-trail-data",
        (Some(_), _) => "legend-trail-ways",
        (_, true) => "legend-trail",
        _ => "legend-trail-plain",
    };
    let mut pieces: Vec<_> =
        visits.first().map(|_| Piece::Note(lesson.say(msg!(legend)))).into_iter().collect();
    // Each only goes forward, which keeps a long run quick.
    let (mut sentences, mut pictures) = (lesson.replay(), lesson.replay());
    for (index, &(visit, at)) in visits.iter().enumerate() {
        if index == hidden.start && !hidden.is_empty() {
            let (first, last) = (count(opening(index)), count(opening(hidden.end) - 1));
            let gap = msg!("trail-gap", visits = count(hidden.len()), first = first, last = last);
            pieces.push(Piece::Note(lesson.say(gap)));
            pieces.push(Piece::Advice(lesson.say(msg!("trail-gap-advice"))));
        }
        if hidden.contains(&index) {
            continue;
        }
        let heading = msg!("label-trail", number = count(index + 1), cell = cell_name(at));
        pieces.push(Piece::Heading(lesson.say(heading).to_string()));
        pieces.push(Piece::Steps(narrated(&mut sentences, opening(index), opening(index + 1) - 1)));
        use EventKind::{Call, End, Return};
        let settles = |step: &u128| !matches!(kind(*step), Some(Call { .. } | Return { .. } | End { .. }));
        let settled = (visit..opening(index + 1)).take_while(settles).last().unwrap_or(visit);
        let (scene, rows) = (pictures.seek(settled), panels::MAX_PEG_ROWS - 4);
        // Beside a search's own stack or queue, calls that never nest are only noise.
        pieces.push(Piece::Art(match lesson.run.has_recursion() {
            true => panels::state(lesson, &scene, columns, rows),
            false => flow(panels::stage(lesson, scene.stage, columns, rows), 4, columns),
        }));
    }
    pieces
}

/// The sentences of some steps; of many, the first ones and the last.
fn narrated(replay: &mut Replay<'_>, first: u128, last: u128) -> Vec<(u128, Prose, Tone)> {
    let sentence = |step| {
        let scene = replay.seek(step);
        (step, scene.sentence, scene.tone)
    };
    (first..last).take(SENTENCES_A_CARD).chain([last]).map(sentence).collect()
}
