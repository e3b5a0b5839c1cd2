//! One sentence a step. A lesson says why the step is taken; a learner's run says only what happened.

use puri_base::event::{EventKind, Rejection, Status};
use puri_base::text::clipped;
use puri_base::{Message, msg};
use puri_problems::Method;

use super::data::{MarkKind, Shape};
use super::{Container, Foul, Grid, Jump, Moved, Pegs, Spot, Stage, Tone};
use crate::lesson::pseudo::line;
use crate::prose::{count, typed};
use crate::timeline::{Frame, Step, Timeline};
use crate::{Lesson, Prose};

const MAX_CHANGES_TOLD: usize = 4;

pub(super) fn step(lesson: &Lesson, step: Option<&Step>, calls: &[Frame], stage: &Stage) -> (Prose, Tone) {
    let Some(step) = step else { return (lesson.say(msg!("step-ready")), Tone::Plain) };
    let taught = lesson.method.and_then(|method| match stage {
        Stage::Pegs(pegs) => hanoi(method, &lesson.run, step, calls, pegs),
        Stage::Grid(grid) => search(method, step, calls, grid),
        Stage::Empty | Stage::Data(_) => None,
    });
    let (message, tone) = taught.unwrap_or_else(|| observed(lesson, step, calls, stage));
    let Some(changes) = changed_marks(step, stage) else { return (lesson.say(message), tone) };
    (lesson.say(msg!("seen-with-changes", sentence = message, changes = typed(&changes))), tone)
}

/// What the program has stored in its own marks or table since the step before, as `dist[0][1] = 2`.
/// A mark that is taken back has no step of its own, so this is where it is told.
fn changed_marks(step: &Step, stage: &Stage) -> Option<String> {
    let Stage::Grid(grid) = stage else { return None };
    let panel = grid
        .data
        .as_ref()?
        .panels
        .iter()
        .find(|it| it.is_chosen && matches!(it.shape, Shape::Grid | Shape::Table))?;
    let mut stored = Vec::new();
    for mark in panel.marks.iter().filter(|mark| mark.kind == MarkKind::Written) {
        // A whole row is written only as the table is made.
        let (row, column) = (&panel.rows[mark.row], mark.column?);
        stored.push(format!("{}[{}][{column}] = {}", panel.name, row.label, row.cells[column].text));
    }
    let says_no_more = match (&step.event.kind, &stored[..]) {
        (EventKind::Diverge { .. }, _) | (_, []) => true,
        (EventKind::Mark { .. }, [only]) => only.ends_with("= T") || only.ends_with("= 1"),
        _ => false,
    };
    let more = if stored.len() > MAX_CHANGES_TOLD { ", …" } else { "" };
    stored.truncate(MAX_CHANGES_TOLD);
    (!says_no_more).then(|| stored.join(", ") + more)
}

pub fn cell_name((row, col): Spot) -> String {
    format!("({row}, {col})")
}

/// "disk 3" or "disks 1–3".
pub fn disk_range(top: u32, bottom: u32) -> Message {
    if top >= bottom {
        msg!("one-disk", disk = bottom)
    } else {
        msg!("many-disks", top = top, bottom = bottom)
    }
}

fn hanoi(
    method: Method,
    run: &Timeline,
    step: &Step,
    calls: &[Frame],
    pegs: &Pegs,
) -> Option<(Message, Tone)> {
    let call = calls.last();
    let label = call.map(Frame::label).unwrap_or_default();
    let at = step.event.line.unwrap_or(0);
    let message = match step.event.kind {
        EventKind::Call { .. } => match (pegs.roles, &pegs.active) {
            (Some([start, center, end]), Some(active)) => {
                let id = match at {
                    _ if method == Method::Stack && active.end() == &1 => "step-pop-single",
                    _ if method == Method::Stack => "step-pop-tower",
                    line::FIRST_CALL => "step-call-first",
                    line::SECOND_CALL => "step-call-second",
                    _ => "step-call-root",
                };
                let (disks, big) = (disk_range(*active.start(), *active.end()), active.end() + 1);
                msg!(id, call = label, disks = disks, big = big, start = start, center = center, end = end)
            }
            _ => variant_call(run, call?, pegs)?,
        },
        EventKind::Move { disk, from, to, .. } => {
            let id = match (method, at) {
                (Method::Stack, line::STACK_MOVE) => "step-pop-move",
                (Method::Iterative, line::ODD_TURN) => "step-odd-turn",
                (Method::Iterative, _) => "step-even-turn",
                (Method::Binary, _) => "step-binary",
                (Method::Stack, _) | (_, line::EXIT_MOVE) => "step-move-exit",
                (_, line::MIDDLE_MOVE) => "step-move-middle",
                _ => "step-move-freed",
            };
            let bits = format!("{:b}", step.moves);
            let bits = if bits.len() > 24 { format!("…{}", &bits[bits.len() - 24..]) } else { bits };
            msg!(id, disk = disk, from = from, to = to, number = count(step.moves), bits = bits)
        }
        EventKind::Return { .. } => match calls {
            _ if method == Method::Stack => msg!("step-job-done", call = label),
            [.., caller, _] => msg!("step-return", call = label, caller = caller.label()),
            _ => msg!("step-return-root", call = label),
        },
        EventKind::End { .. } => {
            let message = msg!("step-tower-done", moves = count(step.moves), peg = pegs.finished_on()?);
            return Some((message, Tone::Good));
        }
        _ => return None,
    };
    Some((message, Tone::Plain))
}

