# What every lesson shares. `Backticks` mark code.

subtitle = { $input } · { $method }
method-recursive = recursion
method-stack = explicit stack
method-iterative = turn by turn
method-binary = binary counting
method-dfs = DFS with a stack
method-bfs = BFS with a queue
method-dp = table (DP)
input-disks = N = { $n }
input-board = { $size } × { $size } board

title-rules = The rules
title-idea = The idea
title-code = Pseudo code
title-run = The run
title-answer = The answer
title-cost = Time and memory
title-traps = Traps
title-methods = Other ways
title-summary = What happened
title-wrong = The first wrong step
title-stopped = Where it stopped
title-source = Your program
title-repeats = Repeated calls
title-output = What it printed
judge-format = The output format: { $format }
judge-expects = The judge expects:

head-call = call
head-times = times
head-returns = returns

## A learner's program

saved-run = A saved run
traced-any = Calls and returns, step by step
traced-problem = Traced on { $problem }
traced-ok = The program ran to its end. Steps recorded: { $steps }.
traced-crash = The program crashed. Steps recorded until then: { $steps }.
traced-limit = The program passed a limit and was stopped. Steps recorded until then: { $steps }.
traced-unfinished = The recording stops before the program ended. Steps recorded: { $steps }.
traced-omitted = The run is long, so only its start and its end were kept. Steps left out: { $count }.
traced-input = Its input was:
traced-no-output = Nothing.
traced-repeats = Calls that repeat an earlier call with the same arguments and the same result: { $count }. Store each result the first time and look it up after that (memoisation).

## Labels

label-step = Step { $step } of { $steps }
label-move = move { $number } of { $moves }
label-line = line { $line }
label-board = board
label-visited = visited
label-reachable = reachable
label-ways = routes
label-stack = stack
label-queue = queue
label-list = waiting
label-calls = call stack
label-arguments = arguments
label-output = output
label-empty = (empty)
label-top = top
label-front = next
label-route = route
label-goal = goal
label-dead-end = dead end
label-more = … { $count } more
label-peg = peg { $peg }
label-window = rows { $top }–{ $bottom }, columns { $left }–{ $right }
label-tree = Call tree
label-turns = The moves
label-frames = The pegs after each move
label-start = start
label-trail = Visit { $number }: { $cell }
row-move = move { $number }: disk { $disk }, { $from } → { $to }
row-move-nothing = move { $number }: no disk, { $from } → { $to }
row-visit = visit { $cell }
row-push = jump to { $cell }
row-mark = mark { $cell }
row-outside = skip { $cell }: off the board
row-visited = skip { $cell }: visited
trail-gap = … The next { $visits } visits, steps { $first }–{ $last }, are folded.
trail-gap-advice = `--step K` shows any of them.
row-moves = moves { $first }–{ $last }
row-one-move = move { $first }
row-steps = { $steps } steps inside
row-repeat = same as step { $first }
row-gap = steps { $first }–{ $last }
legend-tree = A call marked `…` is folded. `--step K` shows any step in full.
legend-tree-moves = A call marked `…` is folded. `--move K` shows any move in full.
legend-trail = `*` is the current cell. In the visited array, `T` is true and `.` is false.
legend-trail-data = `*` is the current cell. Beside the board is the program's own data: `[ ]` was just written, and `+` is waiting.
legend-trail-plain = `*` is the current cell.
legend-trail-ways = `*` is the current cell. Beside the board are the routes found to each cell so far.
legend-pegs = each peg from the bottom up:
legend-route = [ ] route
legend-reached = ( ) reached
legend-dead = < > dead end
legend-map = * here   # route   o reached   x dead end   + waiting   G goal

## Refusals

no-such-step = there is no step { $step }: the last step is { $steps }
pick-a-step = give --step a number from 1 to { $last }
no-such-move = there is no move { $number }: the last move is { $moves }
pick-a-move = give --move a number from 1 to { $last }
no-moves = no disk moves in this run, so --move has nothing to point at
no-such-case = there is no case { $case }: the input holds { $cases }
pick-a-case = --case counts the input's test cases from 1
no-cases = this input holds no test case to explain
no-cases-help = put at least one case before the line that ends the input
method-not-taught = `{ $method }` is not one of this problem's teaching methods
method-choices = choose one of: { $methods }
too-many-steps = { $format } lists every step, and this run has { $steps }; the limit is { $limit }
too-many-steps-help = use a smaller input, or the text or html format, which reach any step
