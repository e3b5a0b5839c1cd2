//! The lesson as HTML, for the slots of `page/page.html`. All text passes through [`escape`].

use puri_base::event::Note;
use puri_base::markup::escape_tags as escape;
use puri_base::msg;
use puri_base::text::width;

use super::{film, guide};
use crate::lesson::{Block, Figure, Listing, Section, SectionKind, Token, TokenKind};
use crate::scene::{Stage, Tone};
use crate::{Lesson, Prose, Span};

/// The panels that the scripts fill below the code, in the order they are laid out.
const PANELS: [&str; 4] = ["waiting", "marks", "tree", "calls"];

/// `lessons` is this lesson by each method that the page can switch to, or else this one alone.
/// A slot that is not named here holds the message of its name.
pub(super) fn slot(name: &str, lesson: &Lesson, lessons: &[&Lesson]) -> String {
    if lesson.is_guide()
        && let Some(filled) = guide::slot(name, lesson)
    {
        return filled;
    }
    let own_sections = || lesson.sections.iter().filter(|section| is_below_player(section, lesson));
    match name {
        "lang" => lesson.lang.code().to_owned(),
        "title" => escape(&lesson.title.to_string()),
        "subtitle" => prose(&lesson.subtitle),
        "link" => each(&lesson.url, |url| {
            let (url, label) = (escape(url), escape(&lesson.word("page-problem-link")));
            format!("<a href=\"{url}\" rel=\"noreferrer\">{label}</a>")
        }),
        "contents" => each(own_sections(), |Section { kind, title, .. }| {
            format!("<a href=\"#{}-text\">{}</a>", kind.name(), prose(title))
        }),
        "above-run" => String::new(),
        "notices" => notices(lesson),
        "code-hidden" => if lesson.listing.lines.is_empty() { "hidden" } else { "" }.to_owned(),
        "code-title" => escape(&lesson.listing.name.clone().unwrap_or_else(|| lesson.word("title-code"))),
        "code" => by_method("ol", "class=\"listing\"", lesson, lessons, |variant| lines(&variant.listing)),
        "output-panel" => panel("printed"),
        "panels" => each(PANELS, panel),
        "sections" => each(own_sections(), |found| section(found, lesson, lessons)),
        _ => escape(&lesson.word(name)),
    }
}

/// The player stands for the run, for the step that goes wrong and for a learner's source.
fn is_below_player(section: &Section, lesson: &Lesson) -> bool {
    use SectionKind::{Blamed, Code, Run, Wrong};
    match section.kind {
        Blamed => lesson.blamed_step().is_none(),
        Code => lesson.method.is_some(),
        kind => !matches!(kind, Run | Wrong),
    }
}

fn panel(id: &str) -> String {
    format!(
        "<div id=\"{id}\" class=\"card panel\" hidden><div class=\"heading\"><h2 id=\"{id}-title\"></h2></div>\
         <div id=\"{id}-body\" class=\"body\" tabindex=\"0\" role=\"group\" aria-labelledby=\"{id}-title\"></div></div>"
    )
}

/// One element for each different content, marked with the methods that it is for.
fn by_method(
    tag: &str,
    attributes: &str,
    lesson: &Lesson,
    lessons: &[&Lesson],
    content: impl Fn(&Lesson) -> String,
) -> String {
    let mut groups: Vec<(String, Vec<_>)> = Vec::new();
    for variant in lessons {
        let content = content(variant);
        match groups.iter_mut().find(|(known, _)| *known == content) {
            Some((_, methods)) => methods.push(variant.method),
            None => groups.push((content, vec![variant.method])),
        }
    }
    each(&groups, |(content, methods)| {
        let names: Vec<_> = methods.iter().flatten().map(|method| method.name()).collect();
        let hidden = if methods.contains(&lesson.method) { "" } else { " hidden" };
        format!("<{tag} {attributes} data-methods=\"{}\"{hidden}>{content}</{tag}>", names.join(" "))
    })
}

fn section(&Section { kind, ref title, .. }: &Section, lesson: &Lesson, lessons: &[&Lesson]) -> String {
    // The summary's notes stand above the player.
    let is_below = |found: &&Block| !matches!((kind, found), (SectionKind::Summary, Block::Bullets(_)));
    let content = by_method("div", "", lesson, lessons, |variant| {
        each(variant.blocks_of(kind).filter(is_below), |found| block(found, variant))
    });
    let mark =
        if keeps_original_input(kind, lesson) { "<p class=\"about-original\" hidden></p>" } else { "" };
    format!("<section id=\"{}-text\"><h2>{}</h2>{mark}{content}</section>\n", kind.name(), prose(title))
}

/// Whether a section speaks of an input that the page can change, and does not follow it as the answer does.
fn keeps_original_input(kind: SectionKind, lesson: &Lesson) -> bool {
    use SectionKind::{Cost, Idea, Rules};
    lesson.editable.is_some() && matches!((kind, &lesson.start), (Rules | Cost, _) | (Idea, Stage::Pegs(_)))
}