/// A call of `gather(n, end)` or `spread(n, start, end, pegs)`.
fn variant_call(run: &Timeline, call: &Frame, pegs: &Pegs) -> Option<Message> {
    let values: Vec<u32> = call.args.iter().filter_map(|argument| argument.value.parse().ok()).collect();
    match values[..] {
        [n, end] => {
            let start = pegs.stacks.iter().position(|stack| stack.contains(&n))? as u32 + 1;
            let id = match n {
                _ if start == end => "step-gather-placed",
                1 => "step-gather-last",
                _ => "step-gather-clear",
            };
            let center = 6u32.saturating_sub(start + end);
            Some(msg!(id, call = call.label(), disk = n, start = start, end = end, center = center))
        }
        [1, ..] => Some(msg!("step-spread-single", call = call.label())),
        [.., 3] => Some(msg!("step-spread-plain", call = call.label())),
        [n, start, end, pegs] => {
            // Its first inner call moves the disks that it parks.
            let parked: u32 = run.call_at(call.first + 1)?.args.first()?.value.parse().ok()?;
            let message = msg!("step-spread", call = call.label(), n = n, start = start, end = end);
            Some(message.with("pegs", pegs).with("parked", parked))
        }
        _ => None,
    }
}

fn search(method: Method, step: &Step, calls: &[Frame], grid: &Grid) -> Option<(Message, Tone)> {
    let ways = |at: Spot| Some(count(&grid.ways.as_ref()?[grid.index(grid.cell(at)?)]));
    let label = calls.last().map(Frame::label).unwrap_or_default();
    let message = match &step.event.kind {
        &EventKind::Visit { row, col } => {
            let cell = grid.cell((row, col))?;
            let name = cell_name((row, col));
            if cell == grid.board.goal() {
                return Some((msg!("step-visit-goal", cell = name), Tone::Good));
            }
            let id = match method {
                Method::Dfs => "step-visit-stack",
                Method::Bfs => "step-visit-queue",
                Method::Dp => "step-visit-table",
                _ => "step-visit-call",
            };
            msg!(id, cell = name, number = grid.label(cell))
        }
        EventKind::Push { .. } | EventKind::Reject { .. } => {
            let jump @ Jump { from, to, rejected } = grid.jump?;
            let message = match (rejected, ways(from).zip(ways(to))) {
                (Some(Rejection::Outside), _) if passes_goal(grid, jump) => msg!("step-over-goal"),
                (Some(Rejection::Outside), _) => msg!("step-outside"),
                (Some(_), _) if from == to => msg!("step-zero"),
                (None, _) if from == to => msg!("step-zero-start"),
                (_, Some((added, total))) => msg!("step-add-routes", added = added, total = total),
                (Some(_), _) if method == Method::Dp => msg!("step-marked"),
                (Some(_), _) => msg!("step-visited"),
                (None, _) => msg!(match method {
                    Method::Dfs => "step-push-stack",
                    Method::Bfs => "step-push-queue",
                    Method::Dp => "step-push-table",
                    _ => "step-push-call",
                }),
            };
            message.with("cell", cell_name(to)).with("jump", direction(jump))
        }
        EventKind::Call { .. } => msg!("step-search-call", call = label),
        EventKind::Return { value, .. } if value.as_deref() == Some("true") => {
            msg!("step-search-true", call = label)
        }
        EventKind::Return { .. } => msg!("step-search-false", call = label),
        EventKind::End { .. } => {
            return Some(match ways(super::spot(grid.board.goal())) {
                Some(routes) => (msg!("step-counted", routes = routes), Tone::Good),
                None if grid.has_won() => (msg!("step-won"), Tone::Good),
                None => (msg!("step-lost"), Tone::Bad),
            });
        }
        _ => return None,
    };
    Some((message, Tone::Plain))
}

fn direction(Jump { from, to, .. }: Jump) -> Message {
    let (id, distance) =
        if to.0 > from.0 { ("jump-down", to.0 - from.0) } else { ("jump-right", to.1 - from.1) };
    msg!(id, distance = distance)
}

fn passes_goal(grid: &Grid, Jump { from, to, .. }: Jump) -> bool {
    let last = grid.size() as i64 - 1;
    (from.0 == last && to.0 == last) || (from.1 == last && to.1 == last)
}

