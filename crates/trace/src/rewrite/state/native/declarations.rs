//! Hooks that declare variables to the runtime.

use std::ops::Range;

use puri_syntax::{Grammar, descendants, is_block, parts};
use tree_sitter::Node;

use super::declarator::{Declarator, has_specifier};
use crate::rewrite::{Rewriter, Scope};

/// What holds declarations, each of which may be followed by another.
const LISTS: [&str; 9] = [
    "translation_unit",
    "declaration_list",
    "compound_statement",
    "case_statement",
    "labeled_statement",
    "preproc_if",
    "preproc_ifdef",
    "preproc_else",
    "preproc_elif",
];

impl Rewriter<'_> {
    /// Hooks the declarations that stand directly in this node. The rewriter does not enter static ones.
    pub(super) fn hook_declarations(&mut self, list: Node, scope: &Scope) {
        if !LISTS.contains(&list.kind()) {
            return;
        }
        for declaration in parts(list).into_iter().filter(|part| part.kind() == "declaration") {
            let mut outer = std::iter::successors(Some(list), Node::parent);
            let block = outer.find(|outer| is_block(*outer) || outer.kind() == "field_declaration_list");
            let hooks = match block {
                _ if has_specifier(self.parsed, declaration, "extern") => None,
                None => self
                    .declare_statics(declaration, 0..usize::MAX)
                    .map(|hooks| format!("PURI_AT_START(puri_start_{},({hooks}))", declaration.start_byte())),
                Some(block) if is_block(block) => {
                    let in_view = declaration.start_byte()..block.end_byte();
                    let hooks = match has_specifier(self.parsed, declaration, "static") {
                        true => self.declare_statics(declaration, in_view),
                        false => self.declare_locals(
                            declaration,
                            in_view,
                            scope,
                            self.may_be_skipped(declaration, block),
                        ),
                    };
                    hooks.map(|hooks| hooks + ";")
                }
                Some(_) => None,
            };
            if let Some(hooks) = hooks {
                self.wrap(declaration, "", hooks);
            }
        }
    }

    fn declare_statics(&mut self, declaration: Node, in_view: Range<usize>) -> Option<String> {
        let mut hooks = Vec::new();
        for declarator in self.variables_of(declaration) {
            for name in declarator.names.iter().map(|name| self.parsed.text(*name)) {
                let number = self.variable(name, in_view.clone(), None);
                hooks.push(format!(
                    "puri_static({number},&{name},{})",
                    self.type_of(declaration, &declarator, name)
                ));
            }
        }
        (!hooks.is_empty()).then(|| hooks.join(","))
    }

    /// No jump may pass a scope's guard, so a declaration that one may skip is ended by the scope around it.
    pub(super) fn declare_locals(
        &mut self,
        declaration: Node,
        in_view: Range<usize>,
        scope: &Scope,
        may_be_skipped: bool,
    ) -> Option<String> {
        let declarators = self.variables_of(declaration);
        let is_cpp = self.parsed.grammar == Grammar::Cpp;
        // C++ allows no jump past an initialiser either.
        let has_guard = !may_be_skipped || is_cpp && declarators.iter().any(|it| it.has_initialiser);
        let mut hooks = Vec::new();
        for declarator in &declarators {
            for &name in &declarator.names {
                let origin = match declaration.kind() {
                    _ if declarator.is_reference() => "PURI_BORROWED",
                    "declaration" if self.is_uninitialised(declaration, declarator, name) => {
                        "PURI_UNINITIALISED"
                    }
                    _ => "PURI_INITIALISED",
                };
                let name = self.parsed.text(name);
                let number = self.variable(name, in_view.clone(), scope.function);
                let mut kind = self.type_of(declaration, declarator, name);
                if is_cpp && !has_guard {
                    kind = format!("puri_if_trivial({kind})");
                }
                hooks.push(format!("puri_local({number},&{name},{kind},{origin})"));
            }
        }
        if has_guard && !hooks.is_empty() {
            hooks.insert(0, format!("PURI_SCOPE(puri_scope_{})", declaration.start_byte()));
        }
        (!hooks.is_empty()).then(|| hooks.join(";"))
    }

    pub(super) fn declare_parameters(&mut self, function: Node, scope: &Scope) -> Vec<String> {
        let Some(signature) = Declarator::all(function).pop() else { return Vec::new() };
        let is_main = signature.names.iter().any(|name| self.parsed.text(*name) == "main");
        let mut hooks = Vec::new();
        let parameters = signature.parameters.filter(|_| !is_main).map(parts).unwrap_or_default();
        let is_entry = self.parsed.grammar == Grammar::C
            && signature.names.iter().any(|name| self.parsed.text(*name) == "solution");
        for (place, &parameter) in parameters.iter().enumerate() {
            if !matches!(parameter.kind(), "parameter_declaration" | "optional_parameter_declaration") {
                continue;
            }
            for declarator in self.variables_of(parameter) {
                let Some(name) = declarator.names.first().map(|name| self.parsed.text(*name)) else {
                    continue;
                };
                let number = self.variable(name, function.byte_range(), scope.function);
                let origin = if declarator.is_reference() { "PURI_BORROWED" } else { "PURI_INITIALISED" };
                let kind = self.type_of(parameter, &declarator, name);
                if is_entry && !declarator.layers.is_empty() {
                    let [rows, columns] = [1, 2].map(|next| self.length_name(parameters.get(place + next)));
                    hooks.push(format!("puri_given(&{name},{kind},{rows},{columns})"));
                }
                hooks.push(format!("puri_local({number},&{name},{kind},{origin})"));
            }
        }
        hooks
    }

    /// A C function that the judge calls is given each array's lengths in the parameters after it.
    fn length_name(&self, parameter: Option<&Node>) -> &str {
        let parameter =
            parameter.filter(|it| matches!(self.parsed.field_text(**it, "type"), "size_t" | "int"));
        let name = parameter.and_then(|it| it.child_by_field_name("declarator"));
        name.filter(|name| name.kind() == "identifier").map_or("0", |name| self.parsed.text(name))
    }

    fn variables_of<'t>(&self, declaration: Node<'t>) -> Vec<Declarator<'t>> {
        // In C, `rep(i, n) x = 1;` reads as a declaration.
        let is_macro =
            declaration.child_by_field_name("type").is_some_and(|it| it.kind() == "macro_type_specifier");
        if is_macro || declaration.has_error() && declaration.kind() != "for_range_loop" {
            return Vec::new();
        }
        let mut declarators = Declarator::all(declaration);
        declarators.retain(|declarator| !declarator.is_function() || self.is_construction(declarator));
        declarators
    }

    /// `vector<int> v(n);` reads as a function that takes an `n`.
    fn is_construction(&self, declarator: &Declarator) -> bool {
        let first = declarator.parameters.and_then(|list| parts(list).into_iter().next());
        let kind = first.and_then(|first| first.child_by_field_name("type"));
        let name = kind.filter(|it| it.kind() != "primitive_type").map_or("?", |it| self.parsed.text(it));
        let survey = &self.native;
        let is_number =
            |value: &&str| value.starts_with(|first: char| first.is_ascii_digit() || first == '(');
        let is_value = survey.declared.contains(name)
            || survey.macros.get(name).is_some_and(is_number)
            || ["move", "std::move", "to_string", "begin", "all"].contains(&name);
        self.parsed.grammar == Grammar::Cpp && is_value && !survey.types.contains(name)
    }

    /// The runtime clears such a variable, which must not undo `int a, b = read(&a);`.
    fn is_uninitialised(&self, declaration: Node, declarator: &Declarator, name: Node) -> bool {
        let is_again = |node: Node| {
            node.start_byte() > name.start_byte() && self.parsed.text(node) == self.parsed.text(name)
        };
        let may_be_set =
            descendants(declaration).any(|(_, node)| is_again(node)) && !self.changes_nothing(declaration);
        !declarator.has_initialiser && !declarator.is_function() && !may_be_set
    }

    /// An expression that gives the runtime's description of a variable's type.
    fn type_of(&self, declaration: Node, declarator: &Declarator, name: &str) -> String {
        if self.parsed.grammar == Grammar::C {
            return self.c_type(declaration, declarator, name);
        }
        // No template takes an array whose length is a variable.
        let rank = if declaration.kind() == "declaration" { declarator.rank() } else { 0 };
        let mut kind = format!("puri_type_at(&{name}{})", "[0]".repeat(rank));
        for level in (0..rank).rev() {
            kind = format!("puri_array_of({kind},sizeof {name}{})", "[0]".repeat(level));
        }
        kind
    }

    /// Whether a `switch` or a `goto` can jump from outside the declaration's scope into it.
    fn may_be_skipped(&self, declaration: Node, block: Node) -> bool {
        let is_inside =
            |node: Node| (declaration.start_byte()..block.end_byte()).contains(&node.start_byte());
        let labels_of = |kind: &'static str, inside: bool| {
            let found =
                self.native.jumps.iter().filter(move |it| it.kind() == kind && is_inside(**it) == inside);
            found.map(|it| self.parsed.field_text(*it, "label"))
        };
        block.parent().is_some_and(|outer| outer.kind() == "switch_statement")
            || labels_of("labeled_statement", true)
                .any(|label| labels_of("goto_statement", false).any(|it| it == label))
    }
}
