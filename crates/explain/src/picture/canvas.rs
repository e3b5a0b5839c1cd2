//! A list of shapes, which becomes SVG or pixels.

use super::font::{self, Glyph};
use crate::Prose;

/// `0xRRGGBB`.
pub(super) type Colour = u32;
pub(super) type Point = (f32, f32);

pub(super) const PAPER: Colour = 0xffffff;
pub(super) const PANEL: Colour = 0xf5f7fa;
pub(super) const RULE: Colour = 0xd5dbe3;
pub(super) const INK: Colour = 0x1c2430;
pub(super) const MUTED: Colour = 0x5d6878;
pub(super) const BLUE: Colour = 0x1f62d0;
pub(super) const PALE_BLUE: Colour = 0xdce9fd;
pub(super) const GREEN: Colour = 0x16794a;
pub(super) const PALE_GREEN: Colour = 0xd3f2df;
pub(super) const RED: Colour = 0xc62f3b;
pub(super) const PALE_RED: Colour = 0xfde1e2;
pub(super) const AMBER: Colour = 0xa35b00;
pub(super) const PALE_AMBER: Colour = 0xffe7ab;
pub(super) const PURPLE: Colour = 0x7a3fc4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub size: f32,
    pub colour: Colour,
    pub bold: bool,
    pub mono: bool,
}

