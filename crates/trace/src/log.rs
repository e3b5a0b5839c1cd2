//! The log that every runtime writes, and its replay as steps.
//!
//! The log knows no language and no problem. It has one record a line, with tabs between fields:
//!
//! | Record | Meaning |
//! | --- | --- |
//! | `L12` | line 12 is about to run |
//! | `C3 a b` | function 3 is entered with these arguments |
//! | `R2 v` | the call at depth 2 returns, with this value if any |
//! | `U2` | an exception was caught at depth 2 |
//! | `V7 v` | operand 7, a key or a value of some access, was `v` |
//! | `O40` | 40 bytes have been printed so far |
//!
//! Values are short texts such as `3`, `"1 3\n"`, `[0, 1]` or `{x=0, y=1}`, with `…` for what is left
//! out.
//!
//! A copy that records data numbers statements in place of lines, and adds:
//!
//! | Record | Meaning |
//! | --- | --- |
//! | `T12` | the run is at statement 12 again: a loop turns, or a constructor or callback has ended |
//! | `S3 v [depth]` | variable 3 holds `v`, in the innermost call of its function or the call at `depth` |
//! | `N7 kind [type]` | object 7 is new and empty |
//! | `P7 at removed v…` | in object 7, `removed` items from index `at` give way to these |
//! | `W7 length` | object 7 has this many items, of which only the first are recorded |
//! | `X0` | comparing the data has taken too long, and the runtime ends the program |
//!
//! These values are whole: a number, `true`, `false`, `null`, a JSON string, `@7` for an object, `@7+2`
//! for a pointer into it, `(1,2)` for a tuple, `{"x":1}` for a struct, or `?"name"` for what is not data.
//! All that a statement changed is logged before the next `L`, `T`, `C` or `R`.
//!
//! A runtime ends the program when the log reaches `PURI_SIDE_FILE_BYTES`. The log comes from a
//! stranger's process, so a record that makes no sense is skipped.

use std::iter::Peekable;
use std::ops::Range;
use std::str::Split;

use crate::sites::Sites;

pub(crate) const FILE_NAME: &str = "puri-trace.log";
const MAX_OPERANDS: usize = 6;

/// A step's place in the run.
pub type Time = u32;

pub struct Log {
    pub records: String,
    pub sites: Sites,
    pub output: Vec<u8>,
    /// Whether `O` records count bytes of `output`. They do not where the output is a function's result.
    pub tracks_output: bool,
    /// Whether the run went on after the log was full.
    pub is_cut: bool,
}

pub struct Moment<'a> {
    pub at: Time,
    /// For a call, the caller's line.
    pub line: Option<u32>,
    /// For a line of a copy that records data, its statement.
    pub statement: Option<usize>,
    /// For a return, whether an exception ends the call.
    pub is_unwinding: bool,
    /// How many calls are open, the one that starts or ends here included.
    pub depth: usize,
    pub step: Step<'a>,
}

pub enum Step<'a> {
    Line,
    Call {
        function: usize,
        arguments: &'a str,
    },
    Return {
        function: usize,
        value: Option<&'a str>,
    },
    Output(Range<usize>),
    /// Keys, then values. Some are missing from the access that a crash interrupted.
    Access {
        site: usize,
        operands: [Option<&'a str>; MAX_OPERANDS],
    },
    /// A record of data, or a caught exception. It takes no time, and only [`Log::replay_with_state`] gives it.
    State {
        kind: char,
        number: usize,
        rest: &'a str,
    },
    /// After everything else.
    End,
}

impl Log {
    pub fn is_recursive(&self, function: usize) -> bool {
        self.sites.functions[function].calls_itself
    }

    pub fn replay(&self) -> Replay<'_> {
        Replay {
            log: self,
            records: self.records.split('\n').peekable(),
            frames: Vec::new(),
            line: None,
            unfinished: Vec::new(),
            printed: 0,
            at: 0,
            has_ended: false,
            gives_state: false,
        }
    }

    pub fn replay_with_state(&self) -> Replay<'_> {
        Replay { gives_state: true, ..self.replay() }
    }

    pub fn has_state(&self) -> bool {
        !self.sites.statements.is_empty()
    }

    /// When each of these bytes of the output, given in rising order, was printed.
    pub fn times_printed(&self, offsets: impl IntoIterator<Item = usize>) -> Vec<Time> {
        let (mut offsets, mut times) = (offsets.into_iter().peekable(), Vec::new());
        for Moment { at, step, .. } in self.replay() {
            let printed = match step {
                Step::Output(bytes) => bytes.end,
                Step::End => usize::MAX,
                _ => continue,
            };
            while offsets.next_if(|offset| *offset < printed).is_some() {
                times.push(at);
            }
            if offsets.peek().is_none() {
                break;
            }
        }
        times
    }
}

