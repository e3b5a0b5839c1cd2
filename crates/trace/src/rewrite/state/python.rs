//! Hooks that record a Python program's data.
//!
//! An assignment is followed by a hook that is given the variable. An object that a statement may
//! change is handed to the runtime, which compares it with its copy at the next hook. After a call
//! of unknown effect, the runtime compares everything.

use std::ops::Range;

use puri_syntax::function::parameter_names;
use puri_syntax::{Call, ancestors, descendants, is_among, is_field, parts};
use tree_sitter::Node;

use super::has_call;
use crate::rewrite::{Rewriter, Scope};

/// Functions and methods that change none of their arguments, with spaces between them.
const HARMLESS: &str = "Counter OrderedDict abs all any bin bisect bisect_left bisect_right bool ceil chr \
    combinations combinations_with_replacement copy count deepcopy defaultdict deque dict divmod endswith \
    enumerate factorial find float floor format gcd get hex index input int isalpha isdigit isinstance islower \
    isupper items join keys len list lower lstrip max min most_common ord permutations pow print product range \
    read readline readlines replace reversed round rstrip set setrecursionlimit sorted split splitlines sqrt \
    startswith str strip sum tuple upper values write zfill zip";
/// Methods that change only their receiver. `sort` is not among them: a list reads as empty while it runs.
const METHODS: &str = "add append appendleft clear difference_update discard extend extendleft insert pop \
    popitem popleft remove reverse rotate setdefault subtract update";
/// Functions that change only their first argument.
const FUNCTIONS: &str = "heapify heappop heappush heappushpop heapreplace insort insort_left insort_right";

