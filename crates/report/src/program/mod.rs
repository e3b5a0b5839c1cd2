//! Reads a learner's program without running it: its statements, its techniques and what its loops cost.
//!
//! Each finding rests on a pattern that is plain in the code. Where there is doubt, nothing is found.

mod cost;
mod effects;
mod outline;
mod patterns;
mod search;
mod statement;
mod technique;
#[cfg(test)]
mod tests;
pub mod text;

use puri_run::Source;

pub use self::outline::PRINTERS;
pub use self::search::{Container, Drain};
pub use self::statement::{Statement, StatementKind, Turns, Write, every};
pub use self::technique::{Finding, Technique};

/// A longer program has no few real steps, and each statement is held against all the others.
const MOST_STATEMENTS: usize = 500;

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Empty for a language that cannot be parsed, and for a very long program.
    pub outline: Vec<Statement>,
    source: String,
}

impl Program {
    pub fn read(source: &Source) -> Self {
        let outline = outline::outline(&source.language, &source.text)
            .filter(|it| every(it).count() <= MOST_STATEMENTS)
            .unwrap_or_default();
        Self { outline, source: source.text.clone() }
    }

    pub fn functions(&self) -> impl Iterator<Item = &Statement> {
        every(&self.outline).filter(|it| it.kind == StatementKind::Function)
    }

    pub fn function(&self, name: &str) -> Option<&Statement> {
        self.functions().find(|function| function.name() == name)
    }

    pub fn has_recursion(&self) -> bool {
        self.functions().any(Statement::is_recursive)
    }

    pub fn reads_input(&self) -> bool {
        every(&self.outline).any(|it| it.kind == StatementKind::Input)
    }

    /// Where the work starts: the judge's `solution` if it `is_called`, else `main`, else the top level.
    pub fn entry(&self, is_called: bool) -> &[Statement] {
        let is_action = |it: &Statement| !matches!(it.kind, StatementKind::Function | StatementKind::Other);
        let is_script = self.outline.iter().any(is_action);
        let solution = self.function("solution");
        let main = self.function("main").or(solution).filter(|_| !is_script);
        solution.filter(|_| is_called).or(main).map_or(&self.outline, |function| &function.body)
    }

    /// The program's own functions that these statements lead to, each once, in the order of their calls.
    pub fn reached_from<'a>(&'a self, statements: &'a [Statement]) -> Vec<&'a Statement> {
        let (mut reached, mut block, mut next) = (Vec::<&Statement>::new(), statements, 0);
        loop {
            for call in every(block).flat_map(|it| &it.calls) {
                if !reached.iter().any(|known| known.name() == call.name) {
                    reached.extend(self.function(&call.name));
                }
            }
            let Some(function) = reached.get(next) else { return reached };
            (block, next) = (&function.body, next + 1);
        }
    }

    /// Whether a line that mentions the variable also has one of these words, as its declaration would.
    fn is_declared_as(&self, variable: &str, types: &[&str]) -> bool {
        let declares = |line: &str| {
            let has_type = text::names(line).any(|name| name != variable && types.contains(&name));
            has_type && text::mentions(line, variable)
        };
        self.source.lines().any(declares)
    }
}
