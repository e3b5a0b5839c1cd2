//! One statement of a program, in terms that the five languages share.

use super::text::{base, is_element};

/// One statement of a program, with those nested in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub kind: StatementKind,
    /// The learner's own text on one line, not yet escaped: see each kind for which part.
    pub text: String,
    /// From 1.
    pub line: u32,
    /// Its own, outermost first, and not those of its body.
    pub calls: Vec<CallSite>,
    pub writes: Vec<Write>,
    /// For a `For` of a usual form.
    pub turns: Option<Turns>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// `name(a, b)`.
    Function,
    /// The condition. Any `ElseIf` and `Else` follow it as siblings.
    If,
    /// The condition.
    ElseIf,
    /// No text.
    Else,
    /// The condition.
    While,
    /// The head, such as `i in range(n)` or `int i = 0; i < n; i++`.
    For,
    /// A statement that calls one of the program's own functions.
    Call {
        recursive: bool,
    },
    /// The value, if any.
    Return,
    Break,
    Continue,
    /// A statement that reads input.
    Input,
    /// A statement that prints.
    Output,
    /// Any other statement that does something.
    Other,
}

/// `receiver.name(arguments)`. The receiver may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallSite {
    pub receiver: String,
    pub name: String,
    pub arguments: Vec<String>,
}

/// `target operator value`. `x++` is `x += 1`, and reading into `x` has an empty value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub target: String,
    pub operator: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turns {
    /// In steps of one.
    Counted {
        variable: String,
        from: String,
        to: String,
        includes_end: bool,
        goes_down: bool,
    },
    Each {
        variable: String,
        collection: String,
    },
}

const PUTS: [&str; 12] = [
    "append",
    "appendleft",
    "push",
    "push_back",
    "push_front",
    "emplace",
    "emplace_back",
    "add",
    "addLast",
    "addFirst",
    "offer",
    "offerLast",
];
const TAKES: [&str; 11] = [
    "pop",
    "popleft",
    "pop_front",
    "pop_back",
    "poll",
    "pollFirst",
    "pollLast",
    "shift",
    "removeFirst",
    "removeLast",
    "dequeue",
];

impl CallSite {
    /// The container that it adds to, and what it adds.
    pub fn put(&self) -> Option<(&str, String)> {
        match (self.name.as_str(), &self.arguments[..]) {
            ("heappush", [heap, value]) => Some((heap, value.clone())),
            (_, []) => None,
            _ if self.receiver.is_empty() || self.receiver.contains(".append(") => None,
            (name, values) if PUTS.contains(&name) || name == "enqueue" => {
                Some((&self.receiver, values.join(", ")))
            }
            _ => None,
        }
    }

    /// The container that it takes from.
    pub fn take(&self) -> Option<&str> {
        match (self.name.as_str(), &self.arguments[..]) {
            ("heappop", [heap]) => Some(heap),
            _ if self.receiver.is_empty() => None,
            ("remove", []) => Some(&self.receiver),
            ("pop", [index]) if index != "0" && index != "-1" => None,
            (name, _) => TAKES.contains(&name).then_some(&self.receiver),
        }
    }

    /// What it sorts.
    pub fn sorted(&self) -> Option<&str> {
        let is_free = matches!(self.receiver.as_str(), "" | "Arrays" | "Collections");
        match self.name.trim_start_matches("std::") {
            "sort" | "sorted" | "stable_sort" | "qsort" if is_free => {
                self.arguments.first().map(|it| &it[..])
            }
            "sort" => Some(&self.receiver),
            _ => None,
        }
    }

    pub fn is_to(&self, function: &str) -> bool {
        self.name == function && matches!(self.receiver.as_str(), "" | "this" | "self")
    }
}

impl Write {
    /// The array, if it writes one of its elements.
    pub fn array(&self) -> Option<&str> {
        is_element(&self.target).then(|| base(&self.target))
    }

    pub fn text(&self) -> String {
        format!("{} {} {}", self.target, self.operator, self.value)
    }
}

impl Turns {
    pub fn variable(&self) -> &str {
        let (Self::Counted { variable, .. } | Self::Each { variable, .. }) = self;
        variable
    }
}

impl Statement {
    /// A function's name.
    pub fn name(&self) -> &str {
        self.text.split('(').next().unwrap_or_default()
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.kind, StatementKind::For | StatementKind::While)
    }

    pub fn is_branch(&self) -> bool {
        matches!(self.kind, StatementKind::If | StatementKind::ElseIf)
    }

    pub fn is_recursive(&self) -> bool {
        self.kind == StatementKind::Function && self.body.iter().any(|it| it.calls_anywhere(self.name()))
    }

    /// Whether it, or a statement in it, calls the function.
    pub fn calls_anywhere(&self, function: &str) -> bool {
        self.whole().flat_map(|it| &it.calls).any(|call| call.is_to(function))
    }

    /// Itself and all that is nested in it.
    pub fn whole(&self) -> impl Iterator<Item = &Self> {
        every(std::slice::from_ref(self))
    }
}

/// In the order of the source.
pub fn every(statements: &[Statement]) -> impl Iterator<Item = &Statement> {
    let mut waiting: Vec<_> = statements.iter().rev().collect();
    std::iter::from_fn(move || waiting.pop().inspect(|statement| waiting.extend(statement.body.iter().rev())))
}
