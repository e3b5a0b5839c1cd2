//! How each language spells the hooks, and the runtime that answers them.

use puri_run::TextFile;

use puri_syntax::{Grammar, Parsed, descendants, parts};

/// The variable in which a function keeps its depth on the call stack. At the top level it is 0.
pub(super) const DEPTH: &str = "_puri_depth";

const JAVA_PRIMITIVES: [&str; 8] = ["boolean", "byte", "char", "double", "float", "int", "long", "short"];

/// The text before and after an expression.
type Around = (String, String);

pub(super) fn runs_top_level(grammar: Grammar) -> bool {
    matches!(grammar, Grammar::Python | Grammar::JavaScript)
}

fn prefix(grammar: Grammar) -> &'static str {
    match grammar {
        Grammar::Python | Grammar::JavaScript => "_puri.",
        Grammar::Java => "PuriTrace.",
        Grammar::C | Grammar::Cpp => "puri_",
    }
}

pub(super) fn call(grammar: Grammar, hook: &str, arguments: &str) -> String {
    format!("{}{hook}({arguments})", prefix(grammar))
}

pub(super) fn enter(grammar: Grammar, function: usize, parameters: &[&str]) -> String {
    let listed = || call(grammar, "enter", &format!("{function}{}", each(parameters, ", ", "")));
    match grammar {
        Grammar::Python => format!("{DEPTH} = {}", listed()),
        Grammar::JavaScript => format!("const {DEPTH} = {}", listed()),
        // Without the casts, a lone array would be spread into the arguments.
        Grammar::Java => {
            format!(
                "int {DEPTH} = PuriTrace.enter({function}{})",
                each(parameters, ", (java.lang.Object) ", "")
            )
        }
        Grammar::C => format!("PURI_ENTER({function}){};puri_end()", each(parameters, ";PURI_SHOW(", ")")),
        Grammar::Cpp => format!("::puri_trace::Frame puri_frame({function}{})", each(parameters, ", ", "")),
    }
}

fn each(names: &[&str], before: &str, after: &str) -> String {
    names.iter().map(|name| format!("{before}{name}{after}")).collect()
}

/// Around the value of a `return`.
pub(super) fn result(grammar: Grammar, result_type: &str) -> Around {
    let before = match grammar {
        Grammar::C => "PURI_RESULT((".to_owned(),
        Grammar::Cpp => "puri_frame.result((".to_owned(),
        // `return 0` would come back as an `Integer`, which no `char` accepts.
        Grammar::Java if JAVA_PRIMITIVES.contains(&result_type) => {
            format!("PuriTrace.leave({DEPTH}, ({result_type}) (")
        }
        _ => format!("{}leave({DEPTH}, (", prefix(grammar)),
    };
    (before, "))".to_owned())
}

/// Around a key or a value. In C, an element must remain something that can be assigned to.
pub(super) fn value(grammar: Grammar, operand: usize, is_element: bool) -> Around {
    let before = match grammar {
        Grammar::C if is_element => format!("PURI_ELEMENT({operand}, ("),
        Grammar::C => format!("PURI_VALUE({operand}, ("),
        Grammar::Cpp => format!("::puri_trace::value({operand}, ("),
        _ => format!("{}value({operand}, (", prefix(grammar)),
    };
    (before, "))".to_owned())
}

/// What loads the runtime, and the byte at which it goes.
pub(super) fn prologue(parsed: &Parsed, records_state: bool) -> (usize, String) {
    let statements = parts(parsed.root());
    let must_come_first = |statement: &&tree_sitter::Node| match statement.kind() {
        "future_import_statement" | "hash_bang_line" | "package_declaration" => true,
        // A precompiled header is used only if nothing comes before it.
        "preproc_include" => parsed.field_text(**statement, "path").starts_with('<'),
        "expression_statement" => statement.named_child(0).is_some_and(|inner| inner.kind() == "string"),
        _ => false,
    };
    let start = statements.iter().take_while(must_come_first).last().map_or(0, |last| last.end_byte());
    let is_module =
        statements.iter().any(|node| matches!(node.kind(), "import_statement" | "export_statement"));
    let text = match parsed.grammar {
        Grammar::Python if records_state => "\nimport puri_state as _puri\n_puri_depth = 0\n",
        Grammar::Python => "\nimport puri_trace as _puri\n_puri_depth = 0\n",
        Grammar::JavaScript if is_module && records_state => {
            "\nimport _puri from './puri_state.cjs';\nconst _puri_depth = 0;\n"
        }
        Grammar::JavaScript if records_state => {
            "\nconst _puri = require('./puri_state.cjs'), _puri_depth = 0;\n"
        }
        Grammar::JavaScript if is_module => {
            "\nimport _puri from './puri_trace.cjs';\nconst _puri_depth = 0;\n"
        }
        Grammar::JavaScript => "\nconst _puri = require('./puri_trace.cjs'), _puri_depth = 0;\n",
        Grammar::Java if records_state => "import puritrace.PuriTrace;import puritrace.PuriState;",
        Grammar::Java => "import puritrace.PuriTrace;",
        Grammar::C if structs_hold_only_ints(parsed) => {
            "\n#define PURI_INT_STRUCTS\n#include \"puri_values.h\"\n"
        }
        Grammar::C => "\n#include \"puri_values.h\"\n",
        Grammar::Cpp => "\n#include \"puri_values.hpp\"\n",
    };
    let recorder = match parsed.grammar {
        Grammar::C if records_state => "#include \"puri_hooks.h\"\n",
        Grammar::Cpp if records_state => "#include \"puri_hooks.hpp\"\n",
        _ => "",
    };
    (start, format!("{text}{recorder}"))
}

