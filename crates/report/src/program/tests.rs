use puri_run::Language;

use super::outline::outline;
use super::*;

fn sketch(statements: &[Statement]) -> String {
    let one = |Statement { kind, text, body, .. }: &Statement| {
        let kind =
            format!("{kind:?}").replace(" { recursive: true }", "Self").replace(" { recursive: false }", "");
        if body.is_empty() { format!("{kind} {text}") } else { format!("{kind} {text} [{}]", sketch(body)) }
    };
    statements.iter().map(one).collect::<Vec<_>>().join(" | ")
}

fn sketch_of(language: Language, source: &str) -> String {
    sketch(&outline(&language, source).unwrap())
}

#[test]
fn python() {
    let source = "import sys\ndef f(n, a=1):\n    'doc'\n    if n == 1:\n        print(a)\n    elif n < 0:\n        \
                  return 3\n    else:\n        f(n - 1)\nfor i in range(2):  # twice\n    f(int(input()))\nf(2)\n";
    assert_eq!(
        sketch_of(Language::Python, source),
        "Function f(n, a) [If n == 1 [Output print(a)] | ElseIf n < 0 [Return 3] | Else  [CallSelf f(n - 1)]] | \
         For i in range(2) [Input f(int(input()))] | Call f(2)"
    );
}

#[test]
fn the_ways_out_of_a_loop_are_kept() {
    let source =
        "while q:\n    try:\n        y = log(2)\n    except EOFError:\n        break\nelse:\n    print(0)\n";
    assert_eq!(
        sketch_of(Language::Python, source),
        "While q [Other y = log(2) | Other except EOFError [Break ]] | Other else [Output print(0)]"
    );
}

#[test]
fn a_wrapper_with_its_containers_name_does_not_recurse() {
    assert_eq!(
        sketch_of(Language::JavaScript, "class Q { push(x) { this.items.push(x); } }"),
        "Function push(x) [Call this.items.push(x)]"
    );
}

#[test]
fn javascript() {
    let source = "const twice = x => x * 2;\nrl.on('close', () => {\n while (q.length) { break }\n \
                  console.log(twice(1));\n});";
    assert_eq!(
        sketch_of(Language::JavaScript, source),
        "Function twice(x) [Return x * 2] | \
         Other rl.on('close', () => …) [While q.length [Break ] | Output console.log(twice(1))]"
    );
}

#[test]
fn c_and_cpp() {
    let source = "int n;\nvoid f(const int &a, int b[]);\nint main() { cin >> n; for (int i = 0; i < n; i++) \
                  if (i) continue; else if (n) std::cout << i; return 0; }";
    assert_eq!(
        sketch_of(Language::Cpp, source),
        "Function main() [Input cin >> n | For int i = 0; i < n; i++ [If i [Continue ] | \
         ElseIf n [Output std::cout << i]] | Return 0]"
    );
    assert_eq!(
        sketch_of(Language::C, "int *f(int *a) { int b = 1; do { f(a); } while (b); }"),
        "Function f(a) [Other int b = 1 | While b [CallSelf f(a)]]"
    );
}

#[test]
fn java() {
    let source = "class Main { static int k = 0; public static void main(String[] args) { int n = in.nextInt(); \
                  for (int x : xs) k++; if (n > 0) { go(); } else System.out.println(k); } void go() {} }";
    assert_eq!(
        sketch_of(Language::Java, source),
        "Other static int k = 0 | Function main(args) [Input int n = in.nextInt() | For int x : xs [Other k++] | \
         If n > 0 [Call go()] | Else  [Output System.out.println(k)]] | Function go()"
    );
}

#[test]
fn other_languages_and_deep_nesting_have_no_outline() {
    assert_eq!(outline(&Language::Go, "package main"), None);
    assert_eq!(outline(&Language::Python, &format!("{}1{}", "(".repeat(5000), ")".repeat(5000))), None);
}

fn read(language: Language, source: &str) -> Program {
    Program::read(&Source::from_text("a", language, source))
}

fn techniques(language: Language, source: &str) -> Vec<Technique> {
    read(language, source).techniques().iter().map(|it| it.technique).collect()
}

