//! The head of a loop or a branch, in words.

use puri_base::{Message, msg};

use super::action::is_mark;
use super::{Place, quote};
use crate::program::text::{
    base, inside, is_element, is_name, mentions, split_outside_brackets, without_spaces,
};
use crate::program::{Container, Program, Statement, StatementKind as Kind, Turns, every};

const LONGEST_CONDITION: usize = 70;

/// With the statements that it governs. Loops or conditions that hold only one another share a head.
pub fn head<'a>(program: &Program, statement: &'a Statement, place: Place) -> (String, &'a [Statement]) {
    let (mut nest, mut body) = (vec![statement], &statement.body[..]);
    while let [only] = body
        && (statement.is_branch() && only.kind == Kind::If || is_counted(statement) && is_counted(only))
    {
        nest.push(only);
        body = &only.body;
    }
    // This `break` only ends its case.
    if let (Kind::Other, [rest @ .., last]) = (statement.kind, body)
        && last.kind == Kind::Break
        && statement.text != "else"
    {
        body = rest;
    }
    let words = match statement.kind {
        Kind::If => msg!("step-if", condition = condition(&nest, place)),
        Kind::ElseIf => msg!("step-else-if", condition = condition(&nest, place)),
        Kind::Else => msg!("step-else"),
        Kind::Other if statement.text == "else" => msg!("step-unbroken"),
        Kind::Other => {
            msg!("step-case", code = quote(statement.text.split("->").next().unwrap_or_default().trim()))
        }
        Kind::While => repeat(program, statement),
        _ if nest.len() > 1 => {
            let variables = nest.iter().filter_map(|it| it.turns.as_ref()).map(|it| quote(it.variable()));
            msg!("step-for-all", variables = variables.collect::<Vec<_>>().join(", "))
        }
        _ => turns(statement),
    };
    (words.to_string(), body)
}

/// A loop that counts down keeps its own head, since its direction is often the point.
fn is_counted(statement: &Statement) -> bool {
    let is_counter = matches!(&statement.turns, Some(Turns::Counted { variable, goes_down: false, .. }) if variable != "_");
    is_counter && statement.neighbours().is_empty()
}

fn repeat(program: &Program, statement: &Statement) -> Message {
    if let Some(drain) = program.drain(statement) {
        let id = match drain.container {
            Container::Queue => "step-drain-queue",
            Container::Stack => "step-drain-stack",
            Container::Heap => "step-drain-heap",
        };
        return msg!(id, name = quote(drain.name));
    }
    match &statement.writes[..] {
        [countdown] if countdown.operator == "-=" => msg!("step-times", count = quote(&countdown.target)),
        _ if ["true", "True", "1"].contains(&statement.text.as_str()) => msg!("step-forever"),
        _ => msg!("step-while", code = quote(&statement.text)),
    }
}

fn turns(statement: &Statement) -> Message {
    if !statement.neighbours().is_empty() {
        return msg!("step-neighbours");
    }
    let (variable, from, to, includes_end, goes_down) = match &statement.turns {
        None => return msg!("step-for", code = quote(&statement.text)),
        Some(Turns::Each { variable, collection }) => {
            return msg!("step-each", variable = quote(variable), collection = quote(collection));
        }
        Some(Turns::Counted { variable, from, to, includes_end, goes_down }) => {
            (variable, from, to, *includes_end, *goes_down)
        }
    };
    let is_used = every(&statement.body).any(|it| mentions(&it.text, variable));
    if from == "0" && !includes_end && (variable == "_" || !is_used) {
        return msg!("step-times", count = quote(to));
    }
    let last = if includes_end { to.clone() } else { last_before(to, goes_down) };
    let id = if goes_down { "step-count-down" } else { "step-count-up" };
    msg!(id, variable = quote(variable), first = quote(from), last = quote(&last))
}

