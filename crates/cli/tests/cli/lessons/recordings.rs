//! A saved file can hold anything, and no format may panic on it or obey its text.

use fastrand::Rng;
use puri_base::Lang;
use puri_base::event::*;
use puri_explain::player::{Key, Player};
use puri_explain::scene::{Foul, Stage, Tone};
use puri_explain::timeline::RowKind;
use puri_explain::{Format, Lesson, markdown};

use super::{plain_text, recorded, written};
use crate::support::assert_holds;

const HOSTILE: &str = "</title>`가\x1b[2J\u{202e}\"|😀\n```";

fn lesson(problem: Option<&str>, input: &str, kinds: impl IntoIterator<Item = EventKind>) -> Lesson {
    let source = Source { name: HOSTILE.into(), language: HOSTILE.into(), text: HOSTILE.repeat(30) };
    let notes = vec![Note { id: "n".into(), message: HOSTILE.into() }];
    let header = Header {
        version: 1,
        problem: problem.map(Into::into),
        input: input.into(),
        method: None,
        source: Some(source),
        notes,
        ..Header::default()
    };
    let lines = [None, Some(0), Some(2), Some(u32::MAX)].into_iter().cycle();
    let events = kinds.into_iter().zip(lines).map(|(kind, line)| Event::new(kind, line)).collect();
    recorded(Recording { header, events }, Lang::En)
}

fn call(id: u64, function: &str, n: impl ToString) -> EventKind {
    EventKind::Call {
        id,
        function: function.into(),
        args: vec![Argument { name: "n".into(), value: n.to_string() }],
    }
}

fn any_event(random: &mut Rng) -> EventKind {
    let mut place = || random.choice([0, 0, 1, 1, 2, 2, 3, -1, i64::MAX, i64::MIN]).unwrap();
    let (row, col, id) = (place(), place(), place() as u64);
    match random.u8(..12) {
        0 | 1 => call(id, HOSTILE, HOSTILE.repeat(random.usize(..9))),
        2 => EventKind::Return { id, value: Some(HOSTILE.into()) },
        3 | 4 => EventKind::Move { disk: id as u32, from: row as u32, to: col as u32, call: Some(id) },
        5 => EventKind::Visit { row, col },
        6 => EventKind::Push { row, col },
        7 => EventKind::Reject { row, col, reason: Rejection::Outside },
        8 => EventKind::Mark { row, col },
        9 => EventKind::Output { text: HOSTILE.repeat(random.usize(..200)) },
        _ => match random.u8(..4) {
            0 => EventKind::Diverge { reason: HOSTILE.into(), message: None, stack: vec![id] },
            1 => EventKind::Omitted {
                count: id,
                moves: Some(id),
                pegs: Some(vec![vec![2], vec![1, 3], vec![id as u32]]),
            },
            2 => EventKind::Unknown,
            _ => EventKind::End { status: Status::Crash },
        },
    }
}

#[test]
fn nonsense_renders_in_every_format() {
    let subjects = [
        (Some("boj/11729"), "3"),
        (Some("boj/16173"), "3 1 1 0 1 5 1 2 2 -1"),
        (Some("boj/16173"), HOSTILE),
        (None, ""),
    ];
    for (seed, (problem, input)) in (0..24).zip(subjects.into_iter().cycle()) {
        let mut random = Rng::with_seed(seed);
        let lesson = lesson(problem, input, (0..seed / 4 * 20).map(|_| any_event(&mut random)));
        plain_text(&lesson, None);
        assert!(!markdown::render(&lesson, None).contains(['\x1b', '\u{202e}']));
        let mut player = Player::new(&lesson, None);
        for step in [None, Some(random.u128(..=lesson.run.steps())), Some(lesson.run.steps())] {
            plain_text(&lesson, step);
            let svg = written(Format::Svg, &lesson, step);
            assert!(svg.matches("</title>").count() == 1 && !svg.contains("NaN") && !svg.contains('\x1b'));
            for key in "l5fjkdm9\n ?j?g".chars() {
                player.press(if key == '\n' { Key::Enter } else { Key::Character(key) });
                let (columns, rows) = (random.usize(..160), random.usize(..50));
                let screen = player.screen(columns, rows);
                assert!(screen.len() == rows && !screen.concat().contains("\x1b[2J"));
            }
            player.press(Key::Escape);
        }
        if seed >= 22 {
            assert!(written(Format::Gif, &lesson, Some(30)).starts_with("GIF89a"));
        }
    }
}

#[test]
fn an_illegal_move_stays_in_view_at_its_divergence() {
    let moves = [(1, 2), (1, 2)].map(|(from, to)| EventKind::Move { disk: 0, from, to, call: None });
    let diverge =
        EventKind::Diverge { reason: "illegal-move".into(), message: Some("a `b`".into()), stack: vec![1] };
    let lesson = lesson(Some("boj/11729"), "2", [call(1, "f", 2)].into_iter().chain(moves).chain([diverge]));
    let mut replay = lesson.replay();
    let scene = replay.seek(lesson.focus.unwrap());
    let Stage::Pegs(pegs) = scene.stage else { panic!("no pegs") };
    assert_eq!((&pegs.stacks[1], pegs.moved.unwrap().foul), (&vec![1, 2], Some(Foul::OnSmaller(1))));
    assert_eq!((scene.sentence.to_string().as_str(), scene.tone), ("First wrong step: a `b`", Tone::Bad));
    assert_eq!(scene.calls[0].named_label(), "f(n=2)");
}

#[test]
fn repeated_calls_are_counted_and_a_long_tree_is_folded() {
    fn fibonacci(events: &mut Vec<EventKind>, n: u32) -> u32 {
        let id = events.len() as u64;
        events.push(call(id, "fib", n));
        let value = if n < 2 { n } else { fibonacci(events, n - 1) + fibonacci(events, n - 2) };
        events.push(EventKind::Return { id, value: Some(value.to_string()) });
        value
    }
    let mut events = Vec::new();
    fibonacci(&mut events, 15);
    let lesson = lesson(None, "", events);
    let (commonest, times) = &lesson.run.repeated_calls()[0];
    assert_eq!((commonest.label().as_str(), *times), ("fib(1)", 610));
    let rows = lesson.run.outline(20);
    assert!(rows.len() <= 20 && rows.iter().any(|row| matches!(row.kind, RowKind::Folded { .. })));
    assert!(plain_text(&lesson, None).contains("fib(n=13) = 233 … 1,506 steps inside (same as step 3)"));
}

#[test]
fn endless_recursion_shows_only_its_innermost_calls() {
    let calls = (0..20_000).map(|id| call(id, "f", id));
    let lesson = lesson(None, "", calls.chain([EventKind::End { status: Status::Crash }]));
    let text = plain_text(&lesson, None);
    assert_holds(&text, &["f(n=19999) <- top", "… 19,990 more"]);
    assert!(text.lines().count() < 150, "{text}");
    let refusal = Format::Gif.write(&lesson, None, &mut Vec::new()).unwrap_err();
    assert_eq!(refusal.message().id(), "too-many-steps");
}
