//! The page's own files, held inline.
//!
//! Each script stays an ES module of its own: a `data:` URL that the page's import map names. Such a
//! URL has no folder to be relative to, so the scripts import each other by names like `#model/run.mjs`.

use serde_json::{Map, Value, json};

macro_rules! files {
    ($($path:literal),+ $(,)?) => {
        concat!($(include_str!(concat!("../../page/", $path))),+)
    };
}

macro_rules! modules {
    ($($path:literal),+ $(,)?) => { &[$(($path, files!($path))),+] };
}

pub(super) const SHELL: &str = files!("page.html");

const STYLE: &str = files!(
    "style/colours.css",
    "style/base.css",
    "style/listing.css",
    "style/toolbar.css",
    "style/transport.css",
    "style/player.css",
    "style/panels.css",
    "style/stage.css",
    "style/data.css",
    "style/program.css",
    "style/lesson.css",
    "style/guide.css"
);

/// Each module's path and source.
const MODULES: &[(&str, &str)] = modules!(
    "control/address.mjs",
    "control/board-editor.mjs",
    "control/chooser.mjs",
    "control/dock.mjs",
    "control/folds.mjs",
    "control/history.mjs",
    "control/inspector.mjs",
    "control/leaps.mjs",
    "control/lesson-text.mjs",
    "control/player.mjs",
    "control/practice.mjs",
    "control/quiz.mjs",
    "control/settings.mjs",
    "control/transport.mjs",
    "main.mjs",
    "model/answer.mjs",
    "model/board.mjs",
    "model/film.mjs",
    "model/games.mjs",
    "model/grid.mjs",
    "model/layouts.mjs",
    "model/load.mjs",
    "model/narrate.mjs",
    "model/outline.mjs",
    "model/packed.mjs",
    "model/pegs.mjs",
    "model/places.mjs",
    "model/questions.mjs",
    "model/run.mjs",
    "model/search.mjs",
    "model/solver-replay.mjs",
    "model/tower.mjs",
    "model/wording.mjs",
    "view/arrow.mjs",
    "view/board-legend.mjs",
    "view/board-map.mjs",
    "view/board-picture.mjs",
    "view/data/arrangement.mjs",
    "view/data/cells.mjs",
    "view/data/graph.mjs",
    "view/data/heap.mjs",
    "view/data/legend.mjs",
    "view/data/recursion.mjs",
    "view/data/sheet.mjs",
    "view/data/stack.mjs",
    "view/data/strip.mjs",
    "view/data/table.mjs",
    "view/dom.mjs",
    "view/figures.mjs",
    "view/listing.mjs",
    "view/panels.mjs",
    "view/pegs-picture.mjs",
    "view/sketch.mjs",
    "view/stage-view.mjs",
    "view/tree-view.mjs",
);

pub(super) fn style() -> String {
    without_comments(STYLE)
}

pub(super) fn import_map() -> String {
    import_map_of(MODULES)
}

fn import_map_of(modules: &[(&str, &str)]) -> String {
    let mut imports = Map::new();
    for (path, source) in modules {
        // A stack trace shows the `sourceURL`, in place of the whole `data:` URL.
        let code = format!("{}//# sourceURL={path}", without_comments(source));
        imports.insert(format!("#{path}"), Value::from(data_url(&code)));
    }
    json!({ "imports": imports }).to_string()
}

/// Escapes only what a URL would lose or misread, and the `<` that could end a `<script>` element.
fn data_url(code: &str) -> String {
    let mut url = String::from("data:text/javascript,");
    for character in code.chars() {
        if matches!(character, '%' | '#' | '<') || character.is_ascii_control() {
            url += &format!("%{:02X}", u32::from(character));
        } else {
            url.push(character);
        }
    }
    url
}

/// Removes indentation, and the comments that open a line: together a third of the text.
/// This would also reach into a string that spans lines, so `eslint.config.mjs` forbids those.
fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        if let Some((_, after)) = rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
            rest = after.trim_start();
            continue;
        }
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if !line.starts_with("//") {
            kept += line;
            kept.push('\n');
        }
        rest = after.trim_start();
    }
    kept
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::*;

    /// Links `#main.mjs` as a browser would, from the import map on standard input.
    const LINK: &str = r##"
        import { SourceTextModule } from "node:vm";
        import { json } from "node:stream/consumers";
        const { imports } = await json(process.stdin);
        const modules = new Map();
        for (const [name, url] of Object.entries(imports))
            modules.set(name, new SourceTextModule(await (await fetch(url)).text()));
        const main = modules.get("#main.mjs");
        await main.link((name) => modules.get(name) ?? Promise.reject(`${name} is not in MODULES`));
    "##;

    fn link_and_then(import_map: &str, script: &str) -> String {
        let mut node = Command::new("node");
        node.args(["--experimental-vm-modules", "--no-warnings", "--input-type=module", "--eval"]);
        node.arg(format!("{LINK}{script}")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = node.spawn().expect("the page's tests need node");
        child.stdin.take().unwrap().write_all(import_map.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn every_import_of_the_page_is_found() {
        assert_eq!(link_and_then(&import_map(), "console.log(main.status)"), "linked\n");
    }

    #[test]
    fn modules_keep_their_own_names_and_their_text() {
        let main = "import {\n  first,\n} from '#a.mjs';\nimport { product,\n  second as other } from '#b.mjs';\n\
                    const name = 'main';\nconsole.log(name, first(), other(), product);";
        let a = "// A comment.\nconst name = '원판 </script><!-- 100%41 #?\t\"\\\\';\n\
                 export const first = () => name;";
        let b = "/**\n * A comment.\n */\nconst name =\n  /** @type {string} */ ('b');\n\
                 const second = () => name, product = 6\n  * 7;\nexport { second, product };";
        let map = import_map_of(&[("main.mjs", main), ("a.mjs", a), ("b.mjs", b)]);
        assert!(!map.contains('<') && !map.contains("comment"), "{map}");
        assert_eq!(
            link_and_then(&map, "await main.evaluate()"),
            "main 원판 </script><!-- 100%41 #?\t\"\\ b 42\n"
        );
    }
}
