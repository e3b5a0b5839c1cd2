//! The little Markdown in which the catalogue is written: `##` headings, paragraphs, lists, tables
//! and fences, with `code` and **bold** inside a line. Any other mark is text, as in 2*3*4.

use puri_base::text::visible;

use crate::Prose;
use crate::lesson::Block;

/// Each heading, with the text below it.
pub(super) fn sections(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.strip_prefix("## ").unwrap_or(page).split("\n## ").filter_map(|section| section.split_once('\n'))
}

pub(super) fn blocks(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = text.lines();
    while let Some(first) = lines.find(|line| !line.is_empty()) {
        if first.starts_with("```") {
            let fenced = lines.by_ref().take_while(|line| *line != "```");
            blocks.push(Block::Verbatim(fenced.map(visible).collect()));
            continue;
        }
        let group: Vec<_> =
            [first].into_iter().chain(lines.by_ref().take_while(|it| !it.is_empty())).collect();
        blocks.push(if first.starts_with("| ") {
            // The second line only rules the head off.
            Block::Table { head: cells(first), rows: group.iter().skip(2).map(|row| cells(row)).collect() }
        } else if first.starts_with("- ") {
            Block::Bullets(items(&group.join("\n")))
        } else {
            Block::Text(Prose::written(&group.join(" ")))
        });
    }
    blocks
}

/// The items of a list, numbered or not. A line that starts no item goes on with the one before.
pub(super) fn items(text: &str) -> Vec<Prose> {
    let mut items: Vec<String> = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let number = format!("{}. ", items.len() + 1);
        match (line.strip_prefix(&number).or(line.strip_prefix("- ")), items.last_mut()) {
            (None, Some(item)) => *item += &format!(" {}", line.trim_start()),
            (opening, _) => items.push(opening.unwrap_or(line).to_owned()),
        }
    }
    items.iter().map(|item| Prose::written(item)).collect()
}

fn cells(row: &str) -> Vec<Prose> {
    row.trim_matches('|').split('|').map(|cell| Prose::written(cell.trim())).collect()
}