impl Rewriter<'_> {
    pub(super) fn hook_python_state(&mut self, node: Node, scope: &Scope) {
        if !scope.in_code || node.has_error() {
            return;
        }
        // No hook goes inside an f-string, so what its calls change is not known.
        for text in
            parts(node).into_iter().filter(|inner| inner.kind().ends_with("string") && has_call(*inner))
        {
            if node.kind() != "concatenated_string" {
                self.wrap(text, "_puri.unknown(", ")");
            }
        }
        match node.kind() {
            "function_definition" => self.record_parameters(node),
            "expression_statement" => self.record_assignments(node),
            "for_statement" => self.record_for(node),
            "while_statement" => {
                let turn = format!("_puri.turn({}) or (", self.statement(node));
                if let Some(condition) = node.child_by_field_name("condition") {
                    self.wrap(condition, turn, ")");
                }
            }
            "with_statement" => self.record_with(node),
            "case_clause" => self.record_captures(node),
            "delete_statement" => self.record_deletion(node),
            "named_expression" => self.record_named(node),
            "subscript" | "attribute" => self.touch_target(node),
            "call" => self.touch_arguments(node),
            _ => {}
        }
    }

    fn record_parameters(&mut self, function: Node) {
        let Some(body) = function.child_by_field_name("body") else { return };
        let names = parameter_names(function);
        if let Some(hook) = self.set_hook(&names, body) {
            self.at_block_start(body, &hook);
        }
    }

    fn record_assignments(&mut self, statement: Node) {
        let (mut names, mut assignment) = (Vec::new(), parts(statement).pop());
        let mut hooks = Vec::new();
        while let Some(node) = assignment.filter(|node| node.kind().ends_with("assignment")) {
            assignment = node.child_by_field_name("right");
            // `x: int` assigns nothing.
            if let Some(left) = node.child_by_field_name("left").filter(|_| assignment.is_some()) {
                target_names(left, &mut names);
                if node.kind() == "augmented_assignment" && left.kind() == "identifier" {
                    hooks.push(format!("_puri.touch({})", self.parsed.text(left)));
                }
            }
        }
        if self.calls_unknown(statement) {
            hooks.insert(0, format!("_puri.back({})", self.statement(statement)));
        }
        hooks.extend(self.set_hook(&names, statement));
        if !hooks.is_empty() && !is_in_class_body(statement) {
            self.wrap(statement, "", format!("; {}", hooks.join("; ")));
        }
    }

    fn record_for(&mut self, node: Node) {
        let (Some(left), Some(body)) = (node.child_by_field_name("left"), node.child_by_field_name("body"))
        else {
            return;
        };
        let (turn, mut names) = (format!("_puri.turn({})", self.statement(node)), Vec::new());
        target_names(left, &mut names);
        let hooks: Vec<_> = [turn.clone()].into_iter().chain(self.set_hook(&names, node)).collect();
        self.at_block_start(body, &hooks.join("; "));
        // The turn that finds no more items is a step too.
        match node
            .child_by_field_name("alternative")
            .and_then(|otherwise| otherwise.child_by_field_name("body"))
        {
            Some(otherwise) => self.at_block_start(otherwise, &turn),
            None => self.wrap(node, "", format!("{}else: {turn}", self.python_break(node))),
        }
    }

    fn record_with(&mut self, node: Node) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let mut names = Vec::new();
        for (_, inner) in descendants(node).take_while(|(_, inner)| *inner != body) {
            if inner.kind() == "as_pattern_target" {
                target_names(inner, &mut names);
            }
        }
        if let Some(hook) = self.set_hook(&names, node) {
            self.at_block_start(body, &hook);
        }
    }

    fn record_captures(&mut self, case: Node) {
        let Some(body) = case.child_by_field_name("consequence") else { return };
        let is_capture = |name: &Node| {
            name.parent().filter(|_| name.kind() == "identifier").is_some_and(|outer| match outer.kind() {
                "dotted_name" => {
                    outer.child_count() == 1 && outer.parent().is_some_and(|it| it.kind() != "class_pattern")
                }
                kind => matches!(kind, "splat_pattern" | "as_pattern"),
            })
        };
        let names: Vec<_> =
            descendants(case).map(|(_, it)| it).take_while(|it| *it != body).filter(is_capture).collect();
        if let Some(hook) = self.set_hook(&names, case) {
            self.at_block_start(body, &hook);
        }
    }

    fn record_deletion(&mut self, statement: Node) {
        let mut names = Vec::new();
        parts(statement).into_iter().for_each(|target| target_names(target, &mut names));
        for name in names {
            // A module is no data, so the variable leaves the view.
            let variable = self.python_variable(self.parsed.text(name), statement);
            self.wrap(statement, "", format!("; _puri.set({variable}, _puri)"));
        }
    }

    fn record_named(&mut self, node: Node) {
        if let (Some(name), Some(value)) =
            (node.child_by_field_name("name"), node.child_by_field_name("value"))
        {
            let variable = self.python_variable(self.parsed.text(name), node);
            self.wrap(value, format!("_puri.set({variable}, ("), "))");
        }
    }

    /// `a[i] = …`, `a.x += …` and `del a[i]` change `a`.
    fn touch_target(&mut self, node: Node) {
        let Some(statement) = storing_statement(node) else { return };
        let Some(object) = node.child_by_field_name("value").or(node.child_by_field_name("object")) else {
            return;
        };
        let is_simple = |key: &Node| {
            descendants(*key).all(|(_, inner)| !matches!(inner.kind(), "slice" | "call" | "list_splat"))
        };
        match &parts(node)[1..] {
            [key] if node.kind() == "subscript" && is_simple(key) => {
                self.wrap(object, "_puri.touch(", ")");
                self.wrap(*key, "_puri.key((", "))");
            }
            // `a.items += [x]` changes the list, and not `a`.
            _ if statement.kind() == "augmented_assignment" => self.wrap(object, "_puri.touch(", ", 'deep')"),
            _ => self.wrap(object, "_puri.touch(", ")"),
        }
    }

    fn touch_arguments(&mut self, node: Node) {
        let Some(call) = Call::of(node) else { return };
        let name = self.parsed.text(call.name);
        // The grammar reads `*f(x)` as a call of `*f`, so a hook around it would take the star in.
        let mut leftmost = std::iter::successors(Some(node), |outer| outer.child(0));
        if let Some(star) =
            leftmost.find(|inner| inner.kind() == "list_splat").and_then(|splat| splat.child(0))
        {
            self.wrap(star, "", "_puri.unknown(");
            return self.wrap(node, "", ")");
        }
        match (call.receiver, &call.arguments[..]) {
            // A library's method may have the name of one of the program's, and a queue's `get` takes an item.
            (Some(receiver), arguments)
                if self.is_own_function(name) || name == "get" && arguments.is_empty() =>
            {
                self.wrap(receiver, "_puri.touch(", ")")
            }
            _ if self.is_own_function(name) => {}
            (_, [first, ..]) if is_among(FUNCTIONS, name) && puri_syntax::access::is_plain(*first) => {
                self.wrap(*first, "_puri.touch(", ")")
            }
            (Some(receiver), arguments) if is_among(METHODS, name) => {
                let how = match (name, arguments) {
                    ("append", _) => ", 'append'",
                    ("pop", []) => ", 'pop'",
                    ("popleft", _) => ", 'popleft'",
                    ("add", [item]) if puri_syntax::access::is_plain(*item) && !has_call(*item) => {
                        self.wrap(*item, "_puri.key((", "))");
                        ""
                    }
                    _ => "",
                };
                self.wrap(receiver, "_puri.touch(", format!("{how})"));
            }
            _ if self.is_harmless(node, &call) => {}
            _ => self.wrap(node, "_puri.unknown(", ")"),
        }
    }

    /// `map(f, …)` is as harmless as `f`.
    fn is_harmless(&self, node: Node, call: &Call) -> bool {
        let name = self.parsed.text(call.name);
        let function = match (name, call.arguments.first()) {
            ("map" | "filter", Some(first)) if first.kind() == "lambda" => return true,
            ("map" | "filter", Some(first)) => self.parsed.text(*first),
            _ => name,
        };
        // A decorator must stay a name or a call.
        is_among(HARMLESS, function) || node.parent().is_some_and(|outer| outer.kind() == "decorator")
    }

    /// Whether a statement may run code that has line hooks, but is not logged as a call.
    fn calls_unknown(&self, statement: Node) -> bool {
        let mut calls = descendants(statement).filter_map(|(_, node)| Call::of(node));
        self.has_unlogged_function && calls.any(|call| !self.is_own_function(self.parsed.text(call.name)))
    }

    fn is_own_function(&self, name: &str) -> bool {
        self.function_names.contains(name) && !is_among(METHODS, name) && !is_among(FUNCTIONS, name)
    }

    fn set_hook(&mut self, names: &[Node], place: Node) -> Option<String> {
        let mut hooks = Vec::new();
        for name in names {
            let name = self.parsed.text(*name);
            hooks.push(format!("_puri.set({}, {name})", self.python_variable(name, place)));
        }
        (!hooks.is_empty()).then(|| hooks.join("; "))
    }

    /// The variable that an assignment to `name` at this place sets.
    fn python_variable(&mut self, name: &str, place: Node) -> usize {
        let mut functions = ancestors(place).filter(|outer| outer.kind() == "function_definition");
        let mut owner = functions.next();
        if owner.is_some_and(|function| self.declares(function, "global_statement", name)) {
            owner = None;
        } else if owner.is_some_and(|function| self.declares(function, "nonlocal_statement", name)) {
            owner = functions.find(|outer| self.binds(*outer, name));
        }
        let scope: Range<usize> = owner.map_or(0..usize::MAX, |function| function.byte_range());
        // A function whose calls are not logged, such as a generator, keeps its variables with the globals.
        let function = owner.and_then(|function| self.logged_functions.get(&function.id()).copied());
        self.variable(name, scope, function)
    }

    fn declares(&self, function: Node, kind: &str, name: &str) -> bool {
        let declarations = own_nodes(function).into_iter().filter(|node| node.kind() == kind);
        declarations.flat_map(parts).any(|declared| self.parsed.text(declared) == name)
    }

    fn binds(&self, function: Node, name: &str) -> bool {
        let mut names = parameter_names(function);
        for node in own_nodes(function) {
            if matches!(node.kind(), "assignment" | "augmented_assignment" | "for_statement") {
                node.child_by_field_name("left").into_iter().for_each(|left| target_names(left, &mut names));
            }
        }
        names.iter().any(|bound| self.parsed.text(*bound) == name)
            && !self.declares(function, "nonlocal_statement", name)
    }

    /// Notes the program's functions, before any hook is placed.
    pub(in crate::rewrite) fn survey_python(&mut self) {
        let parsed = self.parsed;
        // Making an object changes others only through its `__init__`, which has hooks of its own.
        let classes = descendants(parsed.root()).filter(|(_, node)| node.kind() == "class_definition");
        self.function_names.extend(classes.map(|(_, class)| parsed.field_text(class, "name")));
        for (_, node) in
            descendants(self.parsed.root()).filter(|(_, node)| node.kind() == "function_definition")
        {
            match self.definition(node).filter(|found| crate::rewrite::flow::is_logged(self.parsed, found)) {
                Some(definition) => _ = self.function_names.insert(definition.name),
                None => self.has_unlogged_function = true,
            }
        }
    }
}