impl Pen {
    pub fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, bold: false, mono: false }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn mono(self) -> Self {
        Self { mono: true, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        font::shape(text, self.mono).iter().map(|(_, width)| width * self.size).sum()
    }

    /// As much of the text as fits, ending in `…` if it was cut.
    pub fn fitted(self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut used = self.width("…");
        let fits = |character: &char| {
            used += self.width(character.encode_utf8(&mut [0; 4]));
            used <= room
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Box {
        area: Area,
        radius: f32,
        colour: Colour,
    },
    /// SVG path data, filled, or stroked with this width.
    Path {
        data: String,
        stroke: Option<f32>,
        colour: Colour,
    },
    /// Glyphs on one baseline, each with its distance in ems from the first.
    Text {
        at: Point,
        pen: Pen,
        glyphs: Vec<(Glyph, f32)>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Canvas {
    pub width: f32,
    pub height: f32,
    /// What the picture shows, for a reader who cannot see it.
    pub description: String,
    pub shapes: Vec<Shape>,
}

pub(super) fn rounded_path(Area { x, y, width, height }: Area, radius: f32) -> String {
    let r = radius.min(width / 2.0).min(height / 2.0);
    let (across, down) = (width - 2.0 * r, height - 2.0 * r);
    let corner = |dx: f32, dy: f32| format!("a{r:.1} {r:.1} 0 0 1 {:.1} {:.1}", dx * r, dy * r);
    let corners = [corner(1.0, 1.0), corner(-1.0, 1.0), corner(-1.0, -1.0), corner(1.0, -1.0)];
    let [a, b, c, d] = &corners;
    format!("M{:.1} {y:.1}h{across:.1}{a}v{down:.1}{b}h{:.1}{c}v{:.1}{d}Z", x + r, -across, -down)
}

/// The path data of straight lines from point to point.
fn through(points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    format!("M{}", points.join("L"))
}

impl Canvas {
    pub fn new(width: f32, description: String) -> Self {
        Self { width, height: 0.0, description, shapes: Vec::new() }
    }

    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0);
        self.shapes.push(Shape::Box { area, radius, colour });
    }

    /// A box with a border.
    pub fn framed(&mut self, area: Area, radius: f32, inside: Colour, (border, thickness): (Colour, f32)) {
        self.fill(area, radius, border);
        self.fill(area.inset(thickness), (radius - thickness).max(0.0), inside);
    }

    /// A curve that bends towards `via`, with an arrowhead.
    pub fn arrow(&mut self, [from, via, to]: [Point; 3], thickness: f32, colour: Colour) {
        let length = (to.0 - via.0).hypot(to.1 - via.1).max(0.01);
        let head = 3.0 + 2.5 * thickness;
        let (dx, dy) = ((to.0 - via.0) / length * head, (to.1 - via.1) / length * head);
        let neck = (to.0 - dx, to.1 - dy);
        self.curve([from, via, neck], thickness, colour);
        let (left, right) = ((neck.0 - dy / 2.0, neck.1 + dx / 2.0), (neck.0 + dy / 2.0, neck.1 - dx / 2.0));
        self.polygon(&[to, left, right], colour);
    }

    pub fn curve(&mut self, [from, via, to]: [Point; 3], thickness: f32, colour: Colour) {
        let data = format!("M{:.1} {:.1}Q{:.1} {:.1} {:.1} {:.1}", from.0, from.1, via.0, via.1, to.0, to.1);
        self.shapes.push(Shape::Path { data, stroke: Some(thickness), colour });
    }

    pub fn line(&mut self, points: &[Point], thickness: f32, colour: Colour) {
        self.shapes.push(Shape::Path { data: through(points), stroke: Some(thickness), colour });
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.shapes.push(Shape::Path { data: through(corners) + "Z", stroke: None, colour });
    }

    /// A dashed border, which cuts across the corners of a rounded box.
    pub fn dashed(&mut self, area: Area, radius: f32, colour: Colour) {
        const PITCH: f32 = 8.0;
        let cut = 0.6 * radius.min(area.height / 2.0);
        let (Area { x, y, .. }, right, bottom) = (area, area.right(), area.bottom());
        let corners = [
            (x + cut, y),
            (right - cut, y),
            (right, y + cut),
            (right, bottom - cut),
            (right - cut, bottom),
            (x + cut, bottom),
            (x, bottom - cut),
            (x, y + cut),
            (x + cut, y),
        ];
        let mut data = String::new();
        for side in corners.windows(2) {
            let (from, to) = (side[0], side[1]);
            let dashes = ((to.0 - from.0).hypot(to.1 - from.1) / PITCH).round();
            let at = |share: f32| {
                (from.0 + (to.0 - from.0) * share / dashes, from.1 + (to.1 - from.1) * share / dashes)
            };
            (0..dashes as u16)
                .for_each(|dash| data += &through(&[at(f32::from(dash) + 0.28), at(f32::from(dash) + 0.72)]));
        }
        self.shapes.push(Shape::Path { data, stroke: Some(2.0), colour });
    }

    pub fn cross(&mut self, (x, y): Point, arm: f32, colour: Colour) {
        let (left, right, top, bottom) = (x - arm, x + arm, y - arm, y + arm);
        let data =
            format!("M{left:.1} {top:.1}L{right:.1} {bottom:.1}M{right:.1} {top:.1}L{left:.1} {bottom:.1}");
        self.shapes.push(Shape::Path { data, stroke: Some(2.0), colour });
    }

    /// Writes from `x`, centred on the height `y`, and returns where the text ends.
    pub fn text(&mut self, (x, y): Point, pen: Pen, text: &str) -> f32 {
        let mut ems = 0.0;
        let place = |(glyph, width)| {
            ems += width;
            (glyph, ems - width)
        };
        let glyphs = font::shape(text, pen.mono).into_iter().map(place).collect();
        self.shapes.push(Shape::Text { at: (x, (y + 0.37 * pen.size).round()), pen, glyphs });
        x + ems * pen.size
    }

    pub fn centred(&mut self, (x, y): Point, pen: Pen, text: &str) {
        self.text((x - pen.width(text) / 2.0, y), pen, text);
    }

    /// Writes lines from [`wrap`] down from the top of `area`.
    pub fn paragraph(&mut self, area: Area, lines: &[Words]) {
        for (row, words) in lines.iter().enumerate() {
            let mut x = area.x;
            for (pen, word) in words {
                x = self.text((x, area.y + (row as f32 + 0.5) * LINE_HEIGHT), *pen, word);
            }
        }
    }
}

pub(super) const LINE_HEIGHT: f32 = 24.0;
pub(super) type Words = Vec<(Pen, String)>;

/// Breaks a paragraph at spaces into lines of at most `room`.
pub(super) fn wrap(prose: &Prose, pen: Pen, room: f32) -> Vec<Words> {
    // A group is what lies between two spaces, and may be partly code.
    let (mut groups, mut group) = (Vec::new(), Words::new());
    for span in prose.spans() {
        let pen = if span.is_code { Pen { colour: BLUE, ..pen.mono() } } else { pen };
        let is_whole = span.is_code && pen.width(&span.text) < room / 2.0;
        let words: Vec<&str> =
            if is_whole { vec![&span.text] } else { crate::prose::words(&span.text).collect() };
        for word in words {
            // Between pieces of code, whose own spaces are wide, an arrow needs wider ones too.
            let word = if word == "→ " && span.text == " → " { " →  " } else { word };
            group.push((pen, pen.fitted(word, room)));
            if word.ends_with(' ') {
                groups.push(std::mem::take(&mut group));
            }
        }
    }
    groups.push(group);
    let (mut lines, mut line, mut used) = (Vec::new(), Words::new(), 0.0);
    for group in groups {
        let width: f32 = group.iter().map(|(pen, word)| pen.width(word)).sum();
        if used > 0.0 && used + width > room {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        used += width;
        line.extend(group);
    }
    lines.push(line);
    lines
}