fn observed(lesson: &Lesson, step: &Step, calls: &[Frame], stage: &Stage) -> (Message, Tone) {
    let call = calls.last();
    let label = call.map(|call| typed(&call.named_label())).unwrap_or_default();
    let grid = if let Stage::Grid(grid) = stage { Some(&**grid) } else { None };
    let off_board = |at| grid.is_some_and(|grid| grid.cell(at).is_none());
    let plain = |message| (message, Tone::Plain);
    match &step.event.kind {
        EventKind::Call { .. } => plain(match call.and_then(|call| call.repeats) {
            Some(first) if lesson.shows_repeats() => {
                msg!("seen-call-again", call = label, first = count(first))
            }
            // Beside a board, the long ones are its own rows and marks, which are drawn.
            _ if grid.is_some() => msg!("seen-call", call = label),
            _ => msg!(
                "seen-call",
                call = call.map(|call| typed(&clipped(&call.whole_label(), 300))).unwrap_or_default()
            ),
        }),
        EventKind::Return { .. } if call.is_none_or(|call| call.last != Some(step.number)) => {
            plain(msg!("seen-return-unknown"))
        }
        EventKind::Return { value: None, .. } => plain(msg!("seen-return", call = label)),
        EventKind::Return { value: Some(value), .. } => {
            plain(msg!("seen-return-value", call = label, value = typed(&clipped(value, 60))))
        }
        &EventKind::Move { disk, from, to, .. } => match stage {
            Stage::Pegs(Pegs { moved: Some(moved), .. }) => moved_disk(*moved),
            _ => moved_disk(Moved { disk, from, to, foul: (disk == 0).then_some(Foul::EmptyPeg) }),
        },
        &EventKind::Visit { row, col } => {
            let name = cell_name((row, col));
            match grid.and_then(|grid| Some((grid, grid.cell((row, col))?))) {
                Some((grid, cell)) if cell == grid.board.goal() => {
                    (msg!("seen-visit-goal", cell = name), Tone::Good)
                }
                Some((grid, cell)) => {
                    plain(msg!("seen-visit-number", cell = name, number = grid.label(cell)))
                }
                None if off_board((row, col)) => plain(msg!("seen-visit-outside", cell = name)),
                None => plain(msg!("seen-visit", cell = name)),
            }
        }
        &EventKind::Push { row, col } => {
            let id = match grid.map(|grid| grid.container) {
                _ if off_board((row, col)) => "seen-push-outside",
                Some(Container::Stack) => "seen-push-stack",
                Some(Container::Queue) => "seen-push-queue",
                _ => "seen-push",
            };
            plain(msg!(id, cell = cell_name((row, col))))
        }
        &EventKind::Mark { row, col } => {
            let fills_table =
                lesson.data.is_some() && lesson.header.method.as_deref() == Some(Method::Dp.name());
            plain(msg!(if fills_table { "seen-fill" } else { "seen-mark" }, cell = cell_name((row, col))))
        }
        &EventKind::Reject { row, col, reason } => {
            let id = if reason == Rejection::Outside { "seen-outside" } else { "seen-visited" };
            plain(msg!(id, cell = cell_name((row, col))))
        }
        EventKind::Output { text } => {
            let text = text.strip_suffix('\n').filter(|rest| !rest.is_empty()).unwrap_or(text);
            plain(msg!("seen-output", text = typed(&clipped(text, 60))))
        }
        EventKind::Diverge { reason, message, .. } => {
            (msg!("seen-diverge", why = typed(&clipped(message.as_ref().unwrap_or(reason), 600))), Tone::Bad)
        }
        EventKind::Omitted { count: left_out, .. } => plain(msg!("seen-omitted", count = count(left_out))),
        EventKind::End { status: Status::Ok } => plain(msg!("seen-end-ok")),
        EventKind::End { status: Status::Crash } => (msg!("seen-end-crash"), Tone::Bad),
        EventKind::End { status: Status::Limit } => (msg!("seen-end-limit"), Tone::Bad),
        EventKind::Line | EventKind::Unknown => plain(msg!("seen-unknown")),
    }
}

fn moved_disk(Moved { disk, from, to, foul }: Moved) -> (Message, Tone) {
    let message = match foul {
        None => msg!("seen-move"),
        Some(Foul::NoSuchPeg) => msg!("seen-move-no-peg"),
        Some(Foul::EmptyPeg) => msg!("seen-move-empty"),
        Some(Foul::SamePeg) => msg!("seen-move-same"),
        Some(Foul::OnSmaller(below)) => msg!("seen-move-on-smaller", below = below),
    };
    let tone = if foul.is_some() { Tone::Bad } else { Tone::Plain };
    (message.with("disk", disk).with("from", from).with("to", to), tone)
}
