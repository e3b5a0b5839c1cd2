//! A source whose problem is known, and what can be said of that problem.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use puri_base::compare::Comparison;
use puri_base::text::visible;
use puri_base::{Error, Lang, Message, Result, msg};
use puri_check::{Options, Warning};
use puri_describe::{Description, NamedFile};
use puri_problems::{Origin, Problem, Weight};

use super::guess::Evidence;
use super::naming::Named;
use super::words::BAEKJOON;
use super::{Request, absolute};
use crate::pairs::Pair;

const SHOWN_UNUSED: usize = 10;

/// A source and its problem.
#[derive(Clone, Debug)]
pub struct Resolved {
    pub(crate) source: PathBuf,
    pub problem: Arc<Problem>,
    pub(crate) tests: Vec<Pair>,
    /// Files among the tests that are part of none.
    pub(crate) unused: Vec<PathBuf>,
    /// Where its tests are, or would be.
    pub(crate) tests_folder: PathBuf,
    pub(crate) request: Request,
    pub(super) named: Named,
    /// Why a collection that has its problem, or may have it, was not used.
    pub(super) collection_fault: Option<Error>,
    pub(super) has_collections: bool,
    pub(crate) evidence: Evidence,
    /// Other problems that its name fits, until [`Self::settled`] has chosen.
    pub(crate) rivals: Vec<Arc<Problem>>,
    pub(super) is_helper: bool,
}

pub(super) fn unresolved(named: &Named, rivals: &[Arc<Problem>], has_collections: bool) -> Error {
    let ask = |ids: Vec<String>| {
        Error::input(msg!("problem-ambiguous", problems = ids.join(", ")))
            .help(msg!("problem-ambiguous-help", problem = &ids[0]))
    };
    match named {
        _ if !rivals.is_empty() => ask(rivals.iter().map(|problem| visible(&problem.id)).collect()),
        Named::Ambiguous(problems) => ask(problems.iter().map(|problem| problem.id.clone()).collect()),
        Named::Other { judge: None | Some(BAEKJOON), .. } if !has_collections => {
            Error::input(msg!("unjudged-not-built-in")).help(msg!("not-built-in-baekjoon-help"))
        }
        Named::Other { .. } => Error::input(msg!("unjudged-not-built-in")).help(msg!("not-built-in-help")),
        _ => Error::input(msg!("unjudged-no-problem")).help(msg!("no-problem-help")),
    }
}

impl Resolved {
    /// Whether there is anything to check it by.
    pub fn is_judged(&self) -> bool {
        self.obstacle().is_none()
    }

    /// An error if there is nothing to check it by.
    pub(crate) fn judged(self) -> Result<Self> {
        self.obstacle().map_or(Ok(self), Err)
    }

    fn obstacle(&self) -> Option<Error> {
        let (source, has_other) = (absolute(&self.source), self.request.against.is_some());
        let is_source = |file: &NamedFile| absolute(&file.path) == source;
        let is_tool = |description: &Description| {
            let is_on_trial = has_other && description.reference.iter().any(is_source);
            !is_on_trial && description.programs().any(is_source)
        };
        let mut collected = self.problem.collected.iter().flat_map(|collected| collected.programs());
        if is_tool(&self.problem.description) || collected.any(|program| *program == source) {
            return Some(Error::input(msg!("unjudged-own-program")).help(msg!("own-program-help")));
        }
        if self.is_helper {
            return Some(Error::input(msg!("unjudged-helper")).help(msg!("helper-help")));
        }
        let has_nothing = self.problem.origin.is_none() && !has_other;
        if has_nothing && self.collection_fault.is_some() {
            return self.collection_fault.clone();
        }
        let error = has_nothing.then(|| unresolved(&self.named, &self.rivals, self.has_collections))?;
        Some(self.unused_files().into_iter().fold(error, Error::help))
    }

    fn unused_files(&self) -> Option<Message> {
        let mut names: Vec<_> =
            self.unused.iter().take(SHOWN_UNUSED).map(|it| visible(&it.to_string_lossy())).collect();
        names.extend((self.unused.len() > SHOWN_UNUSED).then(|| "…".to_owned()));
        (!names.is_empty()).then(|| msg!("warning-unused-test-file", files = names.join(", ")))
    }

