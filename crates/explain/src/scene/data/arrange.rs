//! Chooses the variables of a view, and lays the search and the step over their panels.

use std::sync::Arc;

use puri_base::event::Value;
use puri_base::text::visible;

use super::draw::{Drawer, Marks, RowCache, Subject, link_parts};
use super::evaluate::Evaluator;
use super::memory::{Object, Place};
use super::view::{Mark, MarkKind, Panel, Scalar, Shape, View};

const MAX_CHOSEN_PANELS: usize = 4;
const MAX_PANELS: usize = 12;
const MAX_CHOSEN_SCALARS: usize = 10;
const MAX_SCALARS: usize = 40;
const SCALAR_CHARACTERS: usize = 40;

/// What one step read and wrote.
#[derive(Clone, Debug, Default)]
pub(super) struct Touched {
    pub read: Vec<Place>,
    pub written: Vec<Place>,
    /// Characters that were read in the rows of a grid of strings.
    pub read_characters: Vec<(Place, usize)>,
}

pub(super) struct Arranger<'a> {
    pub drawer: Drawer<'a>,
    pub touched: &'a Touched,
    /// The names that the reader asked for, if any.
    pub shown: &'a [String],
    /// Whether variables that are not chosen are laid out too.
    pub includes_all: bool,
}

impl<'a> Arranger<'a> {
    pub fn view(&self, cache: &mut RowCache) -> View {
        let in_view = self.drawer.memory.in_view();
        let subjects = self.subjects(&in_view);
        cache.begin_step(self.drawer.memory, &subjects);
        let wanted = subjects.iter().filter(|subject| self.includes_all || subject.is_chosen);
        let panels = wanted.take(MAX_PANELS).map(|subject| self.panel(subject, &subjects, cache)).collect();
        View { variables: self.scalars(&in_view), panels }
    }

    fn shape_of(&self, variable: u32, value: &Value) -> Option<Shape> {
        let shape = self.drawer.data.roles[variable as usize].shape?;
        let fits = match self.drawer.memory.object_of(value) {
            Some((_, object)) => shape == Shape::Graph || object.has_keys() == (shape == Shape::Map),
            None => shape == Shape::Array && matches!(value, Value::Text(_)),
        };
        fits.then_some(shape)
    }

    fn scalars(&self, in_view: &[(u32, &str, &Value)]) -> Vec<Scalar> {
        let data = self.drawer.data;
        let plain: Vec<_> =
            in_view.iter().filter(|(variable, _, value)| self.shape_of(*variable, value).is_none()).collect();
        let awaits_a_container = |(variable, _, value): &(u32, &str, &Value)| {
            **value == Value::Null && data.roles[*variable as usize].shape.is_some()
        };
        // Of many, those that change and the innermost matter most.
        let mut ranked: Vec<u32> = plain
            .iter()
            .filter(|it| it.1 != "_" && !awaits_a_container(it))
            .map(|(variable, ..)| *variable)
            .collect();
        ranked.sort_by_key(|&variable| std::cmp::Reverse((data.roles[variable as usize].weight, variable)));
        ranked.truncate(MAX_CHOSEN_SCALARS);
        let mut scalars = Vec::new();
        for &&(variable, name, value) in &plain {
            let is_chosen = if self.shown.is_empty() {
                ranked.contains(&variable)
            } else {
                self.shown.iter().any(|it| it == name)
            };
            if is_chosen || self.includes_all && scalars.len() < MAX_SCALARS {
                let place = Place::Variable { variable, depth: self.drawer.memory.depth_of(variable) };
                let short = self.drawer.speller.value(value, SCALAR_CHARACTERS);
                scalars.push(Scalar {
                    name: visible(name),
                    whole: self.drawer.speller.whole(value, &short),
                    value: short,
                    place,
                    is_written: self.touched.written.contains(&place),
                    is_chosen,
                });
            }
        }
        scalars
    }

