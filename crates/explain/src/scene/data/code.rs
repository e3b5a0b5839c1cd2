//! What a program's text says of its statements: how they nest, and which read input or search.

use std::ops::Range;

use puri_base::event::{Position, Program, Source};
use puri_syntax::expression::{Expression, Form};
use puri_syntax::statement::{Statement, StatementKind};
use puri_syntax::{Grammar, Parsed, is_among};

/// Words that a statement has when it reads input, with spaces between them.
const READS: &str = "stdin readline readlines readLine readFileSync nextToken nextInt nextLong nextDouble \
    nextLine scanf scanf_s cin getline getchar gets fgets";
const PRINTS: &str = "print println printf puts putchar cout log write";
const TAKES: &str =
    "popleft pop heappop poll pollFirst pollLast removeFirst shift pop_front pop_back dequeue";

fn holds_a_word(text: &str, words: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| is_among(words, word))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Site {
    pub statement: Statement,
    pub bytes: Range<usize>,
    pub line: u32,
    /// The statement directly around it.
    pub parent: Option<usize>,
    /// One past the last statement inside it.
    pub end: usize,
    pub reads_input: bool,
    pub prints: bool,
    /// Whether it takes an item from a stack or a queue.
    pub takes: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Code {
    pub grammar: Option<Grammar>,
    pub source: String,
    pub sites: Vec<Site>,
}

impl Code {
    pub fn new(program: &Program, source: Option<&Source>) -> Self {
        let grammar = source.and_then(|source| Grammar::named(&source.language));
        let text = source.map_or("", |source| &source.text);
        let parsed = grammar.and_then(|grammar| Parsed::new(grammar, text));
        let line_starts: Vec<_> =
            [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let byte = |(line, column): Position| {
            let start = line_starts.get((line as usize).saturating_sub(1)).copied().unwrap_or(text.len());
            text.floor_char_boundary(start + column as usize)
        };
        let mut code = Self { grammar, source: text.to_owned(), sites: Vec::new() };
        let mut open: Vec<usize> = Vec::new();
        for (index, &(start, end)) in program.statements.iter().enumerate() {
            let bytes = byte(start)..byte(end).max(byte(start));
            while open.pop_if(|outer| code.sites[*outer].bytes.end <= bytes.start).is_some() {}
            // A hand-made file may nest statements without end.
            open.truncate(puri_syntax::MAX_NESTING as usize);
            for &outer in &open {
                code.sites[outer].end = index + 1;
            }
            let statement =
                parsed.as_ref().map(|it| Statement::at(it, bytes.start, bytes.end)).unwrap_or_default();
            let has_word = |words| statement.expressions.iter().any(|it| holds_a_word(code.text(it), words));
            // `cin.tie(0)` names a stream without using it.
            let reads_input = !has_word("tie") && statement.expressions.iter().any(|it| code.reads_input(it));
            let takes = statement
                .walk()
                .any(|it| matches!(&it.form, Form::Call { name, .. } if is_among(TAKES, name)));
            let (prints, parent) = (has_word(PRINTS) && !has_word("tie"), open.last().copied());
            code.sites.push(Site {
                statement,
                bytes,
                line: start.0,
                parent,
                end: index + 1,
                reads_input,
                prints,
                takes,
            });
            open.push(index);
        }
        code
    }

    fn reads_input(&self, expression: &Expression) -> bool {
        let text = self.text(expression);
        let has_word = |words| holds_a_word(text, words);
        // `input` is also a common name for the lines that were read, and taking them apart is still reading.
        let parses_input = has_word("input inputs lines") && has_word("split shift slice Number parseInt");
        text.contains(".next()") || text.contains("input(") || has_word(READS) || parses_input
    }

    pub fn text(&self, expression: &Expression) -> &str {
        self.source.get(expression.bytes.clone()).unwrap_or_default()
    }

    /// A statement and those around it, innermost first, up to its function.
    pub fn around(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let outer = |&inner: &usize| {
            self.sites[inner].parent.filter(|_| self.sites[inner].statement.kind != StatementKind::Function)
        };
        std::iter::successors(Some(index).filter(|index| *index < self.sites.len()), outer)
    }

    /// A statement and those inside it.
    pub fn within(&self, index: usize) -> &[Site] {
        &self.sites[index..self.sites[index].end]
    }

    pub fn loops_around(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        self.around(index).filter(|&outer| self.sites[outer].statement.is_loop())
    }

    /// A loop that only fills containers from the input.
    pub fn is_reading_loop(&self, index: usize) -> bool {
        let (inside, reads) =
            (self.within(index), |index| self.within(index).iter().any(|site| site.reads_input));
        let mut loops = (index..).zip(inside).filter(|(_, site)| site.statement.is_loop());
        // A loop that copies a line that was just read has one statement, or tests it for one.
        let is_copying = |inner: usize| inner != index && self.within(inner).len() <= 4;
        !inside.iter().any(|site| site.prints || site.table().is_some() || site.takes && !site.reads_input)
            && loops.all(|(inner, _)| reads(inner) || is_copying(inner))
    }

    /// Whether a statement is in a loop that takes from a stack or a queue.
    pub fn is_in_search(&self, index: usize) -> bool {
        self.loops_around(index)
            .any(|outer| self.within(outer).iter().any(|site| site.takes && !site.reads_input))
    }
}

impl Site {
    /// The container of which it computes one element from others.
    pub fn table(&self) -> Option<&str> {
        self.statement.expressions.iter().find_map(|expression| {
            let Form::Assign { target, value, .. } = &expression.form else { return None };
            let (name, _) = target.indexing().filter(|(_, keys)| !keys.is_empty())?;
            let mut read = value.walk().into_iter().filter_map(Expression::indexing);
            read.any(|(other, keys)| other == name && !keys.is_empty()).then_some(name)
        })
    }
}
