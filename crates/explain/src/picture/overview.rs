//! The picture that sums a lesson up: its figures, or a program's call tree.

use super::canvas::*;
use super::grid::{self, Table};
use super::{MARGIN, WIDTH, header, pegs};
use crate::Lesson;
use crate::lesson::{Block, Figure, SectionKind};
use crate::scene::{Grid, Stage};
use crate::text::transcript;

const GAP: f32 = 14.0;
/// A wider board takes the whole picture.
const PAIRED_BOARD: usize = 16;
const TREE_ROWS: usize = 32;

pub(super) fn figures(lesson: &Lesson) -> Canvas {
    let captions: Vec<_> = lesson.overview.iter().map(|figure| figure.caption.to_string()).collect();
    let mut canvas = Canvas::new(WIDTH, format!("{}. {}", lesson.title, captions.join(" ")));
    let mut y = header(&mut canvas, lesson);
    let (figures, across, height) = match (&lesson.start, &lesson.overview[..]) {
        (Stage::Grid(state), [.., last]) if state.size() > PAIRED_BOARD => {
            (std::slice::from_ref(last), 1, WIDTH - 2.0 * MARGIN + 36.0)
        }
        (Stage::Grid(state), all) => (all, 2, if state.size() <= 4 { 300.0 } else { 420.0 }),
        (Stage::Pegs(state), all) => {
            (all, all.len().min(2), (130.0 + 24.0 * state.disks.max(3) as f32).min(320.0))
        }
        (_, all) => (all, 1, 0.0),
    };
    let width = (WIDTH - 2.0 * MARGIN + GAP) / across as f32 - GAP;
    for row in figures.chunks(across) {
        let captions: Vec<_> =
            row.iter().map(|figure| wrap(&figure.caption, Pen::new(15.0, INK), width - 28.0)).collect();
        let caption_height = captions.iter().map(Vec::len).max().unwrap_or(0) as f32 * LINE_HEIGHT + 12.0;
        for (column, (figure, caption)) in row.iter().zip(&captions).enumerate() {
            let card = Area::new(MARGIN + column as f32 * (width + GAP), y, width, height + caption_height);
            canvas.fill(card, 10.0, PANEL);
            canvas.paragraph(Area { x: card.x + 14.0, ..card.inset(10.0) }, caption);
            stage(&mut canvas, Area { y: y + caption_height, height, ..card }, figure);
        }
        y += height + caption_height + GAP;
    }
    if let Some(Figure { stage: Stage::Grid(state), .. }) = figures.last() {
        y = legend(&mut canvas, y, lesson, state) + GAP;
    }
    if let Some(Block::Text(answer)) = lesson.blocks_of(SectionKind::Answer).next() {
        let lines = wrap(answer, Pen::new(16.0, INK), WIDTH - 2.0 * MARGIN - 28.0);
        let card = Area::new(MARGIN, y, WIDTH - 2.0 * MARGIN, lines.len() as f32 * LINE_HEIGHT + 20.0);
        canvas.fill(card, 10.0, PALE_BLUE);
        canvas.paragraph(Area { x: card.x + 14.0, ..card.inset(10.0) }, &lines);
        y += card.height + GAP;
    }
    canvas.height = y - GAP + MARGIN;
    canvas
}

/// Says what the colours of a board mean, and returns where it ends.
fn legend(canvas: &mut Canvas, top: f32, lesson: &Lesson, state: &Grid) -> f32 {
    let mut keys = vec![(PAPER, PURPLE, "label-goal")];
    if state.ways.is_none() && !state.route.is_empty() {
        keys.push((PALE_GREEN, GREEN, "label-route"));
    } else {
        keys.push((PALE_BLUE, PALE_BLUE, "label-reachable"));
        if state.ways.is_none() {
            keys.push((PALE_RED, RED, "label-dead-end"));
        }
    }
    let mut x = MARGIN + 14.0;
    for (inside, border, id) in keys {
        canvas.framed(Area::new(x, top, 16.0, 16.0), 4.0, inside, (border, 1.5));
        x = canvas.text((x + 22.0, top + 8.0), Pen::new(13.0, MUTED), &lesson.word(id)) + 20.0;
    }
    top + 16.0
}

fn stage(canvas: &mut Canvas, area: Area, figure: &Figure) {
    match &figure.stage {
        Stage::Empty | Stage::Data(_) => {}
        Stage::Pegs(state) => {
            let inner = Area::new(area.x + 20.0, area.y, area.width - 40.0, area.height - 10.0);
            pegs::draw(canvas, inner, state, None)
        }
        Stage::Grid(state) => {
            let wider = Area { width: area.width + 24.0, x: area.x - 8.0, ..area };
            let table = Table::new(wider, state.window(state.size()), 80.0);
            if state.ways.is_some() {
                grid::marks(canvas, &table, state)
            } else {
                grid::board(canvas, &table, state, true)
            }
        }
    }
}

pub(super) fn call_tree(lesson: &Lesson) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, format!("{}. {}", lesson.title, lesson.word("label-tree")));
    let top = header(&mut canvas, lesson);
    let rows = lesson.run.outline(TREE_ROWS);
    let card = Area::new(MARGIN, top, WIDTH - 2.0 * MARGIN, rows.len() as f32 * LINE_HEIGHT + 20.0);
    canvas.fill(card, 10.0, PANEL);
    let place = |index: usize| {
        (card.x + 16.0 + 26.0 * rows[index].depth as f32, card.y + 10.0 + (index as f32 + 0.5) * LINE_HEIGHT)
    };
    for (index, row) in rows.iter().enumerate() {
        let (x, y) = place(index);
        if let Some(parent) = rows[..index].iter().rposition(|above| above.depth < row.depth) {
            let data = format!("M{} {}V{y}H{}", x - 19.0, place(parent).1 + 11.0, x - 6.0);
            canvas.shapes.push(Shape::Path { data, stroke: Some(1.5), colour: RULE });
        }
        let ((text, note), pen) = (transcript::row_text(lesson, &row.kind), Pen::new(15.0, INK).mono());
        let x = canvas.text((x, y), pen, &pen.fitted(&text, card.right() - x - 200.0)) + 10.0;
        let pen = Pen::new(13.0, AMBER);
        canvas.text((x, y), pen, &pen.fitted(&note, card.right() - x - 10.0));
    }
    canvas.height = card.bottom() + MARGIN;
    canvas
}
