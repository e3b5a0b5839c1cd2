//! Writes the index: an entry for each `JUDGE/NUMBER/problem.toml`, so that a new problem is only a folder.
//! The same goes for each `topics/ID/`.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn folders_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir());
    paths.sort();
    Ok(paths)
}

fn text_if_there(file: &Path) -> String {
    if file.is_file() { format!("Some(include_str!({file:?}))") } else { "None".to_owned() }
}

fn topics_index(root: &Path) -> io::Result<String> {
    let mut entries = String::new();
    for folder in folders_in(&root.join("topics"))?.iter().filter(|it| it.join("topic.toml").is_file()) {
        let id = folder.file_name().unwrap_or_default();
        let [toml, en, ko, demo] = ["topic.toml", "en.md", "ko.md", "demo.py"].map(|name| folder.join(name));
        let _ = writeln!(
            entries,
            "TopicFolder {{ id: {id:?}, toml: include_str!({toml:?}), demo: include_str!({demo:?}), \
             pages: Wording {{ en: include_str!({en:?}), ko: include_str!({ko:?}) }} }},"
        );
    }
    Ok(format!("static TOPIC_FOLDERS: &[TopicFolder] = &[\n{entries}];\n"))
}

fn main() -> io::Result<()> {
    let root = env::current_dir()?;
    println!("cargo::rerun-if-changed={}", root.display());
    let (mut modules, mut entries, mut count) = (String::new(), String::new(), 0);
    for judge in folders_in(&root)? {
        for folder in folders_in(&judge)?.iter().filter(|folder| folder.join("problem.toml").is_file()) {
            let id =
                [&judge, folder].map(|path| path.file_name().unwrap_or_default().to_string_lossy()).join("/");
            let [toml, en, ko, code] =
                ["problem.toml", "en.md", "ko.md", "reference.rs"].map(|name| folder.join(name));
            let [lesson, solution] =
                ["lesson.toml", "solution.py"].map(|name| text_if_there(&folder.join(name)));
            let module = id.replace(['/', '-'], "_");
            let mut reference = "None".to_owned();
            if code.is_file() {
                let _ = writeln!(modules, "#[path = {code:?}] mod {module};");
                reference = format!("Some(&{module}::REFERENCE)");
            }
            let _ = writeln!(
                entries,
                "Folder {{ id: {id:?}, toml: include_str!({toml:?}), reference: {reference}, problem: OnceLock::new(), \
                 files: LessonFiles {{ lesson: {lesson}, solution: {solution} }}, \
                 pages: Wording {{ en: include_str!({en:?}), ko: include_str!({ko:?}) }} }},"
            );
            count += 1;
        }
    }
    let index = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("index.rs");
    let topics = topics_index(&root)?;
    fs::write(index, format!("{modules}static FOLDERS: [Folder; {count}] = [\n{entries}];\n{topics}"))
}
