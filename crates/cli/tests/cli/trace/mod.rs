//! Tests of `trace`.

mod agreement;
mod boards;
mod calls;
mod data;
mod debuggers;
mod limits;
mod native_states;
mod pictures;
mod programs;
mod runtimes;
mod shapes;
mod states;

use std::fs;

use puri_base::event::{Event, EventKind, Recording, Status};

use crate::support::{Finished, Saved, answer, assert_holds, puri, refusal, run};

/// A recording, with the questions that tests ask of one.
struct Trace(Recording);

impl Trace {
    fn of(command: &str, args: &[&str]) -> Self {
        let jsonl = answer(&[&[command, "--format", "jsonl"], args].concat(), "");
        let (recording, skipped) = Recording::parse("trace", &jsonl).unwrap();
        assert_eq!(skipped, 0);
        let trace = Self(recording);
        trace.assert_calls_nest();
        trace
    }

    fn new(args: &[&str]) -> Self {
        Self::of("trace", args)
    }

    fn assert_calls_nest(&self) {
        let mut open = Vec::new();
        for kind in self.kinds() {
            match kind {
                EventKind::Call { id, .. } => open.push(*id),
                EventKind::Return { id, .. } => assert_eq!(open.pop(), Some(*id)),
                EventKind::Move { call: Some(call), .. } => assert_eq!(open.last(), Some(call)),
                EventKind::Diverge { stack, .. } => assert_eq!(*stack, open),
                _ => {}
            }
        }
    }

    fn kinds(&self) -> impl Iterator<Item = &EventKind> {
        self.0.events.iter().map(|event| &event.kind)
    }

    fn output(&self) -> String {
        self.kinds()
            .filter_map(|kind| if let EventKind::Output { text } = kind { Some(&**text) } else { None })
            .collect()
    }

    fn moves(&self) -> Vec<(u32, u32, u32)> {
        let moves = self.kinds().filter_map(|kind| match *kind {
            EventKind::Move { disk, from, to, .. } => Some((disk, from, to)),
            _ => None,
        });
        moves.collect()
    }

    fn visits(&self) -> Vec<(i64, i64)> {
        let visits = self.kinds().filter_map(|kind| match *kind {
            EventKind::Visit { row, col } => Some((row, col)),
            _ => None,
        });
        visits.collect()
    }

    /// Each call as `name(a=1, b=2)`.
    fn calls(&self) -> Vec<String> {
        let calls = self.kinds().filter_map(|kind| {
            let EventKind::Call { function, args, .. } = kind else { return None };
            let args: Vec<_> = args.iter().map(|arg| format!("{}={}", arg.name, arg.value)).collect();
            Some(format!("{function}({})", args.join(", ")))
        });
        calls.collect()
    }

    fn line_of(&self, event: &Event) -> &str {
        let mut lines = self.0.header.source.as_ref().unwrap().text.lines();
        event.line.and_then(|line| lines.nth(line as usize - 1)).unwrap_or_default().trim()
    }

    /// The reason, and the text of its line.
    fn divergence(&self) -> Option<(&str, &str)> {
        let mut found = self.0.events.iter().filter_map(|event| match &event.kind {
            EventKind::Diverge { reason, .. } => Some((&**reason, self.line_of(event))),
            _ => None,
        });
        let first = found.next();
        assert_eq!(found.next(), None);
        first
    }

    fn notes(&self) -> Vec<&str> {
        self.0.header.notes.iter().map(|note| &*note.id).collect()
    }

    fn status(&self) -> Status {
        let Some(EventKind::End { status }) = self.kinds().last() else { panic!("no end") };
        *status
    }
}

impl Saved {
    fn trace(&self, args: &[&str]) -> Trace {
        let trace = Trace::new(&[&[self.path()], args].concat());
        assert_eq!(fs::read_dir(&self.0).unwrap().count(), 1, "something was written beside the source");
        trace
    }
}

fn finished(args: &[&str]) -> Finished {
    run(&mut puri(&[&["trace"], args].concat()), "")
}

#[test]
fn with_no_input_a_wrong_program_is_traced_on_its_smallest_counterexample() {
    let Finished { code, stdout, stderr } =
        finished(&["programs/boj-16173/no-backtracking.py", "--budget", "600"]);
    assert_eq!(code, 0, "{stderr}");
    assert!(stderr.contains("the smallest input found"), "{stderr}");
    let words = stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("leaves (0, 0) without trying the jump to (0, 1)"), "{stdout}");
}

