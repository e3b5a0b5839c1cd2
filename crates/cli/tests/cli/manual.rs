//! Runs the manual's examples.
//!
//! In a `console` block each `$ ` line is a command. The lines below it must appear in its output in
//! that order, with `...` standing for anything, and `[exit N]` gives an exit code other than 0.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::support::{files_ending, files_under, puri, root, run};

fn pages() -> Vec<std::path::PathBuf> {
    let readmes = ["README.md", "README.ko.md"].map(|name| root().join(name));
    readmes.into_iter().chain(files_ending(&root().join("docs"), "md")).collect()
}

fn console_blocks(page: &str) -> Vec<String> {
    let events: Vec<_> = pulldown_cmark::TextMergeStream::new(Parser::new(page)).collect();
    let blocks = events.windows(2).filter_map(|pair| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), Event::Text(text)]
            if &**kind == "console" =>
        {
            Some(text.to_string())
        }
        _ => None,
    });
    blocks.collect()
}

fn fits(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return pattern == line };
    line.strip_prefix(start)
        .is_some_and(|line| (0..=line.len()).filter_map(|cut| line.get(cut..)).any(|tail| fits(rest, tail)))
}

/// Returns what went wrong, if anything.
fn run_block(block: &str, folder: &Path, lang: &str) -> Option<String> {
    let examples: Vec<Vec<&str>> =
        block.strip_prefix("$ ")?.split("\n$ ").map(|text| text.lines().collect()).collect();
    let script: String =
        examples.iter().map(|lines| format!("{{ {}\n}} 2>&1; printf '\\0%s\\0' $?\n", lines[0])).collect();
    let binaries = Path::new(env!("CARGO_BIN_EXE_puri")).parent().unwrap().to_owned();
    let path = env::join_paths([binaries].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())))
        .unwrap();
    let mut shell = Command::new("sh");
    shell.envs(puri(&[]).get_envs().map(|(name, value)| (name, value.unwrap())));
    shell.env("PURI_DATA_DIR", folder.join(".data"));
    let output =
        run(shell.args(["-c", &script]).current_dir(folder).env("PATH", path).env("PURI_LANG", lang), "")
            .stdout;
    let results: Vec<&str> = output.split('\0').collect();
    assert_eq!(results.len(), 2 * examples.len() + 1, "{script}\n{output}");
    examples.iter().zip(results.chunks(2)).find_map(|(lines, result)| {
        let code =
            lines.iter().find_map(|line| line.strip_prefix("[exit ")?.strip_suffix(']')).unwrap_or("0");
        let mut printed = result[0].lines().map(str::trim_end);
        let mut expected = lines[1..]
            .iter()
            .filter(|line| !line.starts_with("[exit ") && !["", "..."].contains(&line.trim()));
        let absent = expected.find(|pattern| !printed.any(|line| fits(pattern.trim_end(), line)));
        (absent.is_some() || code != result[1]).then(|| {
            format!("$ {}\nexited {}, lacks {absent:?}, printed:\n{}", lines[0], result[1], result[0])
        })
    })
}

#[test]
fn the_examples_do_what_the_manual_says() {
    let (mut failures, mut blocks_run) = (Vec::new(), 0);
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for file in ["examples", "programs"].iter().flat_map(|name| files_under(&root().join(name))) {
            let copy = folder.path().join(file.strip_prefix(root()).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
        let lang = if page.to_string_lossy().ends_with(".ko.md") { "ko" } else { "en" };
        for block in console_blocks(&fs::read_to_string(&page).unwrap()) {
            assert!(block.starts_with("$ "), "{page:?}: a console block starts with a command:\n{block}");
            failures
                .extend(run_block(&block, folder.path(), lang).map(|failure| format!("{page:?}\n{failure}")));
            blocks_run += 1;
        }
    }
    assert!(failures.is_empty() && blocks_run > 10, "{blocks_run} blocks\n{}", failures.join("\n\n"));
}

#[test]
fn each_guide_has_a_korean_twin_that_runs_as_many_commands() {
    let commands = |page: &Path| {
        let blocks = console_blocks(&fs::read_to_string(page).unwrap()).concat();
        blocks.lines().filter(|line| line.starts_with("$ ")).count()
    };
    for guide in ["install", "check", "mistakes", "trace", "learn", "group", "describe"] {
        let [english, korean] =
            ["md", "ko.md"].map(|ending| commands(&root().join(format!("docs/{guide}.{ending}"))));
        assert!(english > 0 && english == korean, "{guide}: {english} and {korean} commands");
    }
}

/// The names by which GitHub links to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let (mut anchors, mut text) = (Vec::new(), String::new());
    for event in Parser::new(&fs::read_to_string(page).unwrap()) {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(part) | Event::Code(part) => text.push_str(&part),
            Event::End(TagEnd::Heading(_)) => {
                text.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                anchors.push(text.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

#[test]
fn links_between_pages_lead_somewhere() {
    let mut broken = Vec::new();
    for page in pages().into_iter().chain([root().join("examples/README.md")]) {
        for event in Parser::new(&fs::read_to_string(&page).unwrap()) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
                continue;
            };
            if dest_url.contains("://") {
                continue;
            }
            let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || anchors(&target).iter().any(|name| name == anchor))
            {
                broken.push(format!("{page:?} links to {dest_url}"));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