/// What must be read before the player: the step to look at, and what is unusual about the run.
fn notices(lesson: &Lesson) -> String {
    let (mut out, mut said) = (String::new(), String::new());
    if let (Some(Block::Text(blame)), Some(step)) =
        (lesson.blocks_of(SectionKind::Blamed).next(), lesson.blamed_step())
    {
        let link = step_link(step, lesson);
        out += &format!("<p class=\"notice bad\"><span>{}</span>{link}</p>", prose(blame));
    }
    for found in lesson.blocks_of(SectionKind::Wrong).chain(lesson.blocks_of(SectionKind::Run)) {
        match found {
            Block::Text(text) => said += &(prose(text) + " "),
            Block::Step(step) => out += &step_notice(*step, &std::mem::take(&mut said), lesson),
            _ if said.is_empty() => {}
            _ => out += &format!("<p class=\"notice\"><span>{}</span></p>", std::mem::take(&mut said)),
        }
    }
    let is_notes = |found: &&Block| matches!(found, Block::Bullets(_));
    let Some(Block::Bullets(notes)) = lesson.blocks_of(SectionKind::Summary).find(is_notes) else {
        return out;
    };
    out + &each(notes.iter().enumerate(), |(index, note)| {
        if lesson.header.notes.get(index).is_none_or(|note| note.id != Note::RECOGNISED) {
            return format!("<p class=\"notice\"><span>{}</span></p>", prose(note));
        }
        // This note is routine, and its backticks are around the learner's names.
        let text = note.to_string();
        let spans = (0..).zip(text.split('`')).map(|(place, text)| Span {
            text: text.into(),
            is_code: place % 2 == 1,
            is_strong: false,
        });
        format!("<p class=\"notice aside\"><span>{}</span></p>", each(spans, span))
    })
}

fn step_notice(step: u128, opening: &str, lesson: &Lesson) -> String {
    let mut replay = lesson.replay();
    let scene = replay.seek(step);
    let tone = if scene.tone == Tone::Bad { " bad" } else { "" };
    let mut sentence = prose(&scene.sentence);
    if let (Some(line), None) = (scene.line, lesson.method) {
        sentence += &format!(" ({})", prose(&lesson.say(msg!("label-line", line = line))));
    }
    format!("<p class=\"notice{tone}\"><span>{opening}{sentence}</span>{}</p>", step_link(step, lesson))
}

fn step_link(step: u128, lesson: &Lesson) -> String {
    format!("<a href=\"#step={step}\">{}</a>", prose(&lesson.say(msg!("page-show-step"))))
}

pub(super) fn block(block: &Block, lesson: &Lesson) -> String {
    let scrolling = |inner: String| format!("<div class=\"card scrolls\" tabindex=\"0\">{inner}</div>");
    match block {
        Block::Text(text) if lesson.method.is_some() || lesson.is_guide() => {
            format!("<p>{}</p>", each(text.spans(), with_powers))
        }
        Block::Text(text) => format!("<p>{}</p>", prose(text)),
        Block::Bullets(items) => {
            format!("<ul>{}</ul>", each(items, |item| format!("<li>{}</li>", prose(item))))
        }
        // A parser drops the first line break of a `pre`, which might otherwise be a learner's.
        Block::Verbatim(lines) => scrolling(format!("<pre>\n{}</pre>", escape(&lines.join("\n")))),
        Block::Table { head, rows } => {
            let head = each(head, |cell| format!("<th scope=\"col\">{}</th>", prose(cell)));
            let rows = each(rows, |row| {
                format!("<tr>{}</tr>", each(row, |cell| format!("<td>{}</td>", prose(cell))))
            });
            scrolling(format!("<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"))
        }
        Block::Hints(hints) => guide::hints(hints, lesson),
        Block::Samples(samples) => guide::samples(samples),
        Block::Figures(figures) => format!("<div class=\"figures\">{}</div>", each(figures, figure)),
        Block::Code => scrolling(format!("<ol class=\"listing\">{}</ol>", lines(&lesson.listing))),
        Block::Step(step) => step_notice(*step, "", lesson),
        Block::Run => String::new(),
    }
}

fn figure(Figure { caption, stage }: &Figure) -> String {
    let (stage, caption) = (escape(&film::still(stage)), prose(caption));
    format!(
        "<figure class=\"card\"><div class=\"stage\" data-stage=\"{stage}\"></div><figcaption>{caption}</figcaption></figure>"
    )
}

fn lines(listing: &Listing) -> String {
    let token = |Token { kind, text }: &Token| {
        let class = match kind {
            TokenKind::Plain => return escape(text),
            TokenKind::Keyword => "keyword",
            TokenKind::Function => "function",
            TokenKind::Number => "number",
            TokenKind::Text => "text",
            TokenKind::Comment => "comment",
        };
        format!("<span class=\"{class}\">{}</span>", escape(text))
    };
    each(&listing.lines, |line| match &line[..] {
        // Hangul is not two columns wide in a browser's fonts, yet the comments must line up.
        [code @ .., comment @ Token { kind: TokenKind::Comment, .. }] if listing.name.is_none() => {
            let columns: usize = code.iter().map(|token| width(&token.text)).sum();
            let (code, comment) = (each(code, token).trim_end().to_owned(), token(comment));
            format!("<li><span class=\"code\" style=\"--columns:{columns}\">{code}</span>{comment}</li>")
        }
        _ => format!("<li>{}</li>", each(line, token)),
    })
}

pub(super) fn prose(text: &Prose) -> String {
    each(text.spans(), span)
}

fn span(Span { text, is_code, is_strong }: Span) -> String {
    match (is_code, is_strong) {
        (true, _) => format!("<code>{}</code>", escape(&text)),
        (_, true) => format!("<strong>{}</strong>", escape(&text)),
        _ => escape(&text),
    }
}

/// Raises the exponent of `2^N` or `2^(N−1)`. The caret stays for screen readers and for copying.
fn with_powers(found: Span) -> String {
    if found.is_code || found.is_strong {
        return span(found);
    }
    let mut pieces = found.text.split('^');
    escape(pieces.next().unwrap_or_default())
        + &each(pieces, |piece| {
            let word = piece.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(piece.len());
            let bracketed = piece.find(')').filter(|_| piece.starts_with('(')).map(|close| close + 1);
            let (exponent, rest) = piece.split_at(bracketed.unwrap_or(word));
            format!("<sup><span>^</span>{}</sup>{}", escape(exponent), escape(rest))
        })
}

pub(super) fn each<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect()
}