pub struct Replay<'a> {
    log: &'a Log,
    records: Peekable<Split<'a, char>>,
    /// The function of each open call, and its caller's line.
    frames: Vec<(usize, Option<u32>)>,
    line: Option<u32>,
    /// Accesses that wait for an operand, with their depth and site.
    unfinished: Vec<(usize, usize, [Option<&'a str>; MAX_OPERANDS])>,
    printed: usize,
    at: Time,
    has_ended: bool,
    gives_state: bool,
}

impl<'a> Iterator for Replay<'a> {
    type Item = Moment<'a>;

    fn next(&mut self) -> Option<Moment<'a>> {
        while let Some(record) = self.records.peek() {
            let (head, rest) =
                record.split_once('\t').map_or((*record, None), |(head, rest)| (head, Some(rest)));
            let parsed =
                head.split_at_checked(1).and_then(|(kind, number)| Some((kind, number.parse().ok()?)));
            // Calls that an exception went through end first.
            if matches!(parsed, Some(("R" | "U", depth)) if depth < self.frames.len()) {
                return self.leave(None).map(|moment| Moment { is_unwinding: true, ..moment });
            }
            self.records.next();
            if let Some(moment) = parsed.and_then(|(kind, number)| self.apply(kind, number, rest)) {
                return Some(moment);
            }
        }
        if let Some((_, site, operands)) = self.unfinished.pop() {
            self.unfinished.clear();
            return Some(self.access(site, operands));
        }
        if let Some(moment) = self.print(usize::MAX) {
            return Some(Moment { line: None, ..moment });
        }
        (!std::mem::replace(&mut self.has_ended, true)).then(|| self.moment(Step::End))
    }
}

