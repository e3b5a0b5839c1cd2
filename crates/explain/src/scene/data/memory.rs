//! A program's variables and objects, as a recording's changes leave them.

use puri_base::event::{Change, Event, EventKind, ObjectKind, Program, Value};
use rustc_hash::FxHashMap;

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub kind: ObjectKind,
    /// A map's or a record's are its keys and values by turns.
    pub items: Vec<Value>,
    /// How many items were left out of the recording, after these.
    pub left_out: usize,
    /// Differs whenever the items do.
    pub version: u64,
    /// The item that was last taken from it.
    pub last_taken: Option<Value>,
}

impl Object {
    pub fn has_keys(&self) -> bool {
        matches!(self.kind, ObjectKind::Map | ObjectKind::Record)
    }

    /// Its length as the program would count it.
    pub fn len(&self) -> usize {
        self.items.len().saturating_add(self.left_out) / if self.has_keys() { 2 } else { 1 }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Value, &Value)> {
        self.items.chunks_exact(2).map(|pair| (&pair[0], &pair[1]))
    }
}

/// Where a value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Variable { variable: u32, depth: u32 },
    Item { object: u32, index: usize },
}

/// One splice as it was carried out.
pub(crate) struct Edit {
    pub object: u32,
    pub at: usize,
    pub removed: Vec<Value>,
    pub added: usize,
}

#[derive(Clone, Default)]
struct Frame {
    id: u64,
    function: Option<u32>,
    /// Each variable with its value, and the step that set it.
    values: Vec<(u32, Value, usize)>,
    /// The step at which its current statement first waited for a call.
    paused_at: usize,
    /// The statement that made its open call.
    waits_at: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Memory<'a> {
    program: &'a Program,
    objects: FxHashMap<u32, Object>,
    /// The globals, then each open call.
    frames: Vec<Frame>,
    /// For each function, the depths of its open calls.
    depths: FxHashMap<u32, Vec<u32>>,
    /// A call that has returned stays in view until another statement runs.
    returned: Option<u64>,
    /// The statement that ran last.
    pub statement: Option<u32>,
    step: usize,
    /// Differs whenever any object does.
    pub versions: u64,
}

impl<'a> Memory<'a> {
    pub fn new(program: &'a Program) -> Self {
        let (objects, depths, frames) = (FxHashMap::default(), FxHashMap::default(), vec![Frame::default()]);
        Self { program, objects, frames, depths, returned: None, statement: None, step: 0, versions: 0 }
    }

    /// Moves to an event's call and statement, without its changes.
    pub fn begin(&mut self, event: &Event) {
        self.step += 1;
        let is_call = matches!(event.kind, EventKind::Call { .. } | EventKind::Return { .. });
        let statement = event.effect.statement.filter(|&it| (it as usize) < self.program.statements.len());
        if statement.is_none() && !is_call {
            return;
        }
        let previous = self.statement;
        self.statement = statement.or(previous);
        let returned = self.returned.take();
        if let Some(depth) = returned.and_then(|id| self.frames.iter().rposition(|frame| frame.id == id)) {
            for frame in self.frames.split_off(depth.max(1)) {
                frame.function.and_then(|function| self.depths.get_mut(&function)?.pop());
            }
        }
        match event.kind {
            EventKind::Call { id, .. } => {
                if let Some(caller) = self.frames.last_mut().filter(|_| returned.is_none()) {
                    (caller.paused_at, caller.waits_at) = (self.step, previous);
                }
                if let Some(function) = statement {
                    self.depths.entry(function).or_default().push(self.frames.len() as u32);
                }
                self.frames.push(Frame { id, function: statement, ..Frame::default() });
            }
            EventKind::Return { id, .. } => self.returned = Some(id),
            _ => {}
        }
    }

