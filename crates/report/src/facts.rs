//! Everything that is measured about one source, before any of it is worded.

use std::sync::Arc;

use puri_base::{Error, Fault, Lang, Message, Result, msg};
use puri_check::history::{self, PastMistake};
use puri_check::{Basis, CheckResult, Verdict};
use puri_explain::Lesson;
use puri_problems::{Method, Problem};
use puri_run::Source;

use crate::example::Example;
use crate::program::Program;
use crate::template::problem_address;
use crate::{Layout, Submission};

/// How far down a source may cite its problem.
const HEADING_LINES: usize = 20;

pub struct Facts {
    pub(crate) source: Source,
    pub(crate) problem: Identity,
    /// `None` if it could not be checked.
    pub(crate) result: Option<CheckResult>,
    pub(crate) past_mistakes: Vec<PastMistake>,
    pub(crate) program: Program,
    pub(crate) example: Option<Example>,
    /// What the learner typed as the time spent.
    pub time: Option<String>,
    /// The names of the pictures that lie beside the draft.
    pub pictures: Vec<String>,
    /// What the draft lacks, and why.
    pub notes: Vec<Message>,
    /// What the machine lacked for the check.
    pub failure: Option<Error>,
}

/// What is known of a problem.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub known: Arc<Problem>,
    pub number: Option<String>,
    pub title: Option<String>,
    pub url: Option<String>,
}

impl Submission<'_> {
    /// The layout of the write-up that is nearest to this problem.
    pub fn layout(&self) -> Layout {
        let is_search = self.resolved.problem.methods().contains(&Method::Dfs);
        if is_search { Layout::Walkthrough } else { Layout::Pseudocode }
    }

    /// Checks and traces the source. What cannot be measured is left out, with a note.
    pub fn measure(&self) -> Result<Facts> {
        let resolved = &self.resolved;
        let (known, number, url) = (Arc::clone(&resolved.problem), resolved.number(), resolved.url());
        let heading = self.source.text.lines().take(HEADING_LINES);
        let cited = heading.filter_map(problem_address).find(|address| address.starts_with("http"));
        let url = url.or(cited.map(str::to_owned));
        let title = known.title(Lang::current()).map(str::to_owned);
        let mut facts = Facts::new(self.source.clone(), Identity { known, number, title, url });
        let path = facts.source.path.clone();
        facts.past_mistakes = history::mistakes(&path);
        match resolved.is_judged().then(|| self.checked().cloned()) {
            Some(Ok(result)) => history::record(&path, facts.result.insert(result)),
            Some(Err(error)) if error.fault() == Fault::Machine => facts.failure = Some(error),
            Some(Err(error)) => return Err(error),
            None => facts.notes.push(msg!("note-no-problem", path = path.as_path())),
        }
        match &facts.result {
            // A parser's guess at broken code would misrepresent it.
            Some(result) if result.verdict == Verdict::Ce => facts.program = Program::default(),
            Some(result) => match self.example(result, &facts.program) {
                Ok(example) => facts.example = example,
                Err(error) => facts.notes.push(msg!("note-no-example", cause = error.message().clone())),
            },
            None => {}
        }
        Ok(facts)
    }
}

impl Facts {
    pub(crate) fn new(source: Source, problem: Identity) -> Self {
        Self {
            program: Program::read(&source),
            source,
            problem,
            result: None,
            past_mistakes: Vec::new(),
            example: None,
            time: None,
            pictures: Vec::new(),
            notes: Vec::new(),
            failure: None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.result.as_ref().map(|result| result.verdict)
    }

    /// Whether the judge calls its `solution`. Without a known problem, a program that reads nothing is taken so.
    pub(crate) fn is_function(&self) -> bool {
        self.problem.known.signature().is_some() || !self.program.reads_input()
    }

    /// How many of the check's warnings are for the author alone, and so are not in the draft.
    pub fn private_warnings(&self) -> usize {
        let all = self.result.iter().flat_map(|result| &result.warnings);
        all.filter(|warning| !warning.is_local() && !crate::parts::is_for_reviewers(warning)).count()
    }

    /// Passing some tests, or agreeing with a peer, is not enough.
    pub fn is_correct(&self) -> bool {
        self.against_reference().is_some_and(CheckResult::is_whole_pass)
    }

    /// What kept a pass against the reference from being whole.
    pub fn gap(&self) -> Option<Message> {
        self.against_reference()?.gap_sentences().into_iter().next()
    }

    fn against_reference(&self) -> Option<&CheckResult> {
        self.result.as_ref().filter(|result| matches!(result.basis, Basis::Exhaustive | Basis::Reference))
    }

    /// The problem's number and title, or else the file's name. It is not yet escaped.
    pub fn title(&self) -> String {
        let known: Vec<&str> =
            [&self.problem.number, &self.problem.title].into_iter().flatten().map(|it| &it[..]).collect();
        if !known.is_empty() {
            return known.join(" ");
        }
        // A Korean name is the problem's title, while `Main` needs its extension to mean anything.
        let stem = self.source.name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_ascii());
        stem.unwrap_or(&self.source.name).to_owned()
    }

    /// The traced run, for pictures.
    pub fn lesson(&self) -> Option<&Lesson> {
        self.example.as_ref().map(|example| &example.lesson)
    }
}
