//! The problems that are built in: one folder each, beside this crate's `src`.
//!
//! A folder is read when its problem is first asked for, so solving one problem does not pay for the rest.
//!
//! Internal to the `puri` command: this API may change in any release.

mod lookup;
#[cfg(test)]
mod tests;
mod topics;

use std::sync::{Arc, LazyLock, OnceLock};

use puri_problems::{LessonFiles, Problem, Reference, Wording};

pub use lookup::{by_number, find, name_key, shared_title, with_number};
pub use topics::{TopicLesson, misspelt_topic, topic_lesson, topic_lessons};

use crate::topics::TopicFolder;

puri_base::catalog!("catalogue");

struct Folder {
    id: &'static str,
    toml: &'static str,
    pages: Wording<&'static str>,
    files: LessonFiles,
    reference: Option<&'static Reference>,
    problem: OnceLock<Arc<Problem>>,
}

include!(concat!(env!("OUT_DIR"), "/index.rs"));

impl Folder {
    fn problem(&'static self) -> &'static Arc<Problem> {
        self.problem.get_or_init(|| {
            let listed = Problem::listed(self.id, self.toml, self.pages, self.files)
                .expect("the tests read every folder");
            Arc::new(Problem { reference: self.reference, model: puri_models::model(self.id), ..listed })
        })
    }
}

/// Every problem, as a learning path: topic by topic, easiest first.
pub fn all() -> impl Iterator<Item = &'static Arc<Problem>> {
    static PATH: LazyLock<Vec<&Arc<Problem>>> = LazyLock::new(|| {
        let mut problems: Vec<_> = FOLDERS.iter().map(Folder::problem).collect();
        problems
            .sort_by_key(|problem| problem.listing.as_ref().map(|listing| (listing.topic, listing.order)));
        problems
    });
    PATH.iter().copied()
}

pub fn by_id(id: &str) -> Option<&'static Arc<Problem>> {
    FOLDERS.iter().find(|folder| folder.id == id).map(Folder::problem)
}

/// The problem whose own `problem.toml` this is, for the programs that lie beside it.
pub fn by_toml(text: &str) -> Option<&'static Arc<Problem>> {
    FOLDERS.iter().find(|folder| folder.toml.lines().eq(text.lines())).map(Folder::problem)
}
