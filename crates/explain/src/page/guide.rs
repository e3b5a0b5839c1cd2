//! A written lesson as HTML. It is read from the top, so the player stands where its run does.

use puri_base::markup::escape_tags as escape;
use puri_base::msg;

use super::markup::{block, each, prose};
use crate::lesson::{Block, Sample, Section};
use crate::{Lesson, Prose};

/// The slots that a written lesson fills in its own way.
pub(super) fn slot(name: &str, lesson: &Lesson) -> Option<String> {
    let numbered: Vec<_> = (1..).zip(&lesson.sections).collect();
    let run = lesson.sections.iter().position(|section| section.blocks.iter().any(is_run));
    let (above, below) = numbered.split_at(run.map_or(numbered.len(), |index| index + 1));
    let sections = |part: &[(usize, &Section)]| each(part, |(number, it)| section(*number, it, lesson));
    Some(match name {
        "contents" => each(&numbered, |(number, section)| {
            format!("<a href=\"#part-{number}\">{}</a>", prose(&section.title))
        }),
        "above-run" => {
            let class = if run.is_some() { "lesson guide" } else { "lesson guide without-run" };
            format!("<div class=\"{class}\">{}</div>", sections(above))
        }
        "sections" => sections(below),
        "notices" => String::new(),
        _ => return None,
    })
}

fn is_run(block: &Block) -> bool {
    matches!(block, Block::Run)
}

fn section(number: usize, section: &Section, lesson: &Lesson) -> String {
    let has_run = section.blocks.iter().any(is_run);
    let content = each(&section.blocks, |found| match found {
        // The player shows the code.
        Block::Code if has_run => format!("<noscript>{}</noscript>", block(found, lesson)),
        _ => block(found, lesson),
    });
    let title = format!("<h2>{}</h2>", prose(&section.title));
    if !section.is_folded {
        return format!("<section id=\"part-{number}\">{title}<div>{content}</div></section>\n");
    }
    let class = if has_run { "fold holds-run" } else { "fold" };
    format!(
        "<details id=\"part-{number}\" class=\"{class}\"><summary>{title}</summary>\
         <section><div>{content}</div></section></details>\n"
    )
}

/// The style sheet offers each hint once the one before it is open.
pub(super) fn hints(hints: &[Prose], lesson: &Lesson) -> String {
    // Those that were asked for by number are not hidden again.
    let open = if lesson.folds_spoilers() { "" } else { " open" };
    let hint = |(number, hint): (usize, &Prose)| {
        let label = prose(&lesson.say(msg!("guide-hint", number = number)));
        format!("<details class=\"card\"{open}><summary>{label}</summary><p>{}</p></details>", prose(hint))
    };
    format!("<div class=\"hints\">{}</div>", each((1..).zip(hints), hint))
}

pub(super) fn samples(samples: &[Sample]) -> String {
    let sample = |Sample { label, lines }: &Sample| {
        let (label, text) = (prose(label), escape(&lines.join("\n")));
        format!(
            "<figure class=\"card\"><figcaption>{label}</figcaption><pre tabindex=\"0\">\n{text}</pre></figure>"
        )
    };
    format!("<div class=\"samples\">{}</div>", each(samples, sample))
}
