//! What a solver or a learner's program did, step by step. This is also the `jsonl` format.

mod data;
mod jsonl;

use serde::{Deserialize, Serialize};

pub use data::{Blame, Change, Effect, ObjectKind, Position, Program, Value, Variable};
pub use jsonl::{MAX_EVENTS, MAX_FILE_BYTES, write_line};

/// The version of the `jsonl` format that this build writes.
pub const FORMAT_VERSION: u32 = 1;

/// A whole run: all that a replay needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub header: Header,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    pub problem: Option<String>,
    pub input: String,
    pub method: Option<String>,
    pub source: Option<Source>,
    /// What the tracer has to say about the run, such as a queue that it could not recognise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// Present where the events carry the program's data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<Program>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blame: Option<Blame>,
}

/// A learner's program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub language: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub id: String,
    pub message: String,
}

impl Note {
    /// The id of the routine note that names the program's board, stack and visited marks.
    pub const RECOGNISED: &str = "recognised";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    #[serde(flatten)]
    pub kind: EventKind,
    /// The source or pseudo-code line, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(flatten)]
    pub effect: Effect,
}

impl Event {
    pub fn new(kind: EventKind, line: Option<u32>) -> Self {
        Self { kind, line, effect: Effect::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum EventKind {
    /// A statement runs that neither prints nor returns.
    Line,
    Call {
        id: u64,
        function: String,
        #[serde(default)]
        args: Vec<Argument>,
    },
    Return {
        id: u64,
        value: Option<String>,
    },
    /// `disk` is 0 where a learner's program moves from an empty peg.
    Move {
        disk: u32,
        from: u32,
        to: u32,
        call: Option<u64>,
    },
    Visit {
        row: i64,
        col: i64,
    },
    Push {
        row: i64,
        col: i64,
    },
    /// A learner's program sets a cell's visited mark.
    Mark {
        row: i64,
        col: i64,
    },
    Reject {
        row: i64,
        col: i64,
        reason: Rejection,
    },
    Output {
        text: String,
    },
    /// The first step that no right program could take.
    Diverge {
        reason: String,
        /// The reason as a sentence, with its particulars.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        message: Option<String>,
        /// The ids of the calls that led to the step, outermost first.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        stack: Vec<u64>,
    },
    Omitted {
        count: u64,
        /// How many of them were moves.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        moves: Option<u64>,
        /// The disks on each peg after them, bottom first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pegs: Option<Vec<Vec<u32>>>,
    },
    End {
        status: Status,
    },
    /// An event of a later version, which readers skip.
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Argument {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rejection {
    Outside,
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    Crash,
    Limit,
}
