# The lesson on boards. In a list, each line is one item.

reach-task = Start on the top-left cell of this { $size } × { $size } board. Can you reach the goal, { $goal }, at the bottom right?
routes-task = Start on the top-left cell of this { $size } × { $size } board. How many different routes reach the goal, { $goal }, at the bottom right?
jump-rules =
    From each cell you jump either down or right.
    The jump is exactly as long as the cell's number: never shorter, never longer.
    A jump off the board loses, and a 0 goes nowhere.
    A cell is written (row, column), both from 0. Down adds to the row, and right adds to the column.
figure-board = The start says { $number }: jump exactly { $number }, down or right.
jump-idea = Each cell offers at most two jumps, and you cannot tell beforehand which is right. So try both, and remember the ones that you have not followed yet. If the goal turns up, you win. If nothing is left to try, no route exists.
jump-idea-dfs = Here a stack remembers them. The newest cell comes off first, so the search follows one route as deep as it goes, then falls back to the latest choice. That is depth-first search (DFS).
jump-idea-bfs = Here a queue remembers them. The oldest cell comes out first, so all cells one jump away are seen before any that is two jumps away. That is breadth-first search (BFS).
jump-idea-recursive = Here recursion remembers them. The goal can be reached from a cell if the cell is the goal (the exit condition), or if it can be reached from where either jump lands. When the jump down fails, its call returns and the jump right gets its turn.
jump-idea-dp = Here a table remembers them. Jumps only go down or right, so in reading order a cell comes after every cell that can jump to it. One pass over the board is enough. That is dynamic programming (DP).
jump-why-visited = Different routes meet on the same cell, and what lies beyond it is the same however you came. A visited array, one true or false for each cell, makes sure that it is explored only once. Without one the work can double with every jump, and a 0 jumps onto itself for ever.
jump-not-visited = `!` means "not". Every entry of `visited` starts as `false`, so `!visited[next]` is true just when `next` is new. Once the cell is marked, the test fails and the cell is skipped.
jump-start-unmarked = A cell is marked when a jump lands on it, so the start stays `false`. That is safe here: jumps go only down or right, and none comes back to it but a jump of 0, which marks it. Where moves can go back, mark the start first.
jump-code-dp = `reachable` plays the part of the visited array. Marking a cell twice does no harm, because each cell has only one turn.
jump-code-routes = `ways` takes the place of the visited array: a cell has been reached if its count is not 0.

pseudo-jump-dfs =
    visited = N × N array, all false
    stack = [(0, 0)]
    while stack is not empty:
        (row, col) = stack.pop()
        if (row, col) is the goal: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next is off the board: continue
            if !visited[next]:
                visited[next] = true
                stack.push(next)
    return false
pseudo-jump-bfs =
    visited = N × N array, true only at (0, 0)
    queue = [(0, 0)]
    while queue is not empty:
        (row, col) = queue.pop_front()
        if (row, col) is the goal: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next is off the board: continue
            if !visited[next]:
                visited[next] = true
                queue.push_back(next)
    return false
pseudo-jump-recursive =
    search(row, col):
        visited[row][col] = true
        if (row, col) is the goal: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next is off the board: continue
            if !visited[next]:
                if search(next): return true
        return false
pseudo-dp =
    reachable = N × N array, true only at (0, 0)
    for (row, col) in reading order:
        if !reachable[row][col]: continue
        here = (row, col)
        if here is the goal: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next is off the board: continue
            reachable[next] = true
    return false
pseudo-routes =
    ways = N × N array, 1 at (0, 0) and 0 elsewhere
    for (row, col) in reading order:
        if ways[row][col] == 0: continue
        here = ways[row][col]
        if (row, col) is the goal: return here
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next is off the board: continue
            if k > 0: ways[next] += here
    return 0

reach-answer-yes = Yes. A shortest route takes { $jumps ->
        [one] 1 jump
       *[other] { $jumps } jumps
    }: { $route }.
reach-answer-no = No. Every jump from a marked cell lands on another marked cell or off the board, so the goal is never reached.
routes-answer = { $routes ->
        [0] No route reaches
        [one] 1 route reaches
       *[other] { $routes } routes reach
    } the goal.
figure-route = A shortest route to the goal.
figure-reachable = Every cell that can be reached is marked.
figure-ways = The number of routes to each cell.
lands-in-place = stays put
lands-outside = { $cell } is outside
dead-end = dead end
many-dead-ends = There are { $reachable } such cells, and every route ends on a dead end, of which there are { $ends }. The last in reading order are:
jump-cost = Each cell has at most one turn and two jumps, so the time is O(N²). The array takes O(N²) memory too. Here { $reachable } of the { $cells } cells can be reached.
jump-traps =
    The number is exact, never "up to". A 2 cannot jump 1.
    A jump can pass over the goal. Only landing on it counts.
    Row comes before column: `board[row][col]`, which is `board[y][x]`, the reverse of (x, y) in mathematics.
    Check that a cell is on the board before you read it or its mark.
    A dead end ends one branch, not the search. The other jump must still be tried.
jump-methods-intro = The methods differ only in which cell they look at next, so they agree on whether the goal can be reached. Try each with `--method`.
jump-methods =
    `dfs` takes the newest cell from a stack.
    `recursive` lets the call stack be that stack.
    `bfs` takes the oldest cell from a queue, and so finds a route with the fewest jumps.
    `dp` takes the cells in reading order, and can count routes as well.

routes-title = The twist: counting routes
routes-idea = There can be far too many routes to follow one by one. So keep a count on each cell in place of true or false. The start has 1 route. Every route to a cell goes on to both cells that it can jump to, so add its count to theirs. In reading order each count is final before it is passed on.
routes-use-dp = The run below only finds out whether there is a route at all. Use `--method dp` to watch the counts grow.
routes-traps =
    Stop at the goal and at every 0. A jump of 0 would add a cell's count to itself.
    The count soon passes 32 bits, and on some judges 64.

## Subtitles and table heads

input-board = { $size } × { $size } board
head-cell = cell
head-number = number
head-down = down
head-right = right

## Refusals

board-too-large = a { $size } × { $size } board is too large to explain; the limit is { $limit } × { $limit }
board-too-large-help = explain a smaller board, or use `puri jump path` to see a route on this one

## A counterexample

check-route = A route to the goal
check-no-route = No route leads to the goal
