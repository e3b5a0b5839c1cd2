//! Lays containers out as rows of cells.

use std::sync::Arc;

use puri_base::event::{ObjectKind, Value};
use rustc_hash::FxHashMap;

use super::Data;
use super::memory::{Memory, Object, Place};
use super::show::Speller;
use super::survey::Role;
use super::view::{Cell, Panel, Row, Shape, Tint};

const MAX_ROWS: usize = 128;
const MAX_ARRAY_CELLS: usize = 256;
/// Of a queue, stack, heap, set or map.
const MAX_ITEMS: usize = 64;
/// A longer side loses the end that the program never uses, as in `int a[1001]`.
const UNTRIMMED_SIDE: usize = 12;
const CELL_CHARACTERS: usize = 20;
const ENTRY_CHARACTERS: usize = 40;

/// A container on its way to a panel.
pub(super) struct Subject<'a> {
    pub variable: u32,
    pub names: Vec<&'a str>,
    pub value: &'a Value,
    pub role: &'a Role,
    pub shape: Shape,
    pub is_chosen: bool,
    /// Otherwise it is a caller's.
    pub is_in_view: bool,
}

/// A grid or array of visited marks, and what an unvisited place holds in it.
pub(super) type Marks<'a> = (&'a Object, &'a Value);

/// What a grid's row was made from: its value, the versions of it and of its marks, its width, and its twin.
type Recipe = (Value, u64, u64, usize, Option<usize>);

type CachedRow = Option<(Recipe, Arc<Row>)>;

/// Keeps the rows of grids from step to step, so that a step costs only the rows that it changes.
#[derive(Default)]
pub(super) struct RowCache {
    rows: FxHashMap<u32, Vec<CachedRow>>,
    /// The version of the objects, and each container in view with whether it is the current call's.
    basis: (u64, Vec<(u32, Value, bool)>),
    /// Each variable's panel before a step's own marks, which holds for as long as the basis does.
    panels: FxHashMap<u32, Panel>,
}

impl RowCache {
    /// Most steps change no container, and then no panel has to be laid out again.
    pub fn begin_step(&mut self, memory: &Memory, subjects: &[Subject]) {
        let held = subjects.iter().map(|it| (it.variable, it.value.clone(), it.is_in_view));
        let basis = (memory.versions, held.collect());
        if basis != self.basis {
            self.basis = basis;
            self.panels.clear();
        }
    }
}

pub(super) struct Drawer<'a> {
    pub data: &'a Data,
    pub memory: &'a Memory<'a>,
    pub speller: Speller<'a>,
}