/// The last value of a counter that stops short of `end`.
fn last_before(end: &str, goes_down: bool) -> String {
    let step = if goes_down { 1 } else { -1 };
    let tight = without_spaces(end);
    if let Ok(number) = tight.parse::<i32>() {
        return (i64::from(number) + step).to_string();
    }
    // These bind less tightly than the subtraction that is added.
    if end.contains(['<', '>', '&', '|', '^', '?']) || mentions(end, "if") {
        return format!("({end}) {} 1", if goes_down { '+' } else { '-' });
    }
    let constant =
        end.rfind(['+', '-']).and_then(|at| Some((at, without_spaces(&end[at..]).parse::<i32>().ok()?)));
    let (rest, constant) = constant.map_or((end, 0), |(at, constant)| (end[..at].trim_end(), constant));
    match i64::from(constant) + step {
        0 => rest.to_owned(),
        sum => format!("{rest} {} {}", if sum < 0 { '-' } else { '+' }, sum.abs()),
    }
}

/// The conditions of branches nested in one another, all of which must hold.
fn condition(nest: &[&Statement], place: Place) -> String {
    let split = |text, separators: [&str; 2]| -> Vec<&str> {
        let pieces = split_outside_brackets(text, separators[0]).into_iter();
        pieces.flat_map(|piece| split_outside_brackets(piece, separators[1])).collect()
    };
    let alternatives = split(&nest[0].text, [" or ", "||"]);
    let (terms, is_either) = if nest.len() == 1 && alternatives.len() > 1 {
        (alternatives, true)
    } else {
        let parts = nest.iter().flat_map(|it| match split(&it.text, [" or ", "||"])[..] {
            [whole] => split(whole, [" and ", "&&"]),
            _ => vec![it.text.as_str()],
        });
        (parts.collect(), false)
    };
    let edges: Vec<_> = terms.iter().filter(|term| is_bound(term, place)).collect();
    // One comparison alone could be about either side of an edge.
    let bounds = edges.iter().map(|term| term.matches(['<', '>']).count().max(1)).sum::<usize>();
    let (mut words, mut quoted) = (Vec::new(), 0);
    if bounds >= 2 {
        let is_negated = edges.iter().any(|term| mentions(term, "not") || term.starts_with("!("));
        let has_or = |term: &&&str| mentions(term, "or") || term.contains("||");
        let is_outside = is_either || is_negated != edges.iter().any(has_or);
        words.push(msg!(if is_outside { "when-outside" } else { "when-inside" }).to_string());
    }
    for term in terms.iter().filter(|term| bounds < 2 || !is_bound(term, place)) {
        let truth = is_name(term).then(|| msg!("when-true", name = quote(term)));
        words.push(visit(term).or(truth).map(|it| it.to_string()).unwrap_or_else(|| {
            quoted += term.chars().count();
            quote(inside(term, '(', ')').unwrap_or(term))
        }));
    }
    if quoted > LONGEST_CONDITION {
        return msg!("when-line", line = nest[0].line).to_string();
    }
    let id = if is_either { "when-either" } else { "when-both" };
    words
        .into_iter()
        .reduce(|first, second| msg!(id, first = first, second = second).to_string())
        .unwrap_or_default()
}

/// A comparison of a neighbour's coordinate with an edge.
fn is_bound(term: &str, place: Place) -> bool {
    let reads_cell = term.replace("[0]", "").contains('[');
    (term.contains(['<', '>']) || term.contains(" in range("))
        && !reads_cell
        && place.neighbours.iter().any(|name| mentions(term, name))
}

/// `visited[x]`, `not visited[x]` and their like.
fn visit(term: &str) -> Option<Message> {
    let term = inside(term, '(', ')').unwrap_or(term);
    let tight = without_spaces(term);
    let negated = ["==0", "==False", "==false", "===false"].iter().find_map(|end| tight.strip_suffix(end));
    let negated = negated.or(term.strip_prefix("not ")).or(term.strip_prefix('!'));
    let element = negated.unwrap_or(term).trim();
    let is_plain = is_element(element) && !element.contains(['=', '<', '>']);
    let id = if negated.is_some() { "when-unvisited" } else { "when-visited" };
    (is_plain && is_mark(base(element))).then(|| msg!(id))
}
