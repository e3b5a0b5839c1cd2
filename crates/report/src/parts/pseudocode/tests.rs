use puri_run::{Language, Source};

use super::*;

fn steps_of(language: Language, source: &str) -> String {
    steps(&Program::read(&Source::from_text("a", language, source)), false).unwrap_or_default()
}

const MAZE: [(Language, &str); 3] = [
    (
        Language::Python,
        "import sys\ninput = sys.stdin.readline\nn = int(input())\nmaze = [input() for _ in range(n)]\n\
         dx, dy = [0, 1], [1, 0]\nvisited = [[False] * n for _ in range(n)]\nq = deque([0])\nwhile q:\n \
         x = q.popleft()\n for i in range(4):\n  nx, ny = x + dx[i], x + dy[i]\n  \
         if 0 <= nx < n and 0 <= ny < n:\n   if not visited[nx][ny]:\n    visited[nx][ny] = True\n    \
         q.append(nx)\nprint(x)\n",
    ),
    (
        Language::Cpp,
        "int dx[] = {0, 1};\nvoid fast() { cin.tie(0); }\nvoid solve() { cin >> n;\n\
         for (int i = 0; i < n; i++) cin >> maze[i];\nmemset(visited, 0, sizeof visited);\nqueue<int> q;\n\
         q.push(0);\nwhile (!q.empty()) { int x = q.front(); q.pop(); for (int i = 0; i < 4; i++) {\n\
         int nx = x + dx[i], ny = x + dy[i];\nif (nx >= 0 && ny < n && !visited[nx][ny]) {\n\
         visited[nx][ny] = true; q.push(nx); } } }\ncout << x << '\\n'; }\nint main() { fast(); solve(); return 0; }",
    ),
    (
        Language::Java,
        "class Main { public static void main(String[] a) { Scanner in = new Scanner(System.in);\n\
         int n = in.nextInt();\nfor (int i = 0; i < n; i++) maze[i] = in.next();\n\
         boolean[][] visited = new boolean[n][n];\nQueue<Integer> q = new ArrayDeque<>();\nq.add(0);\n\
         while (!q.isEmpty()) { int x = q.poll(); for (int i = 0; i < 4; i++) { int nx = x + dx[i];\n\
         int ny = x + dy[i]; if (nx >= 0 && ny < n && !visited[nx][ny]) { visited[nx][ny] = true; q.add(nx); } } }\n\
         System.out.println(x); } }",
    ),
];

#[test]
fn a_search_has_the_same_few_steps_in_each_language() {
    let condition = msg!("when-both", first = msg!("when-inside"), second = msg!("when-unvisited"));
    let put = |code| msg!("do-put", name = "`q`", code = code);
    let body = format!("{}, {}", msg!("do-mark", name = "`visited`"), put("`nx`"));
    let expected = [
        ("1.", msg!("do-read", names = "`n`, `maze`")),
        ("2.", msg!("do-prepare", names = "`visited`")),
        ("3.", msg!("step-start", actions = put("`0`"))),
        ("4.", msg!("step-drain-queue", name = "`q`")),
        ("   -", msg!("do-take-into", name = "`q`", into = "`x`")),
        ("   -", msg!("step-neighbours")),
        ("     -", msg!("step-branch-of", head = msg!("step-if", condition = condition), body = body)),
        ("5.", msg!("do-print", code = "`x`")),
    ];
    let expected =
        expected.map(|(marker, words)| format!("{marker} {}", capitalised(&words.to_string()))).join("\n");
    for (language, source) in MAZE {
        assert_eq!(steps_of(language, source), expected, "{source}");
    }
}

#[test]
fn a_test_of_the_edges_is_read_the_right_way_round() {
    let tests = [
        ("0 <= a < n and 0 <= b < n", "when-inside"),
        ("not (0 <= a < n and 0 <= b < n)", "when-outside"),
        ("a < 0 or b >= n", "when-outside"),
        ("not (a < 0 or b >= n)", "when-inside"),
    ];
    for (test, id) in tests {
        let source = format!("for a, b in (x + 1, y), (x, y + 1):\n if {test}: print(a)\n");
        let steps = steps_of(Language::Python, &source);
        assert!(steps.contains(&msg!(id).to_string()), "{test}: {steps}");
    }
}

#[test]
fn a_counter_s_last_value_is_the_one_that_it_takes() {
    let ranges = [
        ("1, n + 1", "n"),
        ("2, n", "n - 1"),
        ("1, n-1", "n - 2"),
        ("1, 10", "9"),
        ("1, 1 << n", "(1 << n) - 1"),
    ];
    for (range, last) in ranges.into_iter().chain([("n, -1, -1", "0"), ("n, w - 1, -1", "w")]) {
        let steps = steps_of(Language::Python, &format!("for i in range({range}):\n print(i)\n"));
        assert!(steps.contains(&format!(" `{last}`")), "{steps}");
    }
}

#[test]
fn a_recursive_function_gets_its_own_steps_and_a_small_helper_does_not() {
    let source =
        "def twice(x):\n return 2 * x\ndef f(n):\n if n == 0: return\n f(n - 1)\n print(twice(n))\nf(3)\n";
    let steps = steps_of(Language::Python, source);
    let recursion = capitalised(&msg!("do-recurse", code = "`f(n - 1)`").to_string());
    assert!(steps.contains("`f(n)`") && steps.contains(&recursion) && !steps.contains("2 * x"), "{steps}");
}

#[test]
fn a_long_program_stays_short() {
    let branches: String = (0..40).map(|case| format!(" if c == {case}:\n  t[{case}] += c\n")).collect();
    let source = format!("for c in a:\n{branches}{}", "for x in t: print(x)\n".repeat(50));
    let steps = steps_of(Language::Python, &source);
    let gist = msg!("do-update", names = "`t`").to_string();
    assert!(steps.lines().count() == MOST_LINES && steps.lines().next().unwrap().ends_with(&gist), "{steps}");
}
