//! Pictures of a program's data.

use puri_base::Lang;
use puri_explain::{Format, Lesson};

use crate::lessons::recorded;
use crate::support::{Saved, assert_holds};

const TABLE: &str = "\
n = int(input())
row = [int(input()) for _ in range(n)]
ways = [[1] * n for _ in range(n)]
for i in range(1, n):
    for j in range(1, n):
        ways[i][j] = ways[i - 1][j] + ways[i][j - 1]
print(ways[-1][-1])
";

/// Every shape, first empty and then too large to draw whole.
const SHAPES: &str = "\
import heapq
from collections import deque
queue, stack, heap, seen, names, cells = deque(), [], [], set(), {}, []
graph = [[] for _ in range(30)]
for size in 1, 3, 29:
    for i in range(size):
        queue.append((i, '</svg>&')); stack.append(i); heapq.heappush(heap, -i); seen.add(i)
        names['<b>' * i] = [i] * i; cells.append(10 ** i); graph[i].append(size - i - 1)
    queue.popleft(); stack.pop()
";

fn lesson(program: &str, input: &str) -> Lesson {
    recorded(Saved::new("data.py", program).trace(&["--input", input]).0, Lang::En)
}

fn drawn(format: Format, lesson: &Lesson, step: Option<u128>) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(lesson, step, &mut bytes).unwrap();
    bytes
}

fn svg_of(lesson: &Lesson, step: Option<u128>) -> String {
    String::from_utf8(drawn(Format::Svg, lesson, step)).unwrap()
}

fn title(svg: &str) -> &str {
    svg.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0
}

#[test]
fn a_picture_shows_a_cell_being_worked_out_and_not_the_end() {
    let svg = svg_of(&lesson(TABLE, "4\n1\n2\n3\n4"), None);
    assert_holds(title(&svg), &["ways[", "] + ways[", "→"]);
}

#[test]
fn every_shape_stays_within_its_picture_and_users_text_stays_text() {
    let mut lesson = lesson(SHAPES, "0");
    lesson
        .show_only(["queue", "stack", "heap", "seen", "names", "cells", "graph"].map(str::to_owned).into())
        .unwrap();
    let number = |tag: &str, name: &str| -> f32 {
        tag.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap().parse().unwrap()
    };
    for step in (0..=lesson.run.steps()).step_by(23) {
        let svg = svg_of(&lesson, Some(step));
        assert!(svg.matches("</svg>").count() == 1 && !svg.contains("<b>") && !svg.contains("NaN"), "{step}");
        for tag in svg.lines().filter(|line| line.starts_with("<rect x")) {
            for (start, length) in [("x", "width"), ("y", "height")] {
                assert!(
                    number(tag, start) + number(tag, length) <= number(&svg, length),
                    "step {step}: {tag}"
                );
            }
        }
    }
}

/// The frames of a GIF, each of which starts with a graphic control extension.
fn frames(gif: &[u8]) -> usize {
    gif.windows(8).filter(|bytes| bytes[..3] == [0x21, 0xf9, 4] && bytes[7] == 0).count()
}

#[test]
fn an_animation_starts_after_the_input() {
    let lesson = lesson(
        &TABLE.replace("row = [int(input()) for _ in range(n)]", "for _ in range(9):\n    input()"),
        &"2\n".repeat(10),
    );
    assert!(lesson.opening() > 9);
    assert_eq!(frames(&drawn(Format::Gif, &lesson, None)) as u128, lesson.run.steps() - lesson.opening() + 1);
}

#[test]
#[ignore = "slow: paints 200 frames"]
fn an_animation_of_a_long_run_is_bounded() {
    let lesson = lesson("total = 0\nfor i in range(2000):\n    total += i\n", "0");
    assert_eq!(frames(&drawn(Format::Gif, &lesson, None)), 200);
}
