//! Makes a copy of a source that logs what it does.
//!
//! The copy is the source with text put around some nodes of its tree, and nothing taken out. Each
//! hook is told its line in the original, so the copy's own lines do not matter. A hook around an
//! expression hands its value on, so nothing is evaluated twice or in another order.

mod data;
mod flow;
mod hooks;
mod state;

use std::collections::{HashMap, HashSet};
use std::ops::{Range, RangeInclusive};

use puri_run::TextFile;
use tree_sitter::Node;

use crate::sites::Sites;
use puri_syntax::function::opens_function;
use puri_syntax::{Grammar, Parsed, is_block, is_loop, line_of};

use state::native::Survey;

/// How much a copy logs. Each level has fewer ways to upset a compiler than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hooks {
    /// Calls, values, lines, and what is done to containers.
    Data,
    /// Calls, values and lines.
    Flow,
    /// Calls alone.
    Calls,
}

pub(crate) struct Instrumented {
    pub text: String,
    pub support: Vec<TextFile>,
    pub sites: Sites,
}

/// `records_state` adds the hooks that record what variables and objects hold.
pub(crate) fn instrument(parsed: &Parsed, level: Hooks, records_state: bool) -> Instrumented {
    let mut rewriter = Rewriter {
        parsed,
        level,
        records_state,
        statements: HashMap::new(),
        variables: HashMap::new(),
        names: state::Names::default(),
        logged_functions: HashMap::new(),
        function_names: HashSet::new(),
        has_unlogged_function: false,
        native: if parsed.grammar.is_c_family() { Survey::of(parsed) } else { Survey::default() },
        sites: Sites::default(),
        containers: HashMap::new(),
        wrappers: HashMap::new(),
        text: String::new(),
        copied: 0,
    };
    if records_state && parsed.grammar == Grammar::Python {
        rewriter.survey_python();
    }
    let (start, prologue) = hooks::prologue(parsed, records_state);
    rewriter.insert(start, &prologue);
    let in_code = hooks::runs_top_level(parsed.grammar);
    rewriter.visit(parsed.root(), &Scope { in_code, knows_depth: in_code, ..Scope::default() });
    rewriter.insert(parsed.source.len(), &hooks::epilogue(parsed));
    Instrumented {
        text: rewriter.text,
        support: hooks::support(parsed.grammar, records_state),
        sites: rewriter.sites,
    }
}

/// Where in the program a node stands.
#[derive(Clone, Default)]
struct Scope<'a> {
    /// Whether statements here are run, as opposed to declared.
    in_code: bool,
    /// The result type of the function that a `return` here would leave, if its calls are logged.
    logged_function: Option<&'a str>,
    /// The innermost function around here whose calls are logged.
    function: Option<usize>,
    /// Whether the variable that holds the depth of calls is in reach here, and true.
    knows_depth: bool,
    in_loop: Option<RangeInclusive<u32>>,
}

struct Rewriter<'a> {
    parsed: &'a Parsed<'a>,
    level: Hooks,
    records_state: bool,
    sites: Sites,
    /// The numbers of statements and of logged functions, by node.
    statements: HashMap<usize, usize>,
    logged_functions: HashMap<usize, usize>,
    /// The numbers of variables, by name and scope.
    variables: HashMap<(String, Range<usize>), usize>,
    /// Of a Java or JavaScript program.
    names: state::Names,
    /// Of a Python program: the functions whose calls are logged, and whether it has others.
    function_names: HashSet<&'a str>,
    has_unlogged_function: bool,
    /// Of a C or C++ program.
    native: Survey<'a>,
    containers: HashMap<&'a str, usize>,
    /// Text to go before and after nodes that are yet to be visited, outermost first.
    wrappers: HashMap<usize, Vec<(String, String)>>,
    text: String,
    copied: usize,
}

impl<'a> Rewriter<'a> {
    fn visit(&mut self, node: Node, outer: &Scope<'a>) {
        let mut scope = outer.clone();
        let is_open = node.is_named() && !self.is_off_limits(node);
        if is_open {
            self.plan(node, &mut scope);
        }
        let wrappers = self.wrappers.remove(&node.id()).unwrap_or_default();
        wrappers.iter().for_each(|(before, _)| self.insert(node.start_byte(), before));
        if is_open {
            node.children(&mut node.walk()).for_each(|child| self.visit(child, &scope));
        }
        wrappers.iter().rev().for_each(|(_, after)| self.insert(node.end_byte(), after));
    }

    /// Chooses the hooks that this node calls for, and the scope of its children.
    fn plan(&mut self, node: Node, scope: &mut Scope<'a>) {
        if opens_function(node) {
            let logged_function = self.hook_function(node);
            // A callback written in place runs at the depth of the code around it.
            let is_callback = matches!(node.kind(), "arrow_function" | "function_expression");
            let knows_depth = logged_function.is_some() || (is_callback && scope.knows_depth);
            let function = self.logged_functions.get(&node.id()).copied().or(scope.function);
            *scope = Scope { logged_function, function, knows_depth, in_loop: None, ..*scope };
        } else if is_block(node) {
            scope.in_code = true;
        } else if is_loop(node) {
            scope.in_loop = Some(line_of(node)..=node.end_position().row as u32 + 1);
        } else if matches!(node.kind(), "field_declaration_list" | "class_body") {
            *scope = Scope::default();
            self.hook_fields(node);
            self.hook_class(node);
        }
        if scope.in_code {
            self.hook_control(node, scope);
            if self.level == Hooks::Data {
                self.hook_data(node, scope);
            }
        }
        if self.records_state {
            self.hook_state(node, scope);
        }
    }

    /// Code that is not run, or is run by the compiler, or that the parser did not understand.
    fn is_off_limits(&self, node: Node) -> bool {
        let has_word = |words: &[&str]| {
            let mut marks = node.children(&mut node.walk()).collect::<Vec<_>>().into_iter();
            marks.any(|mark| mark.child_count() <= 1 && words.contains(&self.parsed.text(mark)))
        };
        match node.kind() {
            "function_definition" => {
                self.parsed.grammar.is_c_family() && has_word(&["constexpr", "consteval"])
            }
            "declaration" => has_word(&["constexpr", "static"]),
            "delete_statement" => !self.records_state,
            "type"
            | "string"
            | "sizeof_expression"
            | "decltype"
            | "array_declarator"
            | "template_argument_list"
            | "static_assert_declaration"
            | "parameter_list"
            | "annotation" => true,
            _ => node.is_error() && node.parent().is_some(),
        }
    }

    fn wrap(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.wrappers.entry(node.id()).or_default().push((before.into(), after.into()));
    }

    fn insert(&mut self, position: usize, text: &str) {
        if position > self.copied {
            self.text += &self.parsed.source[self.copied..position];
            self.copied = position;
        }
        // `return(x)` has no space of its own to keep a hook apart from the keyword.
        if self.text.ends_with(char::is_alphanumeric) && !text.is_empty() {
            self.text.push(' ');
        }
        self.text += text;
    }
}