    /// What every result of this source is told about its files.
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let unused = self.unused_files().map(|message| Warning::new("unused-test-file", message));
        let unusable = self.collection_fault.as_ref().map(|fault| {
            Warning::new(
                "collection-unusable",
                msg!("warning-collection-unusable", cause = fault.to_string()),
            )
        });
        unused.into_iter().chain(unusable).collect()
    }

    /// What the verdict and its warnings depend on, besides the content of [`Self::files`].
    pub(crate) fn settings_key(&self) -> impl std::hash::Hash {
        let Description { time_limit, megabytes, extra_time, extra_memory, comparison, .. } =
            self.problem.description;
        (
            &self.problem.text,
            time_limit,
            megabytes,
            extra_time,
            extra_memory,
            format!("{comparison:?}"),
            &self.unused,
            self.collection_fault.is_some(),
        )
    }

    /// Whether an output is wrong from the first line that differs from the expected one.
    pub fn compares_lines(&self) -> bool {
        let terms = &self.problem.description;
        let has_checker =
            terms.checker.is_some() || self.problem.reference.is_some_and(|it| it.check.is_some());
        !has_checker && matches!(terms.comparison, Comparison::Lines | Comparison::Exact)
    }

    /// A short valid input: a built-in sample, the shortest test, or else a generated one.
    pub fn sample(&self, options: &Options) -> Result<Option<String>> {
        if let Some(example) = self.problem.examples().first() {
            return Ok(Some(example.input.clone()));
        }
        if let Some(test) = self.tests.iter().min_by_key(|pair| pair.input_bytes()) {
            return test.read_input().map(Some);
        }
        let judge = self.judge(options).ok();
        let stage = judge
            .as_ref()
            .and_then(|judge| judge.stages().into_iter().rfind(|it| it.weight == Weight::Light));
        stage.map(|stage| Ok((stage.case)(stage.count / 8)?.input)).transpose()
    }

    /// The inputs of the given tests that have at most this many bytes.
    pub fn test_inputs(&self, most_bytes: u64) -> Vec<String> {
        let small = self.tests.iter().filter(|pair| pair.input_bytes() <= most_bytes);
        small.filter_map(|pair| pair.read_input().ok()).collect()
    }

    /// The judge's number, or its code where it has no numbers.
    pub fn number(&self) -> Option<String> {
        let listed = self.problem.judge_and_code().map(|(_, code)| code);
        let stated = listed
            .or_else(|| self.problem.description.number.as_deref()?.rsplit('/').next())
            .map(str::to_owned);
        stated.or(self.named.number().map(|number| number.to_string()))
    }

    pub fn url(&self) -> Option<String> {
        let stated = self.problem.description.url.clone();
        stated.or_else(|| match self.named {
            Named::Other { judge: Some(BAEKJOON), .. } => {
                Some(format!("https://www.acmicpc.net/problem/{}", self.number()?))
            }
            _ => None,
        })
    }

    /// What was inferred, unless the user named the problem.
    pub fn note(&self) -> Option<Message> {
        let (id, title) = (&self.problem.id, self.problem.title(Lang::current()).unwrap_or_default());
        Some(match self.problem.origin.filter(|_| self.request.problem.is_none())? {
            _ if self.evidence == Evidence::Weak => {
                msg!("inferred-guess", id = visible(id), title = visible(title))
            }
            _ if matches!(self.evidence, Evidence::Readme { .. }) => {
                msg!("inferred-readme", path = self.tests[0].input.as_path())
            }
            Origin::Catalogue => msg!("inferred-builtin", id = id, title = title),
            Origin::Collection => {
                let collection = visible(self.problem.collection()?);
                let problem = if title.is_empty() { id.clone() } else { format!("{id} ({title})") };
                msg!("inferred-collected", problem = problem, collection = collection)
            }
            Origin::Description => msg!("inferred-described", path = visible(id)),
            Origin::Tests if self.request.tests.is_some() => return None,
            Origin::Tests => {
                let first = &self.tests[0].input;
                let is_in_folder = first.starts_with(&self.tests_folder);
                let beside =
                    first.parent().filter(|_| !is_in_folder).map(|it| super::shown(&Path::new(".").join(it)));
                msg!("inferred-tests", path = beside.as_deref().unwrap_or(&self.tests_folder))
            }
        })
    }

    /// The source, and every file besides its headers that its verdict depends on.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.source.clone()];
        files.extend_from_slice(&self.problem.files);
        files.extend(self.problem.description.programs().map(|program| program.path.clone()));
        files.extend(self.request.against.iter().chain(self.tests.iter().flat_map(Pair::files)).cloned());
        files
    }
}