    /// Carries out an event's changes, and gives the splices among them.
    pub fn change(&mut self, event: &Event) -> Vec<Edit> {
        let mut edits = Vec::new();
        for change in &event.effect.changes {
            self.versions += u64::from(!matches!(change, Change::Set { .. }));
            match change {
                Change::Set { variable, depth, value } => {
                    let Some(frame) = self.frames.get_mut(*depth as usize) else { continue };
                    let entry = (*variable, value.clone(), self.step);
                    match frame.values.iter_mut().find(|held| held.0 == *variable) {
                        Some(held) => *held = entry,
                        None if (*variable as usize) < self.program.variables.len() => {
                            frame.values.push(entry)
                        }
                        None => {}
                    }
                }
                &Change::New { object, kind, .. } => {
                    let version = self.versions;
                    self.objects.insert(
                        object,
                        Object { kind, items: Vec::new(), left_out: 0, version, last_taken: None },
                    );
                }
                Change::Splice { object, at, removed, items } => {
                    let Some(held) = self.objects.get_mut(object) else { continue };
                    let at = (*at as usize).min(held.items.len());
                    let end = at.saturating_add(*removed as usize).min(held.items.len());
                    let removed: Vec<_> = held.items.splice(at..end, items.iter().cloned()).collect();
                    if let ([taken], []) = (&removed[..], &items[..]) {
                        held.last_taken = Some(taken.clone());
                    }
                    held.version = self.versions;
                    edits.push(Edit { object: *object, at, removed, added: items.len() });
                }
                Change::Length { object, length } => {
                    if let Some(held) = self.objects.get_mut(object) {
                        held.left_out =
                            usize::try_from(*length).unwrap_or(0).saturating_sub(held.items.len());
                    }
                }
            }
        }
        edits
    }

    pub fn object(&self, object: u32) -> Option<&Object> {
        self.objects.get(&object)
    }

    /// The object that a value is, if it is one.
    pub fn object_of(&self, value: &Value) -> Option<(u32, &Object)> {
        let Value::Object { object, .. } = value else { return None };
        Some((*object, self.object(*object)?))
    }

    /// The call that owns a variable now.
    pub fn depth_of(&self, variable: u32) -> u32 {
        let function = self.program.variables.get(variable as usize).and_then(|it| it.function);
        function.and_then(|function| self.depths.get(&function)?.last().copied()).unwrap_or(0)
    }

    /// What a variable holds in the innermost call of its function, unless that is no data.
    pub fn value(&self, variable: u32) -> Option<&Value> {
        self.get(Place::Variable { variable, depth: self.depth_of(variable) })
    }

    pub fn get(&self, place: Place) -> Option<&Value> {
        let value = match place {
            Place::Variable { variable, depth } => &self.held(variable, depth)?.1,
            Place::Item { object, index } => self.object(object)?.items.get(index)?,
        };
        (!matches!(value, Value::Opaque { .. })).then_some(value)
    }

    fn held(&self, variable: u32, depth: u32) -> Option<&(u32, Value, usize)> {
        self.frames.get(depth as usize)?.values.iter().find(|held| held.0 == variable)
    }

    /// Whether a variable is in view in a call that waits for the current one.
    pub fn is_waiting(&self, variable: u32) -> bool {
        let (depth, (first, end)) =
            (self.depth_of(variable) as usize, self.program.variables[variable as usize].scope);
        let waits_in_scope = |frame: &Frame| frame.waits_at.is_some_and(|at| (first..end).contains(&at));
        let callers = &self.frames[..self.frames.len() - 1];
        // A static local belongs to no call, and is in view in any call of its function.
        if depth == 0 {
            callers.iter().any(waits_in_scope)
        } else {
            callers.get(depth).is_some_and(waits_in_scope)
        }
    }

    /// Whether a call that the current statement made has set this variable.
    pub fn was_set_by_callee(&self, variable: u32) -> bool {
        let paused_at = self.frames.last().map_or(0, |frame| frame.paused_at);
        self.held(variable, self.depth_of(variable)).is_some_and(|held| held.2 >= paused_at)
    }

    /// The variable that a name means at the current statement.
    pub fn lookup(&self, name: &str) -> Option<u32> {
        let statement = self.statement?;
        let variables = (0..).zip(&self.program.variables);
        let in_scope =
            variables.filter(|(_, it)| (it.scope.0..it.scope.1).contains(&statement) && it.name == name);
        // Of two with one scope, a function's own hides the global.
        in_scope
            .min_by_key(|(_, it)| (it.scope.1 - it.scope.0, it.function.is_none()))
            .map(|(variable, _)| variable)
    }

    /// The variables that the current statement could use, with their values.
    pub fn in_view(&self) -> Vec<(u32, &'a str, &Value)> {
        let mut found = Vec::new();
        for (variable, declared) in (0..).zip(&self.program.variables) {
            let is_in_scope =
                self.statement.is_some_and(|at| (declared.scope.0..declared.scope.1).contains(&at));
            if let Some(value) = is_in_scope.then(|| self.value(variable)).flatten()
                && self.lookup(&declared.name) == Some(variable)
            {
                found.push((variable, declared.name.as_str(), value));
            }
        }
        found
    }
}
