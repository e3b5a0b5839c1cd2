//! What the rewriter knows about each hook it placed. The log carries only their numbers.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use puri_base::event::Position;
use puri_syntax::access::Action;

#[derive(Debug, Default)]
pub struct Sites {
    pub functions: Vec<Function>,
    pub accesses: Vec<AccessSite>,
    /// For each watched expression: its access, and its place among that one's keys and values.
    pub operands: Vec<(usize, usize)>,
    /// Containers by the name that the program gives them.
    pub containers: Vec<String>,
    /// The lines of the statements, loops aside, that compare by order, as a test of bounds does.
    pub orderings: HashSet<u32>,
    /// Likewise those that test for equality with something other than 0 or a truth value.
    pub equalities: HashSet<u32>,
    /// Empty unless the copy records data.
    pub statements: Vec<StatementSite>,
    pub variables: Vec<VariableSite>,
}

#[derive(Debug)]
pub struct StatementSite {
    pub bytes: Range<usize>,
    pub start: Position,
    pub end: Position,
    /// The bytes of what runs only if its test passes.
    pub body: Option<Range<usize>>,
    pub returns: bool,
    pub has_call: bool,
    /// Tells the function around it from the others, whether or not its calls are logged.
    pub owner: Option<usize>,
}

#[derive(Debug)]
pub struct VariableSite {
    pub name: String,
    /// It is in view at the statements that start within these bytes.
    pub scope: Range<usize>,
    pub function: Option<usize>,
}

#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    pub line: u32,
    pub calls_itself: bool,
    /// Its definition, in a copy that records data.
    pub statement: Option<usize>,
}

#[derive(Debug)]
pub struct AccessSite {
    pub action: Action,
    pub container: usize,
    pub keys: usize,
    pub values: usize,
    pub line: u32,
    /// The lines of the innermost loop around it.
    pub in_loop: Option<RangeInclusive<u32>>,
    /// Which end a library method takes from, for a run too short to show it.
    pub takes_newest: Option<bool>,
}