    /// The containers of all open calls, one for each object, the most telling first.
    fn subjects(&self, in_view: &[(u32, &str, &Value)]) -> Vec<Subject<'a>> {
        let Drawer { data, memory, .. } = self.drawer;
        let mut subjects: Vec<Subject> = Vec::new();
        for &variable in &data.ranking {
            let (declared, role) =
                (&data.program.variables[variable as usize], &data.roles[variable as usize]);
            let Some((value, shape)) =
                memory.value(variable).and_then(|value| Some((value, self.shape_of(variable, value)?)))
            else {
                continue;
            };
            let is_in_view = in_view.iter().any(|seen| seen.0 == variable);
            // A caller's containers stay, but those of a block that has ended do not.
            // Nor does one whose name means another variable here.
            let is_hidden = || memory.lookup(&declared.name).is_some();
            if !is_in_view && (!memory.is_waiting(variable) || is_hidden()) {
                continue;
            }
            let name = declared.name.as_str();
            match subjects
                .iter_mut()
                .find(|other| matches!(value, Value::Object { .. }) && other.value == value)
            {
                Some(other) => {
                    other.is_in_view |= is_in_view;
                    other.names.extend((!other.names.contains(&name)).then_some(name));
                }
                None => subjects.push(Subject {
                    variable,
                    names: vec![name],
                    value,
                    role,
                    shape,
                    is_chosen: false,
                    is_in_view,
                }),
            }
        }
        for (rank, subject) in subjects.iter_mut().enumerate() {
            subject.is_chosen = match self.shown {
                [] => rank < MAX_CHOSEN_PANELS && subject.role.weight > 0,
                shown => shown.iter().any(|name| subject.names.contains(&name.as_str())),
            };
        }
        subjects.sort_by_key(|subject| {
            self.shown.iter().position(|name| subject.names.contains(&name.as_str())).unwrap_or(usize::MAX)
        });
        subjects
    }

    fn panel(&self, subject: &Subject, all: &[Subject], cache: &mut RowCache) -> Panel {
        let mut panel = match (subject.shape, self.drawer.memory.object_of(subject.value)) {
            (Shape::Grid | Shape::Table, Some((_, grid))) => self.grid(subject, grid, all, cache),
            (Shape::Graph, Some((_, graph))) => self.graph(subject, graph, all, cache),
            (Shape::Map, Some((id, map))) => {
                let mut panel = self.drawer.cached(subject, cache, |_| self.drawer.map(subject, map));
                for (kind, _, index) in self.touched_items().filter(|(_, object, _)| *object == id) {
                    add_mark(&mut panel, kind, index / 2, Some(0), String::new());
                }
                panel
            }
            _ => self.row(subject, cache),
        };
        // A row of another container goes by that name too.
        for other in
            all.iter().filter(|other| matches!(other.shape, Shape::Grid | Shape::Table | Shape::Graph))
        {
            let rows = self.drawer.memory.object_of(other.value).filter(|(_, rows)| !rows.has_keys());
            let is_object = matches!(subject.value, Value::Object { .. });
            if let Some(index) = rows
                .filter(|_| is_object)
                .and_then(|(_, rows)| rows.items.iter().position(|row| row == subject.value))
            {
                panel.aliases.push(format!("{}[{index}]", visible(other.names[0])));
            }
        }
        panel
    }

    fn touched_items(&self) -> impl Iterator<Item = (MarkKind, u32, usize)> + '_ {
        let written = self.touched.written.iter().map(|place| (MarkKind::Written, place));
        written.chain(self.touched.read.iter().map(|place| (MarkKind::Read, place))).filter_map(
            |(kind, place)| match *place {
                Place::Item { object, index } => Some((kind, object, index)),
                Place::Variable { .. } => None,
            },
        )
    }

    fn evaluator(&self) -> Evaluator<'a> {
        Evaluator {
            memory: self.drawer.memory,
            grammar: self.drawer.data.code.grammar,
            unstable: &[],
            is_resumed: false,
        }
    }

    fn row(&self, subject: &Subject, cache: &mut RowCache) -> Panel {
        let Drawer { data, memory, .. } = self.drawer;
        let id = memory.object_of(subject.value).map(|(id, _)| id);
        let touched = self.touched_items().filter(|(_, object, _)| Some(*object) == id);
        let mut marks: Vec<_> = touched.map(|(kind, _, index)| (kind, index, String::new())).collect();
        let own = Place::Variable { variable: subject.variable, depth: memory.depth_of(subject.variable) };
        let characters = self.touched.read_characters.iter().filter(|(place, _)| *place == own);
        marks.extend(characters.map(|(_, index)| (MarkKind::Read, *index, String::new())));
        if let (Shape::Array, Some(statement)) = (subject.shape, memory.statement) {
            for name in subject
                .names
                .iter()
                .flat_map(|array| data.usages.pointers(&data.code, array, statement as usize))
            {
                if let Some(&Value::Integer(index @ 0..)) =
                    memory.lookup(name).and_then(|variable| memory.value(variable))
                {
                    marks.push((MarkKind::Pointer, index as usize, visible(name)));
                }
            }
        }
        let reach = marks.iter().map(|mark| mark.1).max().unwrap_or(0);
        let mut panel = self.drawer.cached(subject, cache, |_| self.drawer.row(subject, 0));
        // An array is shown in part around the index that a step reaches.
        if subject.shape == Shape::Array && reach >= panel.rows[0].cells.len() {
            panel = self.drawer.row(subject, reach);
        }
        for (kind, index, label) in marks {
            let index =
                if subject.role.is_upside_down { panel.size.1.checked_sub(index + 1) } else { Some(index) };
            if let Some(column) = index.and_then(|index| index.checked_sub(panel.first_column)) {
                add_mark(&mut panel, kind, 0, Some(column), label);
            }
        }
        panel
    }

    fn grid(&self, subject: &Subject, grid: &Object, all: &[Subject], cache: &mut RowCache) -> Panel {
        let Drawer { data, memory, .. } = self.drawer;
        let size = self.drawer.size(grid);
        // Grids of one size show the same cells, so that they can be read side by side.
        let twins: Vec<_> = (all.iter().filter(|other| matches!(other.shape, Shape::Grid | Shape::Table)))
            .filter_map(|other| Some((other, memory.object_of(other.value)?.1)))
            .filter(|(_, other)| self.drawer.size(other) == size)
            .collect();
        let search = all.iter().filter(|it| it.role.axes.is_some()).min_by_key(|it| !it.is_in_view);
        let queue = search.and_then(|it| Some(memory.object_of(it.value)?.1));
        let cell = |item: &Value| {
            let ((row, column), parts) = (search?.role.axes?, link_parts(memory, item));
            index_of(parts.get(row)?).zip(index_of(parts.get(column)?))
        };
        let mut panel = self.drawer.cached(subject, cache, |cache| {
            let extents = twins.iter().map(|(_, twin)| self.drawer.extent(twin));
            let extent = extents.fold((0, 0), |most, extent| (most.0.max(extent.0), most.1.max(extent.1)));
            let visited =
                twins.iter().find_map(|(twin, marks)| Some((*marks, twin.role.unvisited.as_ref()?)));
            let visited = visited.filter(|_| subject.role.unvisited.is_none());
            let mut panel = self.drawer.grid(subject, grid, extent, visited, cache);
            for (row, column) in queue.iter().flat_map(|queue| &queue.items).take(1000).filter_map(cell) {
                add_mark(&mut panel, MarkKind::Waiting, row, Some(column), String::new());
            }
            panel
        });
        let rows = panel.rows.len();

        let id = memory.object_of(subject.value).map(|(id, _)| id);
        let holds =
            |row: &Value, object: u32| matches!(row, Value::Object { object: held, .. } if *held == object);
        for (kind, object, index) in self.touched_items() {
            // A write to a shared row shows in each row that it is.
            for (row, _) in grid.items.iter().take(rows).enumerate().filter(|(_, row)| holds(row, object)) {
                add_mark(&mut panel, kind, row, Some(index), String::new());
            }
            if let Some((row, column)) = self.cell_holding(grid, rows, object) {
                add_mark(&mut panel, kind, row, Some(column), String::new());
            }
            if Some(object) == id && kind == MarkKind::Written {
                add_mark(&mut panel, kind, index, None, String::new());
            }
        }
        for &(place, column) in &self.touched.read_characters {
            if let Place::Item { object, index } = place
                && Some(object) == id
            {
                add_mark(&mut panel, MarkKind::Read, index, Some(column), String::new());
            }
        }

        let statement = memory.statement.unwrap_or(0) as usize;
        let mut current = None;
        if let Some(queue) = queue {
            let is_heap = search.is_some_and(|it| it.shape == Shape::Heap);
            let taken = queue.last_taken.as_ref().filter(|_| !is_heap && data.code.is_in_search(statement));
            current = taken.and_then(cell).map(|cell| (cell, String::new()));
            if !is_heap && data.code.is_in_search(statement) && current.is_none() {
                return panel;
            }
        }
        let names = twins.iter().flat_map(|(twin, _)| &twin.names);
        let mut cursors = names.flat_map(|name| data.usages.cursors(&data.code, name, statement));
        let current = current.or_else(|| {
            let [row, column, ..] = cursors.find(|keys| keys.len() >= 2)? else { return None };
            let index = |key| index_of(&self.evaluator().value(key)?);
            Some((
                index(row).zip(index(column))?,
                visible(&format!("{}, {}", data.code.text(row), data.code.text(column))),
            ))
        });
        if let Some(((row, column), label)) = current {
            add_mark(&mut panel, MarkKind::Current, row, Some(column), label);
        }
        panel
    }

    /// Where an object is in a grid whose cells are objects.
    fn cell_holding(&self, grid: &Object, rows: usize, object: u32) -> Option<(usize, usize)> {
        let wanted = Value::Object { object, offset: 0 };
        let rows = grid.items.iter().take(rows).map_while(|row| Some(self.drawer.memory.object_of(row)?.1));
        let mut of_objects =
            rows.take_while(|row| matches!(row.items.first(), Some(Value::Object { .. }))).enumerate();
        of_objects.find_map(|(index, row)| Some((index, row.items.iter().position(|cell| *cell == wanted)?)))
    }

    fn graph(&self, subject: &Subject, graph: &Object, all: &[Subject], cache: &mut RowCache) -> Panel {
        let Drawer { data, memory, .. } = self.drawer;
        let visited = all.iter().filter(|other| other.shape == Shape::Array).find_map(|other| {
            let marks: Marks = (memory.object_of(other.value)?.1, other.role.unvisited.as_ref()?);
            (graph.has_keys() || marks.0.len().abs_diff(graph.len()) <= 1).then_some(marks)
        });
        let nodes = self.drawer.nodes(graph);
        let mut panel = self.drawer.cached(subject, cache, |_| {
            let mut panel = self.drawer.graph(subject, graph, visited);
            // Where no array marks the nodes, a set of them does.
            let sets = all.iter().filter(|other| other.shape == Shape::Set && visited.is_none());
            if let Some((_, set)) =
                sets.min_by_key(|set| !set.is_in_view).and_then(|set| memory.object_of(set.value))
            {
                for (row, (node, _)) in panel.rows.iter_mut().zip(&nodes) {
                    Arc::make_mut(row).is_visited = set.items.contains(node);
                }
            }
            panel
        });
        let row_of = |node: &Value| nodes.iter().position(|(name, _)| name == node);
        for (kind, object, index) in self.touched_items() {
            if let Some(row) =
                nodes.iter().position(|(_, edges)| memory.object_of(edges).is_some_and(|it| it.0 == object))
            {
                add_mark(&mut panel, kind, row, Some(index), String::new());
            }
        }
        let statement = memory.statement.unwrap_or(0) as usize;
        let cursors = subject.names.iter().flat_map(|name| data.usages.cursors(&data.code, name, statement));
        if let Some(key) = cursors.filter_map(|keys| keys.first()).next()
            && let Some(row) = self.evaluator().value(key).as_ref().and_then(row_of)
        {
            add_mark(&mut panel, MarkKind::Current, row, None, visible(data.code.text(key)));
        }
        let queue = all.iter().find(|other| matches!(other.shape, Shape::Queue | Shape::Stack));
        let waiting =
            queue.and_then(|queue| memory.object_of(queue.value)).map_or(&[][..], |(_, queue)| &queue.items);
        for row in waiting.iter().take(1000).filter_map(row_of) {
            add_mark(&mut panel, MarkKind::Waiting, row, None, String::new());
        }
        panel
    }
}

fn index_of(value: &Value) -> Option<usize> {
    if let Value::Integer(index) = value { usize::try_from(*index).ok() } else { None }
}

/// A mark on what is not drawn is left out.
fn add_mark(panel: &mut Panel, kind: MarkKind, row: usize, column: Option<usize>, label: String) {
    let Some(cells) = panel.rows.get(row).map(|row| row.cells.len()) else { return };
    let mark = Mark { kind, row, column, label };
    let is_repeat = kind != MarkKind::Waiting && panel.marks.contains(&mark);
    if column.is_none_or(|column| column < cells + usize::from(kind == MarkKind::Pointer)) && !is_repeat {
        panel.marks.push(mark);
    }
}
