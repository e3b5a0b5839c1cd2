//! Gives each part of the data a place that holds it at every step shown, so that nothing jumps about.

use std::ops::RangeInclusive;

use puri_base::{Lang, msg};

use super::marks::{Key, Look};
use super::{GAP, INNER, PADDING, WIDTH, cells, graph, items};
use crate::Lesson;
use crate::picture::canvas::*;
use crate::picture::grid::{self, Table};
use crate::picture::{code, step};
use crate::scene::data::{Panel, Scalar, Shape};
use crate::scene::{Grid, Pending, Scene, Stage};

/// The sides of a cell to try, the largest first.
const CELL_SIDES: [f32; 5] = [46.0, 39.0, 33.0, 27.0, 22.0];
/// Cells shrink until the data is this tall at most. The code needs the least height.
const USUAL_HEIGHT: f32 = 430.0;
const LEAST_HEIGHT: f32 = 270.0;
/// The size of a cell is chosen on this many of an animation's steps.
const STEPS_TRIED: usize = 5;
const TITLE: f32 = 24.0;
const BETWEEN: Point = (28.0, 18.0);
const SCALAR_HEIGHT: f32 = 26.0;
const CALLS_SHOWN: usize = 5;
const BOARD_WINDOW: usize = 7;

/// What a part may use.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub width: f32,
    /// The side of a cell.
    pub cell: f32,
    pub lang: Lang,
}

impl Room {
    /// For the values in cells.
    pub fn pen(self) -> Pen {
        Pen::new((self.cell * 0.42).max(12.0).round(), INK).mono()
    }
}

/// What a part took.
pub(super) struct Drawn {
    pub width: f32,
    pub height: f32,
    /// False if smaller cells would show more of it.
    pub is_whole: bool,
}

impl Drawn {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, is_whole: true }
    }

    /// Adds a remark under a part that starts at this point.
    pub fn note(&mut self, canvas: &mut Canvas, (x, y): Point, text: &str) {
        let end = canvas.text((x, y + self.height + 12.0), Pen::new(12.0, MUTED), text);
        (self.width, self.height) = (self.width.max(end - x), self.height + 20.0);
    }
}

enum Part<'a> {
    Board(&'a Grid),
    Panel(&'a Panel),
    Calls(Pending),
}

/// What tells a part from step to step: its kind, its name, and how many before it have that name.
type Identity = (u8, String, usize);

pub(in crate::picture) struct Layout {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) sentence_lines: usize,
    pub(super) keys: Vec<Key>,
    pub(super) has_output: bool,
    room: Room,
    places: Vec<(Identity, Area)>,
    is_whole: bool,
}

impl Layout {
    pub fn new(lesson: &Lesson, steps: RangeInclusive<u128>) -> Self {
        let code = if lesson.listing.lines.is_empty() { 0.0 } else { code::folded_width(lesson) + GAP };
        let room = |cell| Room { width: INNER - code - 2.0 * PADDING, cell, lang: lesson.lang };
        let stride = (steps.clone().count() / STEPS_TRIED).max(1);
        let fits = |cell: &f32| {
            let tried = Self::holding(lesson, steps.clone().step_by(stride), room(*cell));
            tried.is_whole && tried.height <= USUAL_HEIGHT
        };
        let [larger @ .., smallest] = CELL_SIDES;
        let mut layout =
            Self::holding(lesson, steps.clone(), room(larger.into_iter().find(fits).unwrap_or(smallest)));
        // A short program is seen whole, and so never scrolls.
        let whole = code::folded_height(lesson).map(|height| height - 2.0 * PADDING);
        layout.height = layout.height.max(whole.filter(|height| *height <= USUAL_HEIGHT).unwrap_or(0.0));
        layout
    }