#[test]
fn each_technique_is_told_from_its_look_alikes() {
    use Technique::*;
    let search = |take| {
        format!("while q:\n x = q.{take}\n for y in g[x]:\n  if not s[y]:\n   s[y] = 1\n   q.append(y)")
    };
    let programs: [(&str, &[Technique]); 19] = [
        (&search("popleft()"), &[Bfs]),
        (&search("pop(0)"), &[Bfs]),
        (&search("pop()"), &[StackDfs]),
        ("while q:\n x = q.popleft()\n if x < top: q.append(x)", &[Queue]),
        (
            "while q:\n x = q.popleft()\n for y in g[x]:\n  d[y] -= 1\n  if d[y] == 0: q.append(y)",
            &[TopologicalSort],
        ),
        (
            "while h:\n c, x = heappop(h)\n for y, w in g[x]:\n  if c + w < d[y]:\n   d[y] = c + w\n   heappush(h, (d[y], y))",
            &[Dijkstra],
        ),
        (
            "while h:\n c, x = heappop(h)\n s[x] = 1\n for y, w in g[x]:\n  if not s[y]: heappush(h, (w, y))",
            &[Heap],
        ),
        ("def f(x):\n s[x] = 1\n for y in g[x]:\n  if not s[y]: f(y)", &[RecursiveDfs]),
        ("def f():\n for y in a:\n  if y not in p:\n   p.append(y)\n   f()\n   p.pop()", &[Backtracking]),
        ("def f(d):\n if d == n: return\n for c in a:\n  r[d] = c\n  if ok(r): f(d + 1)", &[Recursion]),
        ("def f(n):\n if not m[n]: m[n] = f(n - 1) + f(n - 2)\n return m[n]", &[Memoisation]),
        ("def find(x):\n if p[x] != x: p[x] = find(p[x])\n return p[x]", &[UnionFind]),
        ("for i in range(2, n):\n t[i] = t[i - 1] + t[i - 2]", &[Dp]),
        ("for i in range(1, n):\n t[i] = t[i - 1] + a[i]", &[PrefixSums]),
        ("for i in range(1, n):\n t[i] = t[i + 1]", &[]),
        ("for k in r:\n for i in r:\n  for j in r:\n   d[i][j] = min(d[i][j], d[i][k] + d[k][j])", &[Floyd]),
        (
            "a.sort()\nwhile l < r:\n m = (l + r) // 2\n if a[m] < x: l = m + 1\n else: r = m",
            &[BinarySearch, Sorting],
        ),
        ("while l < r:\n if a[l] + a[r] < 0: l += 1\n else: r -= 1", &[TwoPointers]),
        ("print(sum(a))", &[]),
    ];
    for (program, expected) in programs {
        assert_eq!(techniques(Language::Python, program), expected, "{program}");
    }
}

#[test]
fn a_container_s_declaration_tells_which_search_it_is() {
    let cpp = |kind| {
        format!(
            "int main() {{\n{kind}<int> c;\nwhile (!c.empty()) {{ int x = c.top(); c.pop();\n\
             for (int y : g[x]) if (!s[y]) {{ s[y] = 1; c.push(y); }} }} }}"
        )
    };
    let found = ["queue", "stack", "priority_queue"].map(|kind| techniques(Language::Cpp, &cpp(kind))[0]);
    assert_eq!(found, [Technique::Bfs, Technique::StackDfs, Technique::Heap]);
    let script = "while (q.length > 0) { const x = q.shift(); for (const y of g[x]) if (!s[y]) { s[y] = 1; q.push(y) } }";
    assert_eq!(techniques(Language::JavaScript, script), [Technique::Bfs]);
}

#[test]
fn loops_are_multiplied_out_only_where_nothing_hides_in_them() {
    let programs = [
        ("for i in range(n):\n for j in range(k, -1, -1):\n  t[j] = max(t[j], 1)", Some("O(k × n)")),
        ("for i in range(n):\n for j in range(i):\n  s += 1\nfor _ in range(m): s += 1", Some("O(n² + m)")),
        ("for i in range(n + 1):\n for d in range(4):\n  s += d", Some("O(n)")),
        ("for _ in range(n): a.append(int(input()))\nfor x in a:\n for y in a: s += 1", Some("O(n²)")),
        ("def f():\n for j in range(m): s[j] = 0\nfor i in range(n): f()", Some("O(m × n)")),
        ("for i in range(n): s += sum(a)", None),
        ("for i in range(n):\n if i in a: s += 1", None),
        ("for i in range(n): a = a[1:]", None),
        ("for i in range(n): a.pop(0)", None),
        ("for i in range(n): heappush(h, i)", None),
        ("for i in range(n):\n while s: s -= 1", None),
        ("for i in range(2 ** n): s += 1", None),
        ("for i in range(n):\n for j in range(i, i + 8): s += 1", None),
    ];
    for (program, expected) in programs {
        let cost = read(Language::Python, program).loop_cost(false).map(|cost| cost.to_string());
        assert_eq!(cost.as_deref(), expected, "{program}");
    }
    let java =
        "class A { int solution(int[] a) { for (int i = 0; i < a.length; i++) for (int x : a) s++; } }";
    assert_eq!(read(Language::Java, java).loop_cost(true).unwrap().to_string(), "O(len(a)²)");
}
