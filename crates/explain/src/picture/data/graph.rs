//! An adjacency list as nodes and edges, in columns by their distance from the first node.

use std::f32::consts::TAU;

use puri_base::msg;

use super::layout::{Drawn, Room};
use super::marks::{Key, Look};
use crate::picture::canvas::*;
use crate::prose::count;
use crate::scene::data::Panel;

/// A larger graph is a tangle, and reads better as its lists.
const MAX_NODES: usize = 20;
const MAX_EDGES: usize = 48;
const MAX_IN_COLUMN: usize = 7;
/// Room at the sides for an edge that bends, and above for a loop.
const BORDER: f32 = 14.0;

struct Edge {
    from: usize,
    to: usize,
    /// What its item holds besides the node, such as a weight.
    label: String,
    key: Option<Key>,
    is_directed: bool,
}

/// `None` if it is too large, or has an edge to a node that has no list.
pub(super) fn draw(canvas: &mut Canvas, (x, y): Point, panel: &Panel, room: Room) -> Option<Drawn> {
    let edges = edges(panel).filter(|edges| edges.len() <= MAX_EDGES && panel.rows.len() <= MAX_NODES + 1)?;
    // Lists that count from 1 leave the first one empty.
    let is_spare = |node: usize| {
        let is_used = edges.iter().any(|edge| edge.from == node || edge.to == node);
        panel.rows[node].label == "0" && !is_used && Look::at(panel, node, None).keys.is_empty()
    };
    let nodes: Vec<usize> = (0..panel.rows.len()).filter(|node| !is_spare(*node)).collect();
    let (pen, height) = (room.pen(), room.cell.clamp(28.0, 38.0));
    let width = panel.rows.iter().map(|row| pen.width(&row.label) + 14.0).fold(height, f32::max).min(100.0);
    let mut centres = vec![(0.0, 0.0); panel.rows.len()];
    let (across, down) =
        place(&nodes, &edges, (width, height), room.width - width - 2.0 * BORDER, &mut centres)?;
    let centre = |node: usize| {
        (x + BORDER + width / 2.0 + centres[node].0, y + BORDER + height / 2.0 + centres[node].1)
    };

    let mut labels = Vec::new();
    for edge in &edges {
        let (from, to) = (centre(edge.from), centre(edge.to));
        let is_in_the_way = |node: &usize| {
            ![edge.from, edge.to].contains(node) && distance_to(centre(*node), from, to) < 0.7 * height
        };
        let has_twin = edges.iter().any(|other| (other.from, other.to) == (edge.to, edge.from));
        let bend = if nodes.iter().any(is_in_the_way) {
            1.7 * height
        } else if has_twin {
            0.6 * height
        } else {
            0.0
        };
        labels.push((curve(canvas, edge, [from, to], bend, (width, height)), &edge.label));
    }
    for ((x, y), label) in labels.into_iter().filter(|(_, label)| !label.is_empty()) {
        let pen = Pen::new(12.0, INK).mono();
        let text = pen.fitted(label, 70.0);
        canvas.fill(
            Area::new(x - pen.width(&text) / 2.0 - 3.0, y - 8.0, pen.width(&text) + 6.0, 16.0),
            5.0,
            PANEL,
        );
        canvas.centred((x, y), pen, &text);
    }
    for &node in &nodes {
        let area = Area::new(centre(node).0 - width / 2.0, centre(node).1 - height / 2.0, width, height);
        canvas.fill(area.inset(-1.0), height, MUTED);
        Look::at(panel, node, None).draw(canvas, area, height / 2.0, &panel.rows[node].label, pen.size);
    }
    let mut drawn = Drawn::new(across + width + 2.0 * BORDER, down + height + 2.0 * BORDER);
    if panel.rows.len() < panel.size.0 {
        drawn.note(
            canvas,
            (x, y),
            &msg!("label-whole-length", columns = count(panel.size.0)).text(room.lang),
        );
    }
    Some(drawn)
}

/// Two entries that lead each way with the same label are one edge.
fn edges(panel: &Panel) -> Option<Vec<Edge>> {
    let mut edges: Vec<Edge> = Vec::new();
    for (from, row) in panel.rows.iter().enumerate().take(MAX_NODES + 1) {
        for (column, (link, cell)) in row.links.iter().zip(&row.cells).enumerate() {
            let to = (*link)?;
            let mut parts: Vec<_> =
                cell.text.trim_matches(['(', ')', '[', ']', '{', '}']).split(", ").collect();
            parts.iter_mut().for_each(|part| *part = part.rsplit('=').next().unwrap_or(part));
            if let Some(node) =
                parts.iter().position(|part| part.trim_matches(['\'', '"']) == panel.rows[to].label)
            {
                parts.remove(node);
            }
            let (label, key) = (parts.join(", "), Look::at(panel, from, Some(column)).keys.into_iter().min());
            let is_back = |edge: &&mut Edge| {
                edge.is_directed && (edge.from, edge.to, &edge.label) == (to, from, &label)
            };
            match edges.iter_mut().find(is_back) {
                Some(edge) => (edge.is_directed, edge.key) = (false, edge.key.or(key)),
                None => edges.push(Edge { from, to, label, key, is_directed: true }),
            }
        }
    }
    Some(edges)
}

