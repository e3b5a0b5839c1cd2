//! The code that writes the log must not change what a program does.

use serde_json::{Value, json};

use super::Saved;
use super::states::states_of;

#[test]
fn java_that_never_flushes_prints_nothing_when_traced() {
    let text =
        "class Main { public static void main(String[] a) { System.out.print(8); System.out.write('9'); } }";
    let trace = Saved::new("Main.java", text).trace(&[]);
    assert_eq!((trace.output().as_str(), trace.notes()), ("8", vec![]));
}

#[test]
fn c_and_cpp_that_only_the_judges_gcc_takes_are_traced_in_full() {
    let c = "#include <stdio.h>\n#include <stdlib.h>\nint less(int* a, int* b) { return *a - *b; }\n\
        int show(int n) { char s[] = \"ab\"; s[1] = NULL; printf(\"%s%d\", s, n); return; }\n\
        int main() { int v[] = {6, 4}; qsort(v, 2, sizeof *v, less); show(v[0]); }";
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;\n\
        void show(int n) { int v[n] = {0}; v[1] = __gcd(n, 8); cout << 'a' << v[0] + v[1]; }\n\
        int main() { long n = 4; int v[] = {n}; show(v[0]); }";
    for (name, text) in [("a.c", c), ("a.cpp", cpp)] {
        let trace = Saved::new(name, text).trace(&[]);
        assert_eq!((trace.output().as_str(), trace.notes()), ("a4", vec![]), "{name}");
        assert!(trace.calls().contains(&"show(n=4)".to_owned()), "{:?}", trace.calls());
    }
}

/// Each step's line, and what one variable holds after it.
fn history(name: &str, text: &str, variable: &str) -> Vec<Value> {
    let states = states_of(&[Saved::new(name, text).path(), "--show", variable]);
    states.iter().map(|state| json!([state["line"], state["variables"][variable]])).collect()
}

#[test]
#[ignore = "slow: Java"]
fn java_shows_its_collections_as_arguments_and_runs_none_of_the_programs_code() {
    let text = r#"package study;
        import java.util.*;
        class Object { int side = 1; public String toString() { System.out.print("no"); return ""; } }
        class Main {
            static int compared;
            static void take(Map<String, Integer> map, BitSet bits, List<Integer> list, Object object) {}
            public static void main(String[] args) {
                TreeSet<Integer> set = new TreeSet<>((a, b) -> { compared++; return a - b; });
                set.add(1);
                Set<Integer> part = set.headSet(5);
                int before = compared;
                List<Integer> list = new ArrayList<Integer>() {{ add(7); }};
                take(Collections.singletonMap("a", 2), BitSet.valueOf(new long[] {6}), list, new Object());
                Queue<Integer> none = new ArrayDeque<>();
                System.out.print(new StringBuilder().append(none.isEmpty() ? compared - before : none.poll()));
            }
        }"#;
    for detail in ["calls", "lines"] {
        let trace = Saved::new("Main.java", text).trace(&["--detail", detail]);
        assert_eq!((trace.output().as_str(), trace.notes()), ("0", vec![]));
        assert_eq!(trace.calls()[1], r#"take(map={"a"=2}, bits=[1, 2], list=[7], object={side=1})"#);
    }
}

#[test]
#[ignore = "slow: Java"]
fn the_syntax_of_java_17_is_traced_with_data() {
    let text = r#"import java.util.*;
        class Main {
            record Cell(int row) { Cell { row = Math.abs(row); } }
            public static void main(String[] args) {
                var cells = new ArrayList<Cell>();
                for (var row = -2; row < 0; row++) cells.add(new Cell(row));
                Integer count = switch (cells.size()) { case 2 -> { yield 5; } default -> cells.remove(0).row(); };
                switch (count) { case 5 -> cells.remove(1); default -> count++; }
                System.out.print(new StringBuilder().append(count > 0 ? count++ : 0));
            }
        }"#;
    let states = states_of(&[Saved::new("Main.java", text).path()]);
    assert_eq!(states[0]["line"], 4, "a method with a `yield` is still a call");
    assert_eq!(states.last().unwrap()["variables"], json!({"cells": [{"row": 2}], "count": 6}));
}

#[test]
#[ignore = "slow: Java"]
fn a_java_field_is_the_same_from_inside_and_outside_its_instance() {
    for (first, inside) in [("main.count = 5;", "/this/count"), ("main.add(5);", "/count")] {
        let text = format!(
            "class Main {{ static String[] ballast = new String[10000]; int count;\n\
             void add(int amount) {{ count += amount; }}\n\
             public static void main(String[] args) {{ Main main = new Main(); {first}\nmain.add(1);\n\
             System.exit(0); }} }}"
        );
        let states = states_of(&[Saved::new("Main.java", text).path()]);
        let last_at = |line| &states.iter().rfind(|state| state["line"] == line).unwrap()["variables"];
        assert_eq!(last_at(2).pointer(inside), Some(&json!(6)), "{first}");
        assert_eq!(last_at(4)["main"], json!({"count": 6}), "{first}");
    }
}

#[test]
fn javascript_runs_no_getter_and_keeps_optional_chains_whole() {
    let text = "let runs = 0;\nconst lazy = { get size() { return ++runs; } };\n\
        const spy = new Proxy([], { get() { return ++runs; } });\nconst none = lazy.none;\n\
        none?.list.push(1);\nconsole.log(runs);";
    let trace = Saved::new("a.js", text).trace(&["--detail", "lines"]);
    assert_eq!((trace.output().as_str(), trace.notes()), ("0\n", vec![]));
}

#[test]
fn what_follows_a_callback_is_credited_to_the_statement_that_ran_it() {
    let text = "const list = [2, 1];\nlist.sort((a, b) => {\n  return a - b;\n});";
    let (before, after) = ([2, 1], [1, 2]);
    let expected = [json!([1, before]), json!([2, before]), json!([3, before]), json!([2, after])];
    assert_eq!(history("a.js", text, "list"), expected);
}

#[test]
fn variables_outlive_the_function_that_waits_for_input() {
    let text = "function main() {\n  let sum = 0;\n  const reader = require('readline').createInterface(process.stdin);\n  \
        reader.on('line', (line) => {\n    sum += +line;\n  }).on('close', () => {\n    console.log(sum);\n    \
        process.exit();\n  });\n}\nmain();";
    let source = Saved::new("a.js", text);
    let states = states_of(&[source.path(), "--input", "3\n4\n"]);
    let sums: Vec<_> =
        states.iter().filter(|state| state["line"] == 5).map(|state| &state["variables"]).collect();
    assert_eq!(sums, [&json!({"sum": 3, "line": "3"}), &json!({"sum": 7, "line": "4"})]);
}

#[test]
fn a_large_grid_is_recorded_in_part() {
    let text = "const grid = Array.from({ length: 300 }, () => Array(200).fill(0));\ngrid[127][127] = 1;";
    let last = history("a.js", text, "grid").pop().unwrap();
    let rows = last[1].as_array().unwrap();
    assert_eq!((rows.len(), rows[127].as_array().unwrap().len(), &rows[127][127]), (128, 128, &json!(1)));
}
