//! The conditions that end a program's recursion or search.

use puri_base::msg;
use puri_base::text::clipped;
use puri_explain::markdown::code;

use crate::markdown::bullets;
use crate::program::{Program, Statement, StatementKind as Kind, every};

const LONGEST_STATEMENT: usize = 90;
const MOST_EXITS: usize = 6;

fn quote(statement: &Statement) -> String {
    code(&clipped(&statement.text, LONGEST_STATEMENT))
}

/// Read from the text alone, so each says only what the code plainly does.
pub fn exits(program: &Program) -> Option<String> {
    let mut exits: Vec<String> =
        program.functions().filter(|it| it.is_recursive()).flat_map(base_cases).collect();
    if !program.has_recursion() {
        let loops = every(&program.outline).filter(|it| it.kind == Kind::While);
        exits.extend(loops.flat_map(|repeat| loop_exits(program, repeat)));
    }
    (!exits.is_empty()).then(|| bullets(exits.into_iter().take(MOST_EXITS)))
}

fn base_cases(function: &Statement) -> Vec<String> {
    let (body, name) = (&function.body[..], function.name());
    let first_call = body.iter().position(|it| it.calls_anywhere(name)).unwrap_or(0);
    let say = |id, guard: &Statement| {
        msg!(id, code = quote(guard), function = code(name), line = guard.line).to_string()
    };
    let branches = body[..first_call].iter().rev().take_while(|it| it.kind == Kind::ElseIf).count();
    let is_in_chain = matches!(body[first_call].kind, Kind::Else | Kind::ElseIf);
    let chain = if is_in_chain { first_call - branches - 1 } else { first_call };
    let stops = |&(index, guard): &(usize, &Statement)| {
        guard.is_branch() && (index >= chain || ends_in(guard, &[Kind::Return]))
    };
    let mut found: Vec<_> =
        body[..first_call].iter().enumerate().filter(stops).map(|(_, it)| say("exit-when", it)).collect();
    if body[first_call].kind == Kind::If && !body[first_call + 1..].iter().any(|it| it.calls_anywhere(name)) {
        found.push(say("exit-unless", &body[first_call]));
    }
    found
}

fn loop_exits(program: &Program, repeat: &Statement) -> Vec<String> {
    let say = |id, guard: &Statement| msg!(id, code = quote(guard), line = guard.line).to_string();
    let is_endless = ["true", "True", "1"].contains(&repeat.text.as_str());
    let leaves = repeat.body.iter().filter(|it| it.is_branch() && ends_in(it, &[Kind::Return, Kind::Break]));
    let own = match program.drain(repeat) {
        Some(drain) => Some(msg!("exit-loop-empty", name = code(drain.name), line = repeat.line).to_string()),
        None => (!is_endless).then(|| say("exit-loop-unless", repeat)),
    };
    own.into_iter().chain(leaves.map(|it| say("exit-loop-when", it))).collect()
}

fn ends_in(statement: &Statement, kinds: &[Kind]) -> bool {
    statement.body.last().is_some_and(|last| kinds.contains(&last.kind))
}

#[cfg(test)]
mod tests {
    use puri_run::{Language, Source};

    use super::*;

    fn of(python: &str) -> Program {
        Program::read(&Source::from_text("a.py", Language::Python, python))
    }

    fn exit(id: &str, condition: &str, line: u32) -> String {
        format!("- {}", msg!(id, code = code(condition), function = "`f`", line = line))
    }

    #[test]
    fn base_cases_are_found_in_each_usual_form() {
        let forms = [
            ("if a: print(a)\n if n == 1: return\n f(n - 1)", exit("exit-when", "n == 1", 3)),
            ("if n == 1: print(a)\n else: f(n - 1)", exit("exit-when", "n == 1", 2)),
            ("if n < 2: return 1\n return 2 * f(n - 1)", exit("exit-when", "n < 2", 2)),
            ("if n > 0:\n  f(n - 1)", exit("exit-unless", "n > 0", 2)),
            ("while True:\n  if n: break", exit("exit-loop-when", "n", 3)),
        ];
        for (body, expected) in forms {
            assert_eq!(exits(&of(&format!("def f(n):\n {body}\n"))), Some(expected), "{body}");
        }
    }

    #[test]
    fn no_exit_is_claimed_where_there_is_none() {
        for body in
            ["if n == 1: print(a)\n f(n - 1)", "if n: return\n half(n)\n a.f", "if n: f(1)\n else: f(2)"]
        {
            assert_eq!(exits(&of(&format!("def f(n):\n {body}\n"))), None, "{body}");
        }
    }
}