/// The nodes by their distance from the first of their component, one component after another.
fn columns(nodes: &[usize], edges: &[Edge]) -> Vec<Vec<usize>> {
    let (mut columns, mut placed) = (Vec::new(), Vec::new());
    for &root in nodes {
        let mut column = Vec::from_iter((!placed.contains(&root)).then_some(root));
        placed.push(root);
        while !column.is_empty() {
            let mut next = Vec::new();
            for (node, edge) in column.iter().flat_map(|node| edges.iter().map(move |edge| (*node, edge))) {
                let other = if edge.from == node { edge.to } else { edge.from };
                if [edge.from, edge.to].contains(&node) && !placed.contains(&other) {
                    placed.push(other);
                    next.push(other);
                }
            }
            columns.push(std::mem::replace(&mut column, next));
        }
    }
    columns
}

/// Sets the centres, from 0, and gives how far they reach. What does not fit in columns goes on a ring.
fn place(
    nodes: &[usize],
    edges: &[Edge],
    (width, height): Point,
    room: f32,
    centres: &mut [Point],
) -> Option<Point> {
    let columns = columns(nodes, edges);
    let (tallest, gaps) = (columns.iter().map(Vec::len).max()?, (columns.len() - 1) as f32);
    let label = if edges.iter().all(|edge| edge.label.is_empty()) { 0.0 } else { 18.0 };
    let pitch = ((room / gaps.max(1.0)).min(width + 1.7 * height + label), 1.8 * height + label);
    let is_dense = edges.len() > 2 * nodes.len();
    if tallest <= MAX_IN_COLUMN && pitch.0 >= width + 18.0 && !is_dense {
        for (across, column) in columns.iter().enumerate() {
            for (down, node) in column.iter().enumerate() {
                let down = down as f32 + (tallest - column.len()) as f32 / 2.0;
                centres[*node] = (across as f32 * pitch.0, down * pitch.1);
            }
        }
        return Some((gaps * pitch.0, (tallest - 1) as f32 * pitch.1));
    }
    let radius = (nodes.len() as f32 * (width + 22.0) / TAU).max(2.5 * height);
    for (index, node) in nodes.iter().enumerate() {
        let (sine, cosine) = (index as f32 / nodes.len() as f32 * TAU).sin_cos();
        centres[*node] = (radius * (1.0 + sine), radius * (1.0 - cosine));
    }
    (2.0 * radius <= room).then_some((2.0 * radius, 2.0 * radius))
}

/// From a point to the segment between two others.
fn distance_to((x, y): Point, from: Point, to: Point) -> f32 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let share = (((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
    (from.0 + share * dx - x).hypot(from.1 + share * dy - y)
}

/// Draws an edge between two nodes of this size, and gives the place for its label.
fn curve(
    canvas: &mut Canvas,
    edge: &Edge,
    [from, to]: [Point; 2],
    bend: f32,
    (width, height): Point,
) -> Point {
    let (colour, thickness) = match edge.key {
        Some(Key::Written) => (AMBER, 3.0),
        Some(_) => (BLUE, 3.0),
        None => (MUTED, 1.4),
    };
    if edge.from == edge.to {
        let top = from.1 - height / 2.0;
        canvas.arrow(
            [(from.0 - 9.0, top + 3.0), (from.0, top - 26.0), (from.0 + 9.0, top + 2.0)],
            thickness,
            colour,
        );
        return (from.0 + 18.0, top - 6.0);
    }
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let aside = ((to.1 - from.1) / length * bend, (from.0 - to.0) / length * bend);
    let via = ((from.0 + to.0) / 2.0 + aside.0, (from.1 + to.1) / 2.0 + aside.1);
    let rim = |(x, y): Point| {
        let share = 1.0 / ((via.0 - x) / (width / 2.0 + 1.0)).hypot((via.1 - y) / (height / 2.0 + 1.0));
        (x + (via.0 - x) * share, y + (via.1 - y) * share)
    };
    let [start, end] = [rim(from), rim(to)];
    if edge.is_directed {
        canvas.arrow([start, via, end], thickness, colour);
    } else {
        canvas.curve([start, via, end], thickness, colour);
    }
    // Off the middle, where edges that cross would have their labels on each other.
    (0.36 * start.0 + 0.48 * via.0 + 0.16 * end.0, 0.36 * start.1 + 0.48 * via.1 + 0.16 * end.1)
}