impl<'a> Replay<'a> {
    fn apply(&mut self, kind: &str, number: usize, rest: Option<&'a str>) -> Option<Moment<'a>> {
        let depth = self.frames.len();
        match kind {
            "L" => {
                self.forget_accesses();
                if !self.log.has_state() {
                    self.line = u32::try_from(number).ok();
                    return Some(self.moment(Step::Line));
                }
                self.line = Some(self.log.sites.statements.get(number)?.start.0);
                Some(Moment { statement: Some(number), ..self.moment(Step::Line) })
            }
            "T" | "S" | "N" | "P" | "W" | "U" if self.gives_state => {
                let step = Step::State { kind: kind.chars().next()?, number, rest: rest.unwrap_or_default() };
                Some(Moment {
                    at: self.at,
                    line: self.line,
                    statement: None,
                    is_unwinding: false,
                    depth,
                    step,
                })
            }
            "C" => {
                let line = Some(self.log.sites.functions.get(number)?.line);
                self.frames.push((number, self.line));
                let moment =
                    self.moment(Step::Call { function: number, arguments: rest.unwrap_or_default() });
                self.line = line;
                Some(Moment { line: moment.line.or(line), ..moment })
            }
            "R" if number == depth => self.leave(rest),
            // One statement may print in pieces.
            "O" if self.log.tracks_output
                && !self.records.peek().is_some_and(|next| next.starts_with('O')) =>
            {
                self.print(number)
            }
            "V" => {
                let &(site, place) = self.log.sites.operands.get(number)?;
                let mut here = self.unfinished.iter().rev().take_while(|waiting| waiting.0 == depth);
                let index = match here.position(|waiting| waiting.1 == site) {
                    Some(from_end) => self.unfinished.len() - 1 - from_end,
                    None if place < MAX_OPERANDS => {
                        self.unfinished.push((depth, site, [None; MAX_OPERANDS]));
                        self.unfinished.len() - 1
                    }
                    None => return None,
                };
                let (access, operands) = (&self.log.sites.accesses[site], &mut self.unfinished[index].2);
                *operands.get_mut(place)? = rest;
                operands.iter().take(access.keys + access.values).all(Option::is_some).then_some(())?;
                let (_, _, operands) = self.unfinished.remove(index);
                Some(self.access(site, operands))
            }
            _ => None,
        }
    }

    fn leave(&mut self, value: Option<&'a str>) -> Option<Moment<'a>> {
        let &(function, callers_line) = self.frames.last()?;
        let moment = self.moment(Step::Return { function, value });
        self.forget_accesses();
        self.frames.pop();
        self.line = callers_line;
        Some(moment)
    }

    fn print(&mut self, total: usize) -> Option<Moment<'a>> {
        let output = &self.log.output;
        let mut end = total.min(output.len());
        while end > self.printed && output.get(end).is_some_and(|byte| byte & 0xC0 == 0x80) {
            end -= 1;
        }
        let bytes = Some(self.printed..end).filter(|bytes| !bytes.is_empty())?;
        self.printed = end;
        Some(self.moment(Step::Output(bytes)))
    }

    fn access(&mut self, site: usize, operands: [Option<&'a str>; MAX_OPERANDS]) -> Moment<'a> {
        Moment {
            line: Some(self.log.sites.accesses[site].line),
            ..self.moment(Step::Access { site, operands })
        }
    }

    fn forget_accesses(&mut self) {
        let depth = self.frames.len();
        while self.unfinished.pop_if(|waiting| waiting.0 >= depth).is_some() {}
    }

    fn moment(&mut self, step: Step<'a>) -> Moment<'a> {
        self.at += 1;
        Moment {
            at: self.at,
            line: self.line,
            statement: None,
            is_unwinding: false,
            depth: self.frames.len(),
            step,
        }
    }
}

/// The numbers and words in a logged value or a printed line. Field names and escapes are neither.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    std::iter::from_fn(move || {
        loop {
            let mut start = end + bytes[end..].iter().position(in_word)?;
            end = start + bytes[start..].iter().take_while(|byte| in_word(byte)).count();
            match bytes[..start] {
                [.., b'\\'] if bytes[start].is_ascii() => start += 1,
                [.., before, b'-'] if !in_word(&before) => start -= 1,
                [b'-'] => start -= 1,
                _ => {}
            }
            if start < end && bytes.get(end) != Some(&b'=') {
                return Some(&text[start..end]);
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sites::{AccessSite, Function};
    use puri_syntax::access::Action;

    fn log(records: &str) -> Log {
        let function = Function {
            name: "f".into(),
            parameters: Vec::new(),
            line: 1,
            calls_itself: true,
            statement: None,
        };
        let access = AccessSite {
            action: Action::Read,
            container: 0,
            keys: 1,
            values: 1,
            line: 2,
            in_loop: None,
            takes_newest: None,
        };
        let sites = Sites {
            functions: vec![function],
            accesses: vec![access],
            operands: vec![(0, 0), (0, 1)],
            containers: vec!["a".into()],
            ..Sites::default()
        };
        Log { records: records.into(), sites, output: "한글".into(), tracks_output: true, is_cut: false }
    }

    fn sketch(records: &str) -> String {
        let step = |moment: Moment| match moment.step {
            Step::Line => format!("L{}", moment.line.unwrap()),
            Step::Call { .. } => format!("call@{}", moment.line.unwrap()),
            Step::Return { value, .. } => format!("return{}", value.unwrap_or_default()),
            Step::Output(bytes) => format!("{bytes:?}"),
            Step::Access { operands, .. } => operands.into_iter().flatten().collect::<Vec<_>>().join(":"),
            Step::State { .. } => "state".into(),
            Step::End => "end".into(),
        };
        log(records).replay().map(step).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_exception_ends_the_calls_it_went_through() {
        assert_eq!(
            sketch("L9\nC0\nC0\nC0\nU1\nR1\t5"),
            "L9 call@9 call@1 call@1 return return return5 0..6 end"
        );
    }

    #[test]
    fn an_access_waits_across_a_call_to_itself() {
        assert_eq!(sketch("V0\ta\nC0\nV0\tb\nV1\tc\nR1\nV1\td\nV0\te"), "call@1 b:c return a:d e 0..6 end");
    }

    #[test]
    fn output_is_cut_between_characters() {
        assert_eq!(sketch("O1\nL1\nO4\nL2\nO99"), "L1 0..3 L2 3..6 end");
    }

    #[test]
    fn any_text_replays() {
        let pieces = ["L", "C", "R", "U", "V", "O", "0", "1", "9", "\t", "\n", "\n", "한", "-", "\\"];
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..2000 {
            let records: String = (0..60).map(|_| pieces[random.usize(..pieces.len())]).collect();
            assert!(matches!(log(&records).replay().last().unwrap().step, Step::End));
            assert!(tokens(&records).all(|token| !token.is_empty()));
        }
    }

    #[test]
    fn tokens_skip_names_and_escapes() {
        let found: Vec<_> = tokens(r#"{x1=-2, 행=3} "1 3\n2-1" A"#).collect();
        assert_eq!(found, ["-2", "3", "1", "3", "2", "1", "A"]);
    }
}
