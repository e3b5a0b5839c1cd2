//! The lesson on jump boards, with a section of its own where routes are counted.

mod record;

use puri_base::input::Reader;
use puri_base::{Error, Message, Result, msg};
use puri_explain::lesson::{Block, Content, FailedCase, Figure, Localizer, SectionKind, Sketch};
use puri_explain::scene::{Container, Grid, Stage, cell_name, spot};
use puri_explain::{Prose, Subject, Teacher, count, text};
use puri_jump::{Cell, UBig};
use puri_problems::{Bounds, Method, Model};

use super::{Judge, Question};

/// The widest board that is taught or drawn.
pub(super) const MAX_BOARD: usize = 128;
/// A wider board does not fit a terminal.
const MAX_SKETCHED_BOARD: usize = 10;
/// A longer list of reachable cells is left to the picture.
const MAX_LISTED_CELLS: usize = 40;
/// How many cells at each end of a long route are named.
const ROUTE_ENDS: usize = 6;

impl Teacher for Judge {
    fn cases(&self, reader: &mut Reader) -> Result<Vec<String>> {
        Ok(self.read(reader, Bounds::Puri)?.into_iter().map(|case| self.input_for(&[case])).collect())
    }

    fn teach(&self, subject: &Subject, method: Option<Method>) -> Result<Content> {
        content(self, subject, &self.parse(&subject.input, Bounds::Puri)?[0], method)
    }

    fn stage(&self, input: &str) -> Option<Stage> {
        let Question { board, .. } = self.parse(input, Bounds::Puri).ok()?.into_iter().next()?;
        (board.size() <= MAX_BOARD).then(|| Stage::Grid(Grid::new(board, self.goal_is_minus_one).into()))
    }

    fn sketch(&self, case: &FailedCase) -> Option<Sketch> {
        let [Question { board, .. }] = self.parse(case.input, Bounds::Judge).ok()?.try_into().ok()?;
        if board.size() > MAX_SKETCHED_BOARD {
            return None;
        }
        let explored = explore(Grid::new(board, self.goal_is_minus_one), false);
        let title = if explored.has_won() { msg!("check-route") } else { msg!("check-no-route") };
        Some(Sketch { title, remark: None, drawing: text::board(&explored) })
    }

    fn questions(&self) -> Vec<Message> {
        vec![msg!("ask-jump-rule"), msg!("ask-jump-zero")]
    }
}

fn content(judge: &Judge, subject: &Subject, question: &Question, method: Option<Method>) -> Result<Content> {
    let (board, counts, say) = (&question.board, question.counts, Localizer(subject.lang));
    // A search with a visited array cannot count.
    let method = method.unwrap_or(if counts { Method::Dp } else { Method::Dfs });
    let size = board.size();
    if size > MAX_BOARD {
        return Err(Error::input(msg!("board-too-large", size = size, limit = MAX_BOARD))
            .help(msg!("board-too-large-help")));
    }
    let blank = Grid::new(board.clone(), judge.goal_is_minus_one);
    let explored = explore(blank.clone(), counts);
    let (outcome, answer) = outcome(&explored, say);
    let mut first = blank.clone();
    first.current = Some((0, 0));
    let first = say.figure(msg!("figure-board", number = blank.label((0, 0))), Stage::Grid(first.into()));

    let task = if counts { "routes-task" } else { "reach-task" };
    let rules = vec![
        say.text(msg!(task, size = size, goal = cell_name(spot(board.goal())))),
        say.bullets([msg!("jump-rules")]),
        Block::Figures(vec![first.clone()]),
    ];
    let name = method.name();
    let mut idea = vec![say.text(msg!("jump-idea")), say.text(msg!(format!("jump-idea-{name}")))];
    idea.push(say.text(msg!("jump-why-visited")));
    let mut sections = vec![say.section(SectionKind::Rules, rules), say.section(SectionKind::Idea, idea)];
    if counts {
        let mut blocks = vec![say.text(msg!("routes-idea"))];
        if method != Method::Dp {
            blocks.push(say.text(msg!("routes-use-dp")));
        }
        sections.push(say.titled(SectionKind::Twist, msg!("routes-title"), blocks));
    }
    let counts_in_run = counts && method == Method::Dp;
    let (code, code_note) = match method {
        _ if counts_in_run => ("pseudo-routes".to_owned(), "jump-code-routes"),
        Method::Dp => ("pseudo-dp".to_owned(), "jump-code-dp"),
        _ => (format!("pseudo-jump-{name}"), "jump-not-visited"),
    };
    let mut code_notes = vec![Block::Code, say.text(msg!(code_note))];
    if method == Method::Dfs {
        code_notes.push(say.text(msg!("jump-start-unmarked")));
    }
    let traps = counts.then(|| msg!("routes-traps")).into_iter().chain([msg!("jump-traps")]);
    let reachable = explored.seen.iter().filter(|&&seen| seen).count();
    let cost = msg!("jump-cost", cells = count(size * size), reachable = count(reachable));
    let others = vec![say.text(msg!("jump-methods-intro")), say.bullets([msg!("jump-methods")])];
    sections.extend([
        say.section(SectionKind::Code, code_notes),
        say.section(SectionKind::Run, vec![Block::Run]),
        subject.answer_section(answer, judge.output_for(std::slice::from_ref(question)).ok()),
        say.section(SectionKind::Cost, vec![say.text(cost)]),
        say.section(SectionKind::Traps, vec![say.bullets(traps)]),
        say.section(SectionKind::Methods, others),
    ]);
    Ok(Content {
        input: msg!("input-board", size = size),
        method,
        is_editable: !counts,
        sections,
        listing: say.listing(&[msg!(code)], (method == Method::Recursive).then(|| "search(0, 0)".to_owned())),
        run: record::search(method, board),
        start: Stage::Grid(prepared(blank, method, counts_in_run).into()),
        focus: None,
        overview: vec![first, outcome],
    })
}