    fn holding(lesson: &Lesson, steps: impl Iterator<Item = u128>, room: Room) -> Self {
        let mut layout = Self {
            width: room.width,
            height: LEAST_HEIGHT,
            sentence_lines: 1,
            keys: Vec::new(),
            has_output: false,
            room,
            places: Vec::new(),
            is_whole: true,
        };
        let (mut replay, mut top) = (lesson.replay(), 0.0_f32);
        for number in steps {
            let (scene, mut scratch) = (replay.seek(number), Canvas::new(WIDTH, String::new()));
            layout.sentence_lines = layout.sentence_lines.max(step::sentence_lines(&scene, WIDTH));
            layout.has_output |= !scene.output.is_empty();
            top = top.max(scalars(&mut scratch, (0.0, 0.0), scalars_of(&scene), room));
            layout.keys.extend(scalars_of(&scene).iter().any(|it| it.is_written).then_some(Key::Written));
            for (identity, part) in parts(lesson, &scene) {
                layout.make_room(identity, &part.draw(&mut scratch, (0.0, 0.0), room));
                match part {
                    Part::Panel(panel) => layout.keys.extend(Key::all_in(panel)),
                    Part::Board(_) => layout.keys.extend([Key::Current, Key::Visited]),
                    Part::Calls(_) => {}
                }
            }
            layout.keys.sort_unstable();
            layout.keys.dedup();
        }
        layout.arrange(top);
        layout
    }

    fn make_room(&mut self, identity: Identity, drawn: &Drawn) {
        self.is_whole &= drawn.is_whole;
        let (width, height) = (drawn.width.ceil(), drawn.height.ceil());
        match self.places.iter_mut().find(|(known, _)| *known == identity) {
            Some((_, area)) => (area.width, area.height) = (area.width.max(width), area.height.max(height)),
            None => self.places.push((identity, Area::new(0.0, 0.0, width, height))),
        }
    }

    /// Each part in turn goes to the highest place in which it fits, beside or under an earlier one.
    fn arrange(&mut self, top: f32) {
        self.places.sort_by_key(|((kind, ..), _)| *kind);
        let mut taken: Vec<Area> = Vec::new();
        for (_, area) in &mut self.places {
            let lefts: Vec<f32> =
                [0.0].into_iter().chain(taken.iter().map(|it| it.right() + BETWEEN.0)).collect();
            let tops = [top].into_iter().chain(taken.iter().map(|it| it.bottom() + BETWEEN.1));
            let spots = tops.flat_map(|y| lefts.iter().map(move |x| (*x, y)));
            let is_free = |&(x, y): &Point| {
                let clears = |it: &Area| {
                    let is_beside = x >= it.right() + BETWEEN.0 || x + area.width + BETWEEN.0 <= it.x;
                    is_beside || y >= it.bottom() + BETWEEN.1 || y + area.height + BETWEEN.1 <= it.y
                };
                (x == 0.0 || x + area.width <= self.room.width) && taken.iter().all(clears)
            };
            (area.x, area.y) =
                spots.filter(is_free).min_by_key(|&(x, y)| (y as u32, x as u32)).unwrap_or_default();
            self.height = self.height.max(area.bottom());
            taken.push(*area);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, (x, y): Point, lesson: &Lesson, scene: &Scene<'_>) {
        scalars(canvas, (x, y), scalars_of(scene), self.room);
        for (identity, part) in parts(lesson, scene) {
            if let Some((_, area)) = self.places.iter().find(|(known, _)| *known == identity) {
                part.draw(canvas, (x + area.x, y + area.y), self.room);
            }
        }
    }
}

fn scalars_of<'a>(scene: &Scene<'a>) -> &'a [Scalar] {
    scene.stage.view().map_or(&[], |view| &view.variables)
}

fn parts<'a>(lesson: &Lesson, scene: &Scene<'a>) -> Vec<(Identity, Part<'a>)> {
    let mut parts = Vec::new();
    if let Stage::Grid(grid) = scene.stage {
        parts.push(((0, String::new(), 0), Part::Board(grid)));
    }
    let panels = scene.stage.view().map_or(&[][..], |view| &view.panels);
    for (index, panel) in panels.iter().enumerate() {
        let namesakes = panels[..index].iter().filter(|other| other.name == panel.name).count();
        // Grids come first, so that they stand side by side.
        let kind = if matches!(panel.shape, Shape::Grid | Shape::Table | Shape::Graph) { 1 } else { 2 };
        parts.push(((kind, panel.name.clone(), namesakes), Part::Panel(panel)));
    }
    let calls =
        scene.stack(lesson, CALLS_SHOWN).filter(|calls| calls.total > 0 && lesson.run.has_recursion());
    parts.extend(calls.map(|calls| ((3, String::new(), 0), Part::Calls(calls))));
    parts
}

