# One sentence a step. `Backticks` mark code. The page repeats these, so they use no selectors.

step-ready = Ready. Nothing has run yet.
one-disk = disk { $disk }
many-disks = disks { $top }–{ $bottom }

## Towers

step-call-root = `{ $call }` begins: take { $disks } from peg { $start } to peg { $end }, with peg { $center } to spare.
step-call-first = Part 1: disk { $big } is covered, so `{ $call }` first clears { $disks } from peg { $start } to peg { $end }.
step-call-second = Part 3: `{ $call }` brings { $disks } from peg { $start } back on top of disk { $big }, on peg { $end }.
step-move-exit = n is 1, the exit condition: disk { $disk } goes straight from peg { $from } to peg { $to }.
step-move-middle = Part 2: nothing covers disk { $disk } now, so it goes from peg { $from } to peg { $to }.
step-move-freed = The smaller disks are out of the way, so disk { $disk } goes from peg { $from } to peg { $to }.
step-return = `{ $call }` is done. `{ $caller }` carries on where it left off.
step-return-root = `{ $call }`, the first call, is done.
step-tower-done = Finished: every disk is on peg { $peg }. Moves made: { $moves }.
step-pop-tower = Pop `{ $call }`. It is too big to do at once, so push its three parts, last part first.
step-pop-single = Pop `{ $call }`. A tower of one disk needs no splitting.
step-pop-move = Pop `move({ $disk }, { $from }, { $to })`: disk { $disk } goes from peg { $from } to peg { $to }.
step-job-done = Everything that `{ $call }` stood for is done.
step-odd-turn = Turn { $number } is odd, so disk 1 steps on round its circle, from peg { $from } to peg { $to }.
step-even-turn = Turn { $number } is even, and just one move leaves disk 1 alone: disk { $disk } from peg { $from } to peg { $to }.
step-binary = { $number } is `{ $bits }` in binary. Its lowest 1 is digit { $disk } from the right, so disk { $disk } goes from peg { $from } to peg { $to }.
step-gather-placed = `{ $call }`: disk { $disk } is on peg { $end } already, so it stays there.
step-gather-clear = `{ $call }`: disk { $disk } must go from peg { $start } to peg { $end }, so the smaller disks gather on peg { $center } first.
step-gather-last = `{ $call }`: disk 1 is on peg { $start }, and nothing can be in its way.
step-spread = `{ $call }`: { $n } disks go from peg { $start } to peg { $end } on { $pegs } pegs. It is cheapest to park the top { $parked } first.
step-spread-single = `{ $call }`: one disk needs no parking, so `hanoi` moves it.
step-spread-plain = `{ $call }`: only three pegs are free, so this is the plain puzzle, and `hanoi` solves it.

## Boards

jump-down = Down { $distance }
jump-right = Right { $distance }
step-visit-stack = Pop { $cell } off the stack. It says { $number }, so each jump from here is exactly { $number } long.
step-visit-queue = Take { $cell } from the front of the queue. It says { $number }, so each jump from here is exactly { $number } long.
step-visit-table = { $cell } is the next cell that can be reached. It says { $number }, so each jump from here is exactly { $number } long.
step-visit-call = Mark { $cell } as visited. It says { $number }, so each jump from here is exactly { $number } long.
step-visit-goal = The next cell is { $cell }, and that is the goal.
step-push-stack = { $jump } lands on { $cell }, not visited yet: mark it and push it on the stack.
step-push-queue = { $jump } lands on { $cell }, not visited yet: mark it and add it to the queue.
step-push-table = { $jump } lands on { $cell }: mark it as reachable.
step-push-call = { $jump } lands on { $cell }, not visited yet: follow it.
step-add-routes = { $jump } lands on { $cell }: add this cell's { $added } to its routes, which makes { $total }.
step-outside = { $jump } would land on { $cell }, off the board.
step-over-goal = { $jump } flies over the goal to { $cell }, off the board. Passing the goal does not count.
step-visited = { $jump } lands on { $cell }, but it is visited already: skip it.
step-marked = { $jump } lands on { $cell }, which is marked already.
step-zero = A jump of 0 stays on { $cell }, so it leads nowhere: skip it.
step-zero-start = A jump of 0 stays on { $cell }. The start was never marked, so it is marked and pushed this once.
step-search-call = `{ $call }` begins: can the goal be reached from this cell?
step-search-true = `{ $call }` returns `true`: the goal can be reached from there.
step-search-false = `{ $call }` returns `false`: neither jump helped, so go back.
step-won = Finished: the goal can be reached.
step-lost = Finished: no cell is left to try, so the goal cannot be reached.
step-counted = Finished. Routes that end on the goal: { $routes }.

## A learner's program

seen-call = `{ $call }` is called.
seen-call-again = `{ $call }` is called again, with the same arguments as at step { $first }.
seen-return = `{ $call }` returns.
seen-return-value = `{ $call }` returns `{ $value }`.
seen-return-unknown = A call whose start was not recorded returns.
seen-move = Disk { $disk } goes from peg { $from } to peg { $to }.
seen-move-no-peg = The move { $from } → { $to } names a peg that does not exist.
seen-move-empty = The move { $from } → { $to } is impossible: peg { $from } is empty.
seen-move-same = The move { $from } → { $to } leaves disk { $disk } where it is.
seen-move-on-smaller = The move { $from } → { $to } puts disk { $disk } on the smaller disk { $below }.
seen-visit = The search stands on { $cell }.
seen-visit-number = The search stands on { $cell }, which says { $number }.
seen-visit-goal = The search stands on { $cell }, the goal.
seen-visit-outside = The search stands on { $cell }, which is off the board.
seen-push = { $cell } is picked to be tried.
seen-push-stack = { $cell } is pushed on the stack.
seen-push-queue = { $cell } joins the queue.
seen-push-outside = { $cell } is picked to be tried, though it is off the board.
seen-mark = { $cell } is marked as visited.
seen-fill = The table gets its first value for { $cell }.
seen-with-changes = { $sentence } Now `{ $changes }`.
seen-outside = { $cell } is skipped: it is off the board.
seen-visited = { $cell } is skipped: it is visited already.
seen-output = The program prints `{ $text }`.
seen-diverge = First wrong step: { $why }
seen-omitted = Steps left out of the recording here: { $count }.
seen-end-ok = The program ends.
seen-end-crash = The program crashes here.
seen-end-limit = The program was stopped here, because it passed a limit.
seen-unknown = This step is of a kind that only a newer puri knows.
