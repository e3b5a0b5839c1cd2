//! The lesson on the Tower of Hanoi. Each kind of question adds its [variant](variants).

mod halving;
mod record;
mod sketch;
#[cfg(test)]
mod tests;
mod variants;

use puri_base::input::Reader;
use puri_base::{Error, Message, Result, msg};
use puri_explain::lesson::{
    Block, Content, FailedCase, Figure, Listing, Localizer, Section, SectionKind, Sketch,
};
use puri_explain::scene::{Moved, Pegs, Stage, disk_range};
use puri_explain::timeline::Timeline;
use puri_explain::{Prose, Subject, Teacher, grouped};
use puri_hanoi::methods;
use puri_problems::{Bounds, Method, Model};

use self::variants::{HanoiVariant, Play, table, tower_moves};
use super::judges::Kind;
use super::{Judge, Question};

/// The tallest tower that is run. A taller one gets its answer, and a run of a small one.
const MAX_DISKS: u32 = 100;
/// A longer list of moves is not worth writing out just to quote its ends.
const MAX_QUOTED_DISKS: u32 = 10;

impl Teacher for Judge {
    fn cases(&self, reader: &mut Reader) -> Result<Vec<String>> {
        Ok(self.read(reader, Bounds::Puri)?.into_iter().map(|case| self.input_for(&[case])).collect())
    }

    fn taught_example(&self) -> usize {
        // The first asks for the middle move, which is found without any halving.
        usize::from(self.kind == Kind::NthMove)
    }

    fn teach(&self, subject: &Subject, method: Option<Method>) -> Result<Content> {
        let questions = self.parse(&subject.input, Bounds::Puri)?;
        let output = match questions[0] {
            Question::Moves { disks } if disks > MAX_QUOTED_DISKS => None,
            _ => self.output_for(&questions).ok(),
        };
        content(self, subject, &questions[0], method.unwrap_or(Method::Recursive), output)
    }

    fn stage(&self, input: &str) -> Option<Stage> {
        match *self.parse(input, Bounds::Puri).ok()?.first()? {
            Question::Moves { disks } if disks <= MAX_DISKS => Some(Stage::Pegs(Pegs::tower(disks, 3))),
            _ => None,
        }
    }

    fn sketch(&self, case: &FailedCase) -> Option<Sketch> {
        sketch::draw(self, case)
    }

    fn questions(&self) -> Vec<Message> {
        vec![msg!("ask-hanoi-smaller"), msg!("ask-hanoi-count")]
    }
}

fn content(
    judge: &Judge,
    subject: &Subject,
    question: &Question,
    method: Method,
    output: Option<String>,
) -> Result<Content> {
    let say = Localizer(subject.lang);
    let HanoiVariant { input, rules, section, play, note, focus_move, overview, answer, cost, traps } =
        variants::of(question, judge.output, say);
    ensure_fits(&play, method)?;
    let (run, start, listing) = perform(&play, method, say);
    let disks = start.disks;
    let parts = three_parts(disks, say);
    let mut code = vec![Block::Code, say.text(msg!(format!("hanoi-code-{}", method.name())))];
    code.push(say.text(msg!("hanoi-exit")));
    let mut sections = vec![
        say.section(SectionKind::Rules, vec![say.text(rules), say.bullets([msg!("hanoi-rules")])]),
        idea(disks, parts.clone(), say),
    ];
    sections.extend(section);
    sections.push(say.section(SectionKind::Code, code));
    let focus = focus_move.and_then(|number| run.step_of_move(number));
    let mut shown = Vec::from_iter(note.map(|note| say.text(note)));
    shown.push(Block::Run);
    if let Some(step) = focus {
        shown.extend([say.text(msg!("hanoi-asked-step")), Block::Step(step)]);
    }
    let memory = say.text(msg!(format!("hanoi-memory-{}", method.name())));
    let mut costs = vec![say.text(msg!("hanoi-cost")), doubling(disks, say), memory];
    costs.extend(cost.map(|cost| say.text(cost)));
    sections.extend([
        say.section(SectionKind::Run, shown),
        subject.answer_section(vec![say.text(answer)], output),
        say.section(SectionKind::Cost, costs),
        say.section(SectionKind::Traps, vec![say.bullets(traps)]),
    ]);
    // The other methods are offered only where each of them can be run on this input.
    if ensure_fits(&play, Method::Binary).is_ok() {
        let others = vec![say.text(msg!("hanoi-methods-intro")), say.bullets([msg!("hanoi-methods")])];
        sections.push(say.section(SectionKind::Methods, others));
    }
    Ok(Content {
        input,
        method,
        is_editable: matches!(question, Question::Moves { .. }),
        sections,
        listing,
        run,
        start: Stage::Pegs(start),
        focus,
        overview: if overview.is_empty() { parts } else { overview },
    })
}