/// `name = value` for each, on as many rows as they need. Gives the height that they take.
fn scalars(canvas: &mut Canvas, (x, y): Point, scalars: &[Scalar], room: Room) -> f32 {
    let (pen, mut across, mut down) = (Pen::new(14.0, INK).mono(), 0.0, 0.0);
    for scalar in scalars {
        let text = format!("{} = {}", scalar.name, scalar.value);
        let width = (pen.width(&text) + 16.0).min(room.width).ceil();
        if across + width > room.width {
            (across, down) = (0.0, down + SCALAR_HEIGHT + 5.0);
        }
        let look = Look { keys: Vec::from_iter(scalar.is_written.then_some(Key::Written)), is_faint: false };
        look.draw(canvas, Area::new(x + across, y + down, width, SCALAR_HEIGHT), 6.0, &text, pen.size);
        across += width + 5.0;
    }
    if scalars.is_empty() { 0.0 } else { down + SCALAR_HEIGHT + BETWEEN.1 }
}

impl Part<'_> {
    /// With its title.
    fn draw(&self, canvas: &mut Canvas, (x, y): Point, room: Room) -> Drawn {
        let (name, caption) = match self {
            Self::Board(_) => (String::new(), Some(msg!("label-board").text(room.lang))),
            // Its picture shows which end is which, so only what it is needs saying, if its name does not.
            Self::Panel(panel) => {
                let kind = panel.caption(room.lang).and_then(|it| it.split(',').next().map(str::to_owned));
                (panel.title(), kind.filter(|kind| *kind != panel.name))
            }
            Self::Calls(calls) => (String::new(), Some(msg!(calls.title).text(room.lang))),
        };
        let pen = Pen::new(15.0, INK).mono().bold();
        let mut end = canvas.text((x, y + 8.0), pen, &pen.fitted(&name, room.width - 150.0));
        if let Some(caption) = caption {
            end = canvas.text(
                (if name.is_empty() { x } else { end + 8.0 }, y + 8.0),
                Pen::new(13.0, MUTED),
                &caption,
            );
        }
        let at = (x, y + TITLE);
        let body = match self {
            Self::Board(state) => board(canvas, at, state, room),
            Self::Panel(panel) => container(canvas, at, panel, room),
            Self::Calls(calls) => items::calls(canvas, at, calls, room),
        };
        Drawn { width: body.width.max(end - x), height: TITLE + body.height, ..body }
    }
}

fn board(canvas: &mut Canvas, (x, y): Point, state: &Grid, room: Room) -> Drawn {
    let (window, cell) = (state.window(BOARD_WINDOW), room.cell.max(27.0));
    let side = Table::side(window[0].len(), cell);
    let table = Table::new(Area::new(x, y - 1.0, side, side), window, cell);
    table.rulers(canvas);
    for place in table.cells() {
        Look::on_board(state, place).draw(canvas, table.area(place), cell / 8.0, "", room.pen().size);
    }
    grid::jumps_and_numbers(canvas, &table, state, false);
    Drawn::new(side - 10.0, side - 6.0)
}

fn container(canvas: &mut Canvas, at: Point, panel: &Panel, room: Room) -> Drawn {
    let is_empty = panel.rows.iter().all(|row| row.cells.is_empty() && panel.shape != Shape::Graph);
    match panel.shape {
        Shape::Queue | Shape::Stack => items::line(canvas, at, panel, room),
        _ if is_empty => {
            let mut drawn = Drawn::new(0.0, 0.0);
            drawn.note(canvas, at, &msg!("label-empty").text(room.lang));
            drawn
        }
        Shape::Array | Shape::Grid | Shape::Table => cells::draw(canvas, at, panel, room),
        Shape::Heap => items::heap(canvas, at, panel, room),
        Shape::Set => items::set(canvas, at, panel, room),
        Shape::Map => items::entries(canvas, at, panel, room),
        Shape::Graph => {
            graph::draw(canvas, at, panel, room).unwrap_or_else(|| items::entries(canvas, at, panel, room))
        }
    }
}