impl Drawer<'_> {
    /// The panel that `lay_out` gives, or gave at an earlier step with the same containers.
    pub fn cached(
        &self,
        subject: &Subject,
        cache: &mut RowCache,
        lay_out: impl FnOnce(&mut RowCache) -> Panel,
    ) -> Panel {
        if let Some(known) = cache.panels.get(&subject.variable) {
            let panel = self.panel(subject, known.rows.clone(), known.first_column, known.size);
            return Panel { marks: known.marks.clone(), ..panel };
        }
        let panel = lay_out(cache);
        cache.panels.insert(subject.variable, panel.clone());
        panel
    }

    /// The rows and columns of a grid that the program ever uses.
    pub fn extent(&self, grid: &Object) -> (usize, usize) {
        let (mut rows, mut columns, mut width) = (0, 0, 0);
        for (index, item) in grid.items.iter().take(MAX_ROWS).enumerate() {
            let (length, used) = match (item, self.memory.object_of(item)) {
                (_, Some((id, row))) => (row.items.len(), self.used(id, row)),
                (Value::Text(text), _) => (text.chars().count(), text.chars().count()),
                (Value::Tuple(items), _) => (items.len(), items.len()),
                _ => (0, 0),
            };
            (width, columns) = (width.max(length), columns.max(used));
            rows = if used > 0 { index + 1 } else { rows };
        }
        (trimmed(grid.items.len(), rows).min(MAX_ROWS), trimmed(width, columns).min(MAX_ROWS))
    }

    /// A place with several marks, as in `seen[row][column][keys]`, is visited if any is set.
    fn is_visited(&self, (marks, unvisited): Marks, index: usize) -> bool {
        marks.items.get(index).is_some_and(|mark| match self.memory.object_of(mark) {
            Some((_, layers)) => layers.items.iter().any(|layer| layer != unvisited),
            None => mark != unvisited,
        })
    }

    fn used(&self, id: u32, object: &Object) -> usize {
        self.data.objects.get(&id).map_or(object.items.len(), |history| history.used)
    }

    /// How many rows and columns a grid has in all.
    pub fn size(&self, grid: &Object) -> (usize, usize) {
        let width = |item: &Value| match (item, self.memory.object_of(item)) {
            (_, Some((_, row))) => row.len(),
            (Value::Text(text), _) => text.chars().count(),
            (Value::Tuple(items), _) => items.len(),
            _ => 0,
        };
        (grid.len(), grid.items.iter().take(2).map(width).max().unwrap_or(0))
    }

    pub fn grid(
        &self,
        subject: &Subject,
        grid: &Object,
        extent: (usize, usize),
        marks: Option<Marks>,
        cache: &mut RowCache,
    ) -> Panel {
        let cached = cache.rows.entry(subject.variable).or_default();
        cached.resize(extent.0.max(cached.len()), None);
        let (mut rows, mut first_with) = (Vec::new(), FxHashMap::default());
        for (index, item) in grid.items.iter().take(extent.0).enumerate() {
            let held = self.memory.object_of(item);
            let same_as =
                held.map(|(id, _)| *first_with.entry(id).or_insert(index)).filter(|first| *first != index);
            let row_marks = marks.and_then(|(all, unvisited)| {
                Some((self.memory.object_of(all.items.get(index)?)?.1, unvisited))
            });
            let versions = [held.map(|(_, row)| row), row_marks.map(|(row, _)| row)]
                .map(|row| row.map_or(0, |row| row.version));
            // A cell that holds an object can change while its row does not.
            let mut sources = [held.map(|(_, row)| row), row_marks.map(|(row, _)| row)].into_iter().flatten();
            let is_flat = sources.all(|row| !matches!(row.items.first(), Some(Value::Object { .. })));
            let is_current = |(recipe, _): &&(Recipe, _)| {
                is_flat
                    && (&recipe.0, recipe.1, recipe.2, recipe.3, recipe.4)
                        == (item, versions[0], versions[1], extent.1, same_as)
            };
            let row = match cached[index].as_ref().filter(is_current) {
                Some((_, row)) => Arc::clone(row),
                None => {
                    let cells = self.cells(subject.role, &self.items(item, 0, extent.1), row_marks);
                    let object = held.map(|(id, _)| id);
                    let row =
                        Arc::new(Row { label: index.to_string(), cells, object, same_as, ..Row::default() });
                    cached[index] =
                        Some(((item.clone(), versions[0], versions[1], extent.1, same_as), Arc::clone(&row)));
                    row
                }
            };
            rows.push(row);
        }
        let (length, width) = self.size(grid);
        // Rows may be of many lengths.
        self.panel(subject, rows, 0, (length, width.max(extent.1)))
    }

    /// Up to `count` of the items of a list, a tuple or a string.
    fn items(&self, value: &Value, first: usize, count: usize) -> Vec<Value> {
        let part = |items: &[Value]| items.iter().skip(first).take(count).cloned().collect();
        match (value, self.memory.object_of(value)) {
            (_, Some((_, object))) => part(&object.items),
            (Value::Text(text), _) => {
                text.chars().skip(first).take(count).map(|c| Value::Text(c.to_string().into())).collect()
            }
            (Value::Tuple(items), _) => part(items),
            _ => Vec::new(),
        }
    }

    fn cells(&self, role: &Role, items: &[Value], marks: Option<Marks>) -> Vec<Cell> {
        let cell = |(index, item): (usize, &Value)| {
            let tint = match marks {
                Some(marks) if self.is_visited(marks, index) => Tint::Visited,
                _ if role.unvisited.as_ref() == Some(item) => Tint::Faint,
                _ => Tint::Plain,
            };
            let text = self.speller.cell(item, CELL_CHARACTERS);
            Cell { whole: self.speller.whole(item, &text), text, tint }
        };
        items.iter().enumerate().map(cell).collect()
    }

    /// An array, queue, stack, heap or set. `reach` is the last index that the step points at.
    pub fn row(&self, subject: &Subject, reach: usize) -> Panel {
        let held = self.memory.object_of(subject.value);
        let (length, recorded) = match (subject.value, held) {
            (_, Some((_, object))) => (object.len(), object.items.len()),
            (Value::Text(text), _) => (text.chars().count(), text.chars().count()),
            _ => (0, 0),
        };
        let (first, count) = match subject.shape {
            Shape::Array => {
                let used = held.map_or(recorded, |(id, object)| self.used(id, object));
                let shown = trimmed(recorded, used.max(reach + 1));
                let first = if reach < MAX_ARRAY_CELLS {
                    0
                } else {
                    reach.min(recorded) / (MAX_ARRAY_CELLS / 2) * (MAX_ARRAY_CELLS / 2)
                };
                (first, shown.saturating_sub(first).min(MAX_ARRAY_CELLS))
            }
            Shape::Stack if !subject.role.is_upside_down => (recorded.saturating_sub(MAX_ITEMS), MAX_ITEMS),
            _ => (0, MAX_ITEMS),
        };
        let mut cells = self.cells(subject.role, &self.items(subject.value, first, count), None);
        let mut first_column = first;
        if subject.role.is_upside_down {
            cells.reverse();
            first_column = length.saturating_sub(cells.len());
        }
        self.panel(subject, vec![Arc::new(Row { cells, ..Row::default() })], first_column, (1, length))
    }

    pub fn map(&self, subject: &Subject, map: &Object) -> Panel {
        let row = |(key, value)| {
            let label = match map.kind {
                ObjectKind::Record => self.speller.field_name(key),
                _ => self.speller.value(key, CELL_CHARACTERS),
            };
            let text = self.speller.value(value, ENTRY_CHARACTERS);
            let cells = vec![Cell { whole: self.speller.whole(value, &text), text, tint: Tint::Plain }];
            Arc::new(Row { label, cells, ..Row::default() })
        };
        self.panel(subject, map.entries().take(MAX_ITEMS).map(row).collect(), 0, (map.len(), 1))
    }

    pub fn graph(&self, subject: &Subject, graph: &Object, marks: Option<Marks>) -> Panel {
        let nodes = self.nodes(graph);
        let edges: Vec<_> = nodes.iter().map(|(_, edges)| self.items(edges, 0, MAX_ITEMS)).collect();
        let row_of = |node: &Value| nodes.iter().position(|(name, _)| name == node);
        // Of a pair such as (node, weight), the part that is always a node.
        let names_nodes = |&part: &usize| {
            edges.iter().flatten().all(|edge| {
                link_parts(self.memory, edge).get(part).is_some_and(|node| row_of(node).is_some())
            })
        };
        let part = (0..3).find(names_nodes).unwrap_or(0);
        let mut rows = Vec::new();
        for ((name, list), edges) in nodes.iter().zip(&edges) {
            let links = edges.iter().map(|edge| row_of(link_parts(self.memory, edge).get(part)?)).collect();
            let is_visited = matches!((name, marks), (&Value::Integer(node), Some(marks)) if self.is_visited(marks, node as usize));
            let (label, cells) =
                (self.speller.cell(name, CELL_CHARACTERS), self.cells(&Role::default(), edges, None));
            let object = self.memory.object_of(list).map(|(id, _)| id);
            rows.push(Arc::new(Row { label, cells, object, is_visited, links, same_as: None }));
        }
        let widest = edges.iter().map(Vec::len).max().unwrap_or(0);
        self.panel(subject, rows, 0, (graph.len(), widest))
    }

    fn panel(
        &self,
        subject: &Subject,
        rows: Vec<Arc<Row>>,
        first_column: usize,
        size: (usize, usize),
    ) -> Panel {
        let mut names = subject.names.iter().map(|name| puri_base::text::visible(name));
        Panel {
            name: names.next().unwrap_or_default(),
            aliases: names.collect(),
            shape: subject.shape,
            variable: Place::Variable {
                variable: subject.variable,
                depth: self.memory.depth_of(subject.variable),
            },
            object: self.memory.object_of(subject.value).map(|(id, _)| id),
            is_chosen: subject.is_chosen,
            rows,
            first_column,
            size,
            marks: Vec::new(),
        }
    }

    /// Each node that is drawn, with its edges.
    pub fn nodes<'g>(&self, graph: &'g Object) -> Vec<(Value, &'g Value)> {
        if graph.has_keys() {
            return graph.entries().take(MAX_ITEMS).map(|(name, edges)| (name.clone(), edges)).collect();
        }
        let mut last_used = 0;
        for (index, item) in graph.items.iter().take(MAX_ROWS).enumerate() {
            let Some((_, edges)) = self
                .memory
                .object_of(item)
                .filter(|(id, row)| self.used(*id, row) > 0 || !row.items.is_empty())
            else {
                continue;
            };
            let targets = edges.items.iter().filter_map(|edge| {
                if let Value::Integer(node) = edge { usize::try_from(*node).ok() } else { None }
            });
            last_used = targets.chain([index, last_used]).max().unwrap_or(index);
        }
        let count = trimmed(graph.items.len(), last_used + 1).min(MAX_ROWS);
        (0..).map(Value::Integer).zip(graph.items.iter().take(count)).collect()
    }
}

fn trimmed(length: usize, used: usize) -> usize {
    if length <= UNTRIMMED_SIDE { length } else { used.clamp(2, length) }
}

/// The numbers in an edge or in an item of a queue, however they are packed.
pub(super) fn link_parts<'v>(memory: &'v Memory, item: &'v Value) -> Vec<&'v Value> {
    const MOST: usize = 6;
    let parts: Vec<&Value> = match (item, memory.object_of(item)) {
        (Value::Tuple(items), _) => items.iter().take(MOST).collect(),
        (Value::Fields { fields }, _) => fields.iter().take(MOST).map(|(_, value)| value).collect(),
        (_, Some((_, object))) if object.has_keys() => {
            object.entries().take(MOST).map(|(_, value)| value).collect()
        }
        (_, Some((_, object))) => object.items.iter().take(MOST).collect(),
        _ => vec![item],
    };
    // C++ nests pairs for want of triples.
    let unpacked =
        |part: &'v Value| if let Value::Tuple(items) = part { items.iter().collect() } else { vec![part] };
    parts.into_iter().flat_map(unpacked).collect()
}
