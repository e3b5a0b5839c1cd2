//! A lesson's tables add up to its answer, and its advice is for its own problem.

use puri_base::Lang;
use puri_base::input::Reader;
use puri_explain::lesson::{Block, SectionKind};
use puri_explain::{Lesson, Subject, page};
use puri_problems::Method;

use super::teach;

fn blocks(lesson: &Lesson, kind: SectionKind) -> impl Iterator<Item = &Block> {
    lesson.sections.iter().filter(move |section| section.kind == kind).flat_map(|section| &section.blocks)
}

/// The table that works the answer out.
fn worked_rows(lesson: &Lesson) -> Vec<Vec<String>> {
    for block in blocks(lesson, SectionKind::Twist) {
        if let Block::Table { rows, .. } = block {
            return rows.iter().map(|row| row.iter().map(ToString::to_string).collect()).collect();
        }
    }
    panic!("{} has no table", lesson.title);
}

fn number(cell: &str) -> u128 {
    cell.replace(',', "").parse().unwrap()
}

fn solved(problem: &str, input: &str) -> String {
    crate::support::answer(&["solve", problem], input)
}

#[test]
fn the_moves_of_a_gathering_add_up_however_many_disks_there_are() {
    for disks in [7, 30, 100, 120] {
        let on_peg = |peg| (1..=disks).rev().filter(move |disk| disk * disk / 5 % 3 == peg);
        let stacks = [0, 1, 2].map(|peg| on_peg(peg).map(|disk| format!("{disk} ")).collect::<String>());
        let heights = [0, 1, 2].map(|peg| on_peg(peg).count().to_string());
        let input = format!("{disks}\n{}\n{}\n", heights.join(" "), stacks.join("\n"));
        let mut rows = worked_rows(&teach("2270", &input, None, Lang::En));
        let total = number(&rows.pop().unwrap()[3]);
        assert_eq!(rows.iter().map(|row| number(&row[3])).sum::<u128>(), total);
        assert_eq!(solved("2270", &input).lines().last().map(number), Some(total % 1_000_000));
        assert!(disks > 100 || rows.len() == disks);
    }
}

#[test]
fn each_row_of_the_search_for_a_move_follows_from_the_one_before() {
    let rows = worked_rows(&teach("23250", "60 987654321987654321", None, Lang::En));
    assert_eq!(rows.len(), 60);
    for (row, next) in rows.iter().zip(&rows[1..]) {
        let (wanted, middle) = (number(&row[2]), number(&row[3]));
        assert_eq!(number(&next[2]), if wanted > middle { wanted - middle } else { wanted });
    }
}

#[test]
fn the_table_of_four_pegs_reaches_the_input_and_tries_every_split() {
    let mut fewest = vec![0_u128, 1];
    let mut best = vec![0, 0];
    for disks in 2..=120 {
        let cost = |parked: usize| 2 * fewest[parked] + (1 << (disks - parked)) - 1;
        best.push((1..disks).min_by_key(|&parked| cost(parked)).unwrap());
        fewest.push(cost(best[disks]));
    }
    for (disks, length) in [(10, 9), (40, 39), (120, 10)] {
        let rows = worked_rows(&teach("9942", &disks.to_string(), None, Lang::En));
        assert_eq!((rows.len(), number(&rows[length - 1][0])), (length, disks));
        for row in rows.iter().filter(|row| row[1] != "…") {
            let disks = number(&row[0]) as usize;
            assert_eq!((number(&row[1]), number(&row[3])), (best[disks] as u128, fewest[disks]));
        }
    }
}

#[test]
fn a_sample_runs_its_method_and_is_given_only_advice_that_applies() {
    for problem in puri_catalogue::all() {
        let Some(teacher) = puri_models::teacher(problem) else { continue };
        let sample = &problem.examples()[teacher.taught_example()].input;
        let cases = teacher.cases(&mut Reader::from_text("sample", sample)).unwrap();
        let subject = Subject::new(problem, teacher, cases, 1, Lang::En).unwrap();
        let lesson = Lesson::teach(&subject, None).unwrap();
        assert!(lesson.run.steps() >= 10, "{}", problem.id);
        for block in blocks(&lesson, SectionKind::Twist) {
            assert!(!matches!(block, Block::Table { rows, .. } if rows.len() < 3), "{}", problem.id);
        }

        let text = format!("{:?}", lesson.sections);
        let mut methods = problem.methods().iter().filter(|&&method| method != Method::Fast);
        let has_every_method = methods.all(|&method| Lesson::teach(&subject, Some(method)).is_ok());
        assert_eq!(text.contains("`--method`"), has_every_method, "{}", problem.id);
        // 1914 prints a count too, but one that a shift would overflow.
        let prints_small_count = ["boj/11729", "cses/2165"].contains(&&*problem.id);
        assert_eq!(text.contains("(1 << n) - 1"), prints_small_count, "{}", problem.id);
    }
}

#[test]
fn each_section_of_the_page_that_depends_on_the_input_follows_it_or_is_marked() {
    let sections = |problem, input| {
        let html = page::render(&teach(problem, input, None, Lang::En), None).unwrap();
        let opened = html.split("<section id=\"").skip(2);
        opened.map(|rest| rest.split_once("</section>").unwrap().0.to_owned()).collect::<Vec<_>>()
    };
    for (problem, one, other) in [("11729", "3", "9"), ("16173", "2 1 1 1 -1", "3 2 2 1 2 2 2 1 2 -1")] {
        let (one, other) = (sections(problem, one), sections(problem, other));
        assert!(one.len() > 5);
        for (one, other) in one.iter().zip(&other).filter(|(one, _)| !one.starts_with("answer-text")) {
            assert_eq!(one != other, one.contains("about-original"), "{one}");
        }
    }
}
