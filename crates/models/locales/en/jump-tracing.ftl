recognised =
    Going by what the program does with its data, the board is `{ $board }`, { $driver ->
        [recursion] the search is the recursion of `{ $frontier }`,
        [stack] `{ $frontier }` is a stack,
        [queue] `{ $frontier }` is a queue,
        [list] `{ $frontier }` holds the cells that wait,
       *[none] no stack, queue or recursion from the start was recognised,
    } and { $marks ->
        [own] `{ $visited }` holds the visited marks.
        [board] the board itself is overwritten to mark visits.
        [table] `{ $visited }` is the table that it fills.
       *[none] no visited marks were seen in this run.
    }
board-not-recognised = No container was seen to be read as this board, so only calls and output are shown.
one-board-only = Cells are followed only for an input with one board, of at most { $most } × { $most }, so only calls and output are shown.
cells-renumbered = The program numbers its cells in its own way. Here they are (row, column) of the input, from 0.
board-cut = The board was followed for the first { $count } reads, writes and calls only.

## The first wrong step

jump-wrong-distance = The program jumps from { $from } to { $to }, a distance of { $distance }. The cell says { $number }, and a jump goes exactly that far.
jump-wrong-direction = The program jumps from { $from } to { $to }. A jump goes exactly { $number } from there, straight down or straight right. Check the directions, and that row and column keep their order.
jump-overshoots = The search ends here as if it had won, but the jump to { $to } passes over the goal at { $goal }. Only landing on the goal counts.
false-win = The search stops at { $cell } as if it had won, but the goal is { $goal }. Look at the test for the goal.
cell-outside = The program uses { $cell }, which is off the board: rows and columns run from 0 to { $last }. Test the bounds before using a cell.
cell-misread = The program holds { $held } for { $cell }, but the input has { $number } there. Look at how the board is read.
cell-mirrored = The program is working on { $cell }, which holds { $number }, but here it reads the { $held } at { $other }. Check that row and column keep their order.
shared-rows = { $cell } reads as visited, but it is { $other } that was marked. The rows of the visited array are probably all one list: make a new one for each row.
cell-never-tried = The program leaves { $from } without trying the jump to { $to }, which is on a route to the goal.
goal-never-entered = The program leaves { $from } without landing on the goal { $to }, one jump away. Either it does not try that jump, or the win that it finds here never reaches the answer.
win-lost = The search did get to the goal, so this is only the effect: the win is not noticed there, or is lost on the way here.
win-dropped = `{ $function }` has just returned `{ $value }` to this line, because the goal was reached. The call that gets it does not return it in turn, so the win is lost here.
win-overwritten = `{ $name }` held the win, and this line overwrites it. Once the goal has been reached, no later result may replace that.
win-stays-local = The goal is reached and `{ $name }` is set, but this `{ $name }` is a local variable of `{ $function }`. It is gone when the call returns, and the answer never sees it.
win-lost-here = The search did get to the goal, but the answer says that it did not. This is the line that `puri check` suspects.
goal-not-noticed = The search stands on the goal { $goal }, but this test does not hold there, so it goes on as from any other cell. Compare the two sides: their values, and their types.
cell-never-removed = { $cell } comes from `{ $name }` a second time, and so it does for ever. This line only looks at it, and nothing takes it out.
cell-left-waiting = The search gives up here without going on to { $to }. It can be reached from { $from }, and is on a route to the goal.
goal-counted-twice = The goal { $goal } adds its routes to itself. A route ends there, so nothing should jump on from it.
zero-loop = { $cell } holds 0, so this jump lands on the same cell, and it does so again for ever. A 0 is a dead end.
