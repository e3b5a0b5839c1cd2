## These are Markdown. Users' text arrives escaped.

judge-boj = Baekjoon
judge-programmers = Programmers
judge-algospot = Algospot

lead-outline = Outline
lead-example = Worked example
lead-algorithm = Algorithm
lead-complexity = Time complexity
lead-link = Problem
lead-verdict = Check
lead-time = Time spent
lead-warnings = Warnings from the check

fold-code = Show the code ({ $lines } lines)
fold-stages = The cases that were run
fold-compiler = The compiler's message
fold-stderr = The program's error output
fold-pegs = The pegs after each move
fold-board = Step by step on the board ({ $visits } visits)
fold-tree = The call tree
code-continues =
    { $lines ->
        [one] One more line does
       *[other] { $lines } more lines do
    } not fit in a pull request's description. The whole code is in { $file }.

## The verdict

box-correct = Correct
locally = { $value } (local check)
brief-measured = { $verdict } (local check, at most { $time } and { $memory })
brief-mistaken = { $verdict } (local check: { $title })
brief-among-peers = { $verdict } (local check, only against other solutions)
brief-time = time spent: { $time }
not-checked = This program has not been checked locally.
verdict-headline = **{ $label } ({ $code })** in a local check with `puri`. This is not the judge's verdict.
verdict-left = The check ran out of time, and left out { $left } of its cases.
verdict-stage = { $kind } ({ $cases })
verdict-measured = { $language } took at most { $time } and { $memory } ({ $limits }).
verdict-limits = limits: { $seconds } s, { $megabytes } MB
verdict-mistake = Mistake: **{ $title }** ({ $id }). { $message }
verdict-line = See line { $line }.
complexity-measured = Measured locally: at most { $time } and { $memory }.
counterexample-input = Counterexample
counterexample-described = Counterexample ({ $size }, so it is described)
counterexample-expected = Expected output
counterexample-actual = Actual output
counterexample-cut = The outputs are long, so they are shown from line { $line }, near the first difference.
nothing = nothing

## The exits

exit-when = When { $code } holds, { $function } stops calling itself (line { $line }).
exit-unless = When { $code } does not hold, { $function } stops calling itself (line { $line }).
exit-loop-when = The loop is left when { $code } holds (line { $line }).
exit-loop-empty = The loop ends when { $name } is empty (line { $line }).
exit-loop-unless = The loop ends when { $code } no longer holds (line { $line }).

## The algorithm and its cost

method-from-run = { $method } (seen in its run)
method-from-code = { $method } (line { $line } of the code)
method-from-problem = { $topic } (the problem's topic)
method-dijkstra = Dijkstra's algorithm
method-topological-sort = Topological sort
method-bfs = BFS
method-stack-dfs = DFS with a stack
method-floyd = Floyd–Warshall
method-union-find = Union-find
method-backtracking = Backtracking
method-memoisation = Recursion with memoisation
method-recursive-dfs = DFS by recursion
method-dp = Dynamic programming
method-binary-search = Binary search
method-two-pointers = Two pointers
method-combinations = Brute force over permutations or combinations
method-recursion = Recursion
method-prefix-sums = Prefix sums
method-heap = Priority queue
method-queue = Queue
method-stack = Stack
method-sorting = Sorting
method-hashing = Hashing

complexity-loops = { $cost } (from the code's loops)
complexity-loops-and-sort = { $cost } for the code's loops, and `O(N log N)` to sort N items
complexity-search = `O(V + E)` for each search (this algorithm's usual cost, with V vertices or cells and E edges)
complexity-dijkstra = `O(E log V)` for each search (this algorithm's usual cost, with V vertices and E edges)
complexity-binary-search = `O(log R)` comparisons for each search (this algorithm's usual cost, over a range of R values)
complexity-heap = `O(log N)` for each push or pop (a heap's usual cost, with N items in it)
complexity-sort = `O(N log N)` to sort N items (the usual cost of sorting)

## The worked example

example-counterexample-inline = The program's run on the counterexample { $text }:
example-counterexample = The program's run on this counterexample:
example-goes-round = It visits { $cells }, as (row, column) from 0, and from then on only { $round } again and again.
example-input-inline = The program's run on the input { $text }:
example-input = The program's run on this input:
example-visits = It visits these cells, as (row, column) from 0: { $cells }
example-wrong-line = (line { $line })
example-output-inline = It prints { $text }.
example-output = It prints:
example-result-inline = It returns { $text }.
example-result = It returns:
tree-lead = Each box is one call of { $call }.
tree-lead-part = Each box is one call of { $call }. Only the top { $shown } are drawn.
tree-start = start
table-lead-turns = The values after each turn of the loop on line { $line }:
table-lead-calls = The values as each call of { $function } begins:
table-only-changes = Rows that change nothing are left out.
table-turn = Turn
table-call = Call
table-before = start
grid-finished = In the end, { $name } is:
grid-lead = How { $name } changes (from the left: { $times }).
grid-first = at first
grid-after-turn = after turn { $number }
grid-at-call = at call { $number }
grid-last = at the end
grid-star = `*` is where the search stands.
attach-picture = To attach the picture, drag { $name } onto the line below in GitHub's editor.
