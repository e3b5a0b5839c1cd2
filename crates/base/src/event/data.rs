//! A program's data in a recording: its statements and variables, and what each step changed.

use serde::{Deserialize, Serialize};

/// A place in a source: the line from 1, and the byte within it from 0.
pub type Position = (u32, u32);

/// What events refer to by number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    /// Where each statement starts and ends, in source order. A function counts as a statement.
    pub statements: Vec<(Position, Position)>,
    pub variables: Vec<Variable>,
    /// Whether each statement that runs is a step. Otherwise the changes come with a puzzle's steps.
    #[serde(default)]
    pub has_line_steps: bool,
    /// The containers that a lesson draws, in its order. With none, they are chosen by their use.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub featured: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    /// The statement that defines its function. A global has none.
    pub function: Option<u32>,
    /// The statements at which it is in view: the first, and one past the last.
    pub scope: (u32, u32),
}

/// The line that `check` blames, and what it says of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blame {
    pub line: u32,
    pub message: String,
}

/// What a step did, in a recording that has data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// The statement that ran. For a call, the function that it enters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub statement: Option<u32>,
    /// Whether the body of an `if` or a loop was entered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entered: Option<bool>,
    /// The statement is not over: it waits for a call, or it failed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// `depth` names the call that owns the variable: 1 for the outermost, 0 for none.
    Set { variable: u32, depth: u32, value: Value },
    /// An empty object. `name` is a record's type.
    New {
        object: u32,
        kind: ObjectKind,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
    /// The items of a map or a record are its keys and values by turns.
    Splice { object: u32, at: u32, removed: u32, items: Vec<Value> },
    /// How many items an object has, where only its first ones are recorded.
    Length { object: u32, length: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectKind {
    List,
    Tuple,
    /// Front first.
    Queue,
    /// Bottom first.
    Stack,
    /// In the order of its array, so the top comes first.
    Heap,
    Set,
    Map,
    Record,
    /// A string that can change. Its one item is the string.
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Null,
    Bool(bool),
    /// Within 2^53, which every JSON reader holds exactly.
    Integer(i64),
    Text(Box<str>),
    Tuple(Box<[Value]>),
    /// An object by identity, or a pointer to one of its items.
    Object {
        object: u32,
        #[serde(default, skip_serializing_if = "is_zero")]
        offset: u32,
    },
    /// A larger integer or a float, as the language prints it.
    Number {
        number: Box<str>,
    },
    /// A struct that is held by value.
    Fields {
        fields: Box<[(Box<str>, Value)]>,
    },
    /// Not data, such as a function or a stream. With no name: a variable that holds nothing yet.
    Opaque {
        opaque: Box<str>,
    },
}

fn is_zero(offset: &u32) -> bool {
    *offset == 0
}