/// The nodes of a function that are not in another function inside it.
fn own_nodes(function: Node) -> Vec<Node> {
    let (mut found, mut waiting) = (Vec::new(), parts(function));
    while let Some(node) = waiting.pop() {
        if node.kind() != "function_definition" {
            waiting.extend(parts(node));
            found.push(node);
        }
    }
    found
}

/// The plain names among the targets of an assignment.
fn target_names<'t>(target: Node<'t>, names: &mut Vec<Node<'t>>) {
    match target.kind() {
        "identifier" => names.push(target),
        _ if is_target_list(target) => parts(target).into_iter().for_each(|inner| target_names(inner, names)),
        _ => {}
    }
}

fn is_target_list(node: Node) -> bool {
    matches!(
        node.kind(),
        "pattern_list"
            | "tuple_pattern"
            | "list_pattern"
            | "list_splat_pattern"
            | "as_pattern_target"
            | "expression_list"
            | "tuple"
            | "list"
            | "parenthesized_expression"
    )
}

/// The assignment, loop or `del` of which this node is a target.
fn storing_statement(node: Node) -> Option<Node> {
    let mut target = node;
    while let Some(list) = target.parent().filter(|outer| is_target_list(*outer)) {
        target = list;
    }
    target.parent().filter(|outer| match outer.kind() {
        "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => {
            is_field(*outer, "left", target)
        }
        kind => kind == "delete_statement",
    })
}

fn is_in_class_body(statement: Node) -> bool {
    statement
        .parent()
        .and_then(|block| block.parent())
        .is_some_and(|outer| outer.kind() == "class_definition")
}