#[test]
fn with_no_input_a_right_program_is_traced_on_the_sample() {
    let Finished { code, stdout, stderr } =
        finished(&["programs/boj-23250/right.py", "--budget", "1", "--format", "jsonl"]);
    assert!(code == 0 && stderr.contains("the problem's sample"), "{stderr}");
    assert!(stdout.contains(r#""input":"3 4\n""#) && !stdout.contains("diverge"), "{stdout}");
}

#[test]
fn a_forbidden_jump_is_blamed_even_where_the_answer_is_right() {
    let trace = Trace::new(&[
        "programs/boj-16173/at-most-jump.py",
        "--input",
        "3 2 0 2 0 0 0 0 0 -1",
        "--budget",
        "600",
    ]);
    assert_eq!(trace.output(), "HaruHaru\n");
    assert_eq!(trace.divergence(), Some(("forbidden-jump", "queue.append((nx, ny))")));
}

#[test]
fn any_other_program_gets_a_call_tree_with_values_and_repeats() {
    let sources = [
        (
            "fib.py",
            "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(int(input())))\n",
        ),
        (
            "fib.js",
            "const fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2)\nconsole.log(fib(+require('fs').readFileSync(0)))",
        ),
        (
            "fib.c",
            "#include <stdio.h>\nlong fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n\
             int main() { int n; scanf(\"%d\", &n); printf(\"%ld\\n\", fib(n)); }",
        ),
    ];
    for (name, text) in sources {
        let source = Saved::new(name, text);
        let trace = source.trace(&["--input", "3"]);
        assert_eq!(trace.0.header.problem, None);
        assert!(trace.calls().join(" ").ends_with("fib(n=3) fib(n=2) fib(n=1) fib(n=0) fib(n=1)"), "{name}");
        let values = trace.kinds().filter_map(|kind| {
            if let EventKind::Return { value, .. } = kind { value.as_deref() } else { None }
        });
        assert_eq!(values.collect::<String>(), "10112", "{name}");
        assert_eq!(trace.output(), "2\n", "{name}");
        assert_eq!(trace.divergence(), None);
    }
    let source = Saved::new(sources[0].0, sources[0].1);
    let text = answer(&["trace", source.path()], "5\r\n");
    assert!(text.to_lowercase().contains("repeated"), "{text}");
}

#[test]
fn a_described_problem_diverges_at_its_wrong_output() {
    let source = Saved::new("twice.py", "def twice(n):\n    return n * n\nprint(twice(int(input())))\n");
    let write = |name, text| fs::write(source.0.path().join(name), text).unwrap();
    write("right.py", "print(2 * int(input()))\n");
    write("problem.toml", "version = 1\nreference = \"right.py\"\ninput = \"n in 2..9\"\n");
    for args in [&[source.path(), "--budget", "600"][..], &[source.path(), "--input", "3"]] {
        let trace = Trace::new(args);
        assert_eq!((&*trace.0.header.input, trace.calls()), ("3\n", vec!["twice(n=3)".to_owned()]));
        assert_eq!(trace.divergence(), Some(("wrong-output", "print(twice(int(input())))")));
    }
}

#[test]
fn names_values_and_output_stay_text() {
    let text = "# </script><b>\x1b[31m\ndef 함수(글):\n    print(글)\n함수('</script>\x1b[2J```')\n";
    let source = Saved::new("내 풀이.py", text.replace('\n', "\r\n"));
    let trace = source.trace(&[]);
    assert_eq!(trace.0.header.source.as_ref().unwrap().text, text);
    assert_eq!(trace.calls(), [r"함수(글='</script>\x1b[2J```')"]);
    assert_eq!(trace.output(), "</script>\x1b[2J```\n");
    for format in ["text", "md", "html", "svg"] {
        let shown = answer(&["trace", source.path(), "--format", format], "");
        assert!(!shown.contains('\x1b'), "{format}");
        assert!(matches!(format, "text" | "md") || !shown.contains("</script><b>"), "{format}");
        assert!(format == "svg" || shown.contains("함수"), "{format}");
    }
}

#[test]
fn what_cannot_be_traced_is_refused_with_the_reason() {
    for (args, reason) in [
        (&["trace", "programs/cses-2165/right-bits.rs"][..], "Rust, which cannot be traced"),
        (&["trace", "programs/boj-11729/right.py", "--input", "23"], "the most is 22"),
        (&["trace", "programs/boj-11729/right.py", "--input", "x"], "--input:1:1"),
        (&["trace", "no-such-file.py"], "no-such-file.py"),
    ] {
        assert_holds(&refusal(args, ""), &[reason]);
    }
    let Finished { code, stdout, stderr } = finished(&["programs/boj-11729/syntax-error.py"]);
    assert!(code == 1 && stdout.is_empty() && stderr.contains("SyntaxError"), "{stderr}");
}