/// The board as a method sets it up before its first step.
fn prepared(mut grid: Grid, method: Method, counts: bool) -> Grid {
    grid.container = Container::of(method);
    if grid.container != Container::None {
        grid.waiting.push_back((0, 0));
    }
    grid.marked[0] = matches!(method, Method::Bfs | Method::Dp);
    grid.is_table = method == Method::Dp;
    if counts {
        let mut ways = vec![UBig::ZERO; grid.marked.len()];
        ways[0] = UBig::ONE;
        grid.ways = Some(ways);
    }
    grid
}

/// The board with every reachable cell seen, and a shortest route if there is one.
fn explore(grid: Grid, counts: bool) -> Grid {
    let mut grid = prepared(grid, Method::Dp, counts);
    for event in record::search(Method::Dp, &grid.board).events() {
        grid.follow(&event.kind, Some(Method::Dp));
    }
    grid.route = if counts { Vec::new() } else { puri_jump::shortest_route(&grid.board).unwrap_or_default() };
    (grid.current, grid.jump) = (None, None);
    grid
}

fn outcome(explored: &Grid, say: Localizer) -> (Figure, Vec<Block>) {
    let goal = explored.index(explored.board.goal());
    let (caption, sentence) = match &explored.ways {
        Some(ways) => (msg!("figure-ways"), msg!("routes-answer", routes = count(&ways[goal]))),
        None if explored.has_won() => {
            let mut route: Vec<_> = explored.route.iter().map(|&cell| cell_name(spot(cell))).collect();
            let jumps = route.len() - 1;
            if jumps > 2 * ROUTE_ENDS {
                route.splice(ROUTE_ENDS..=jumps - ROUTE_ENDS, ["…".to_owned()]);
            }
            (msg!("figure-route"), msg!("reach-answer-yes", jumps = jumps, route = route.join(" → ")))
        }
        None => (msg!("figure-reachable"), msg!("reach-answer-no")),
    };
    let figure = say.figure(caption, Stage::Grid(explored.clone().into()));
    let mut blocks = vec![say.text(sentence), Block::Figures(vec![figure.clone()])];
    if !explored.has_won() {
        blocks.extend(dead_ends(explored, say));
    }
    (figure, blocks)
}

/// Why a board is lost: where each jump from each reachable cell lands.
fn dead_ends(grid: &Grid, say: Localizer) -> Vec<Block> {
    let cells = (0..grid.size()).flat_map(|row| (0..grid.size()).map(move |col| (row, col)));
    let reached: Vec<Cell> = cells.filter(|&cell| grid.seen[grid.index(cell)]).collect();
    let row = |&cell: &Cell| {
        let landing = |next: Cell| match next {
            _ if next == cell => say.prose(msg!("lands-in-place")),
            _ if grid.board.contains(next) => Prose::literal(&cell_name(spot(next))),
            _ => say.prose(msg!("lands-outside", cell = cell_name(spot(next)))),
        };
        let [down, right] = grid.board.jumps(cell).map(landing);
        let verdict = if grid.is_dead_end(cell) { say.prose(msg!("dead-end")) } else { Prose::default() };
        vec![Prose::literal(&cell_name(spot(cell))), Prose::literal(&grid.label(cell)), down, right, verdict]
    };
    let head = ["head-cell", "head-number", "head-down", "head-right", "head-so"].map(|id| msg!(id));
    if reached.len() <= MAX_LISTED_CELLS {
        return vec![say.table(head, reached.iter().map(row).collect())];
    }
    let ends: Vec<&Cell> = reached.iter().filter(|&&cell| grid.is_dead_end(cell)).collect();
    let listed = ends.len().min(MAX_LISTED_CELLS / 4);
    vec![
        say.text(msg!("many-dead-ends", reachable = count(reached.len()), ends = count(ends.len()))),
        say.table(head, ends[ends.len() - listed..].iter().copied().map(row).collect()),
    ]
}