/// C cannot look into a struct, but one of `int`s can be read as an array.
fn structs_hold_only_ints(parsed: &Parsed) -> bool {
    let mut fields = descendants(parsed.root()).filter(|(_, node)| node.kind() == "field_declaration");
    fields.all(|(_, field)| {
        parsed.field_text(field, "type") == "int" && !parsed.text(field).contains(['*', ':'])
    })
}

pub(super) fn epilogue(parsed: &Parsed) -> String {
    let includes_streams = || {
        let mut includes = descendants(parsed.root()).filter(|(_, node)| node.kind() == "preproc_include");
        includes.any(|(_, node)| ["iostream", "stdc++"].iter().any(|name| parsed.text(node).contains(name)))
    };
    match parsed.grammar {
        Grammar::Cpp if includes_streams() => "\n\nPURI_WATCH_COUT\n".to_owned(),
        _ => String::new(),
    }
}

pub(super) fn support(grammar: Grammar, records_state: bool) -> Vec<TextFile> {
    let (log_header, log) =
        (include_str!("../../runtime/puri_log.h"), include_str!("../../runtime/puri_log.c"));
    let files = match grammar {
        Grammar::Python if records_state => vec![
            ("puri_trace.py", include_str!("../../runtime/puri_trace.py")),
            ("puri_state.py", include_str!("../../runtime/puri_state.py")),
        ],
        Grammar::Python => vec![("puri_trace.py", include_str!("../../runtime/puri_trace.py"))],
        Grammar::JavaScript if records_state => vec![
            ("puri_trace.cjs", include_str!("../../runtime/puri_trace.cjs")),
            ("puri_state.cjs", include_str!("../../runtime/puri_state.cjs")),
            ("puri_objects.cjs", include_str!("../../runtime/puri_objects.cjs")),
            ("puri_read.cjs", include_str!("../../runtime/puri_read.cjs")),
            ("puri_splices.cjs", include_str!("../../runtime/puri_splices.cjs")),
        ],
        Grammar::JavaScript => vec![("puri_trace.cjs", include_str!("../../runtime/puri_trace.cjs"))],
        Grammar::Java if records_state => vec![
            ("PuriTrace.java", include_str!("../../runtime/puritrace/PuriTrace.java")),
            ("PuriState.java", include_str!("../../runtime/puritrace/PuriState.java")),
            ("PuriObjects.java", include_str!("../../runtime/puritrace/PuriObjects.java")),
            ("PuriShadow.java", include_str!("../../runtime/puritrace/PuriShadow.java")),
            ("PuriKind.java", include_str!("../../runtime/puritrace/PuriKind.java")),
            ("PuriSplice.java", include_str!("../../runtime/puritrace/PuriSplice.java")),
        ],
        Grammar::Java => vec![("PuriTrace.java", include_str!("../../runtime/puritrace/PuriTrace.java"))],
        Grammar::C => vec![
            ("puri_values.h", include_str!("../../runtime/puri_values.h")),
            ("puri_log.h", log_header),
            ("puri_log.c", log),
        ],
        Grammar::Cpp => vec![
            ("puri_values.hpp", include_str!("../../runtime/puri_values.hpp")),
            ("puri_log.h", log_header),
            ("puri_log.cpp", log),
        ],
    };
    let file = |(name, text): (&str, &str)| TextFile { name: name.to_owned(), text: text.to_owned() };
    let mut files = files.into_iter().map(file).collect();
    if records_state && grammar.is_c_family() {
        super::state::native::add_support(grammar, &mut files);
    }
    files
}