/// Only recursion can do more than take a tower from peg 1 to peg 3.
fn ensure_fits(play: &Play, method: Method) -> Result<()> {
    let message = match (method, play) {
        (Method::Recursive, _) | (Method::Stack, Play::Tower { end: 3, .. }) => return Ok(()),
        (_, Play::Tower { end: 3, disks: ..=methods::MAX_DISKS }) => return Ok(()),
        (_, Play::Tower { end: 3, .. }) => msg!("method-too-tall", limit = methods::MAX_DISKS),
        _ => msg!("method-needs-classic"),
    };
    Err(Error::input(message.with("method", method.name())).help(msg!("use-recursive")))
}

/// The run, the pegs before it, and its pseudo code.
fn perform(play: &Play, method: Method, say: Localizer) -> (Timeline, Pegs, Listing) {
    match *play {
        Play::Tower { disks, end } => {
            let listing = if method == Method::Recursive {
                say.listing(&[msg!("pseudo-hanoi")], Some(format!("hanoi(N, 1, {}, {end})", 5 - end)))
            } else {
                say.listing(&[msg!(format!("pseudo-{}", method.name()))], None)
            };
            (record::whole_tower(method, disks, [1, 5 - end, end]), Pegs::tower(disks, 3), listing)
        }
        Play::Gather { ref state, end } => {
            let listing = say
                .listing(&[msg!("pseudo-hanoi"), msg!("pseudo-gather")], Some(format!("gather(N, {end})")));
            (record::gather(state, end), Pegs::scattered(state), listing)
        }
        Play::Spread { disks, pegs } => {
            // With disks parked, `n` is no longer the number of the disk that moves.
            let pieces = [msg!("pseudo-hanoi-top"), msg!("pseudo-spread")];
            let listing = say.listing(&pieces, Some(format!("spread(N, 1, {pegs}, {pegs})")));
            (record::many_pegs(disks, pegs), Pegs::tower(disks, pegs), listing)
        }
    }
}

fn idea(disks: u32, figures: Vec<Figure>, say: Localizer) -> Section {
    let n = figure_size(disks);
    let row = |when, n: u32, [start, center, end]: [u32; 3]| {
        let call = Prose::code(&format!("hanoi({n}, {start}, {center}, {end})"));
        let pegs = [start, center, end].map(|peg| Prose::literal(&peg.to_string()));
        [say.prose(when), call].into_iter().chain(pegs).collect()
    };
    let roles = vec![
        row(msg!("roles-whole"), n, [1, 2, 3]),
        row(msg!("roles-first"), n - 1, [1, 3, 2]),
        row(msg!("roles-second"), n - 1, [2, 1, 3]),
    ];
    let head = ["head-job", "head-call", "head-start", "head-center", "head-end"].map(|id| msg!(id));
    let mut blocks = vec![say.text(msg!("hanoi-idea"))];
    if n != disks {
        blocks.push(say.text(msg!("hanoi-idea-example", n = n)));
    }
    blocks.extend([
        Block::Figures(figures),
        say.text(msg!("hanoi-why-recursion")),
        say.text(msg!("hanoi-roles")),
        say.table(head, roles),
    ]);
    say.section(SectionKind::Idea, blocks)
}

/// One disk has no three parts to show.
fn figure_size(disks: u32) -> u32 {
    if disks < 2 { 3 } else { disks }
}

/// The tower before its three parts, and after each.
fn three_parts(disks: u32, say: Localizer) -> Vec<Figure> {
    let n = figure_size(disks);
    let smaller: Vec<u32> = (1..n).rev().collect();
    let all = [&[n], &smaller[..]].concat();
    let figure = |id, stacks: [&[u32]; 3], active, moved: Option<(u32, u32, u32)>| {
        let moved = moved.map(|(disk, from, to)| Moved { disk, from, to, foul: None });
        let stacks = stacks.map(<[u32]>::to_vec).into();
        let caption = msg!(id, all = disk_range(1, n), smaller = disk_range(1, n - 1), big = n);
        say.figure(caption, Stage::Pegs(Pegs { stacks, disks: n, moved, roles: Some([1, 2, 3]), active }))
    };
    vec![
        figure("figure-before", [&all, &[], &[]], None, None),
        figure("figure-first", [&[n], &smaller, &[]], Some(1..=n - 1), Some((n - 1, 1, 2))),
        figure("figure-middle", [&[], &smaller, &[n]], Some(n..=n), Some((n, 1, 3))),
        figure("figure-second", [&[], &[], &all], Some(1..=n - 1), Some((n - 1, 2, 3))),
    ]
}

/// T(N) for the first few N, and for this one.
fn doubling(disks: u32, say: Localizer) -> Block {
    let row = |&n: &u32| {
        let working = match n {
            1 => "1".to_owned(),
            2..=20 => format!("2 × {} + 1", grouped(tower_moves(n - 1))),
            _ => format!("2 × T({}) + 1", n - 1),
        };
        [n.to_string(), working, grouped(tower_moves(n))]
    };
    let sizes: Vec<u32> = (1..=4).chain((disks > 4).then_some(disks)).collect();
    table(["head-n", "head-working", "head-moves"], &sizes, row, say)
}
