reach-task = { $size } × { $size } 게임판의 왼쪽 위 칸에서 출발합니다. 오른쪽 아래의 도착 칸 { $goal }까지 갈 수 있는지 구합니다.
routes-task = { $size } × { $size } 게임판의 왼쪽 위 칸에서 출발합니다. 오른쪽 아래의 도착 칸 { $goal }까지 가는 경로가 몇 개인지 구합니다.
jump-rules =
    각 칸에서는 아래쪽이나 오른쪽으로만 뜁니다.
    칸에 적힌 수만큼 정확히 뜁니다. 덜 뛸 수도, 더 뛸 수도 없습니다.
    게임판 밖으로 나가면 실패이고, 0이 적힌 칸에서는 더 갈 수 없습니다.
    칸은 (행, 열)로 적고 둘 다 0부터 셉니다. 아래로 뛰면 행이, 오른쪽으로 뛰면 열이 커집니다.
figure-board = 출발 칸에서 아래나 오른쪽으로 정확히 { $number }칸을 뜁니다.
jump-idea = 칸마다 뛸 수 있는 곳은 많아야 두 군데인데, 어느 쪽이 맞는지는 가 보기 전에는 모릅니다. 그러니 둘 다 시도하되, 아직 가 보지 않은 칸을 기억해 둡니다. 도착 칸이 나오면 성공이고, 더 볼 칸이 없으면 길이 없는 것입니다.
jump-idea-dfs = 여기서는 그 칸들을 스택에 담습니다. 가장 나중에 넣은 칸이 먼저 나오므로, 한 길을 끝까지 따라가다가 막히면 가장 최근의 갈림길로 돌아옵니다. 이것이 깊이 우선 탐색(DFS)입니다.
jump-idea-bfs = 여기서는 그 칸들을 큐에 담습니다. 가장 먼저 넣은 칸이 먼저 나오므로, 한 번에 가는 칸을 모두 본 뒤에 두 번 만에 가는 칸을 봅니다. 이것이 너비 우선 탐색(BFS)입니다.
jump-idea-recursive = 여기서는 재귀 호출이 그 역할을 합니다. 지금 칸이 도착 칸이거나(탈출 조건), 뛰어서 닿는 두 칸 중 하나에서 도착 칸까지 갈 수 있으면 성공입니다. 아래쪽이 실패하면 그 호출이 반환되고 오른쪽 차례가 됩니다.
jump-idea-dp = 여기서는 그 칸들을 표에 표시합니다. 아래나 오른쪽으로만 뛰므로, 위에서 아래로, 왼쪽에서 오른쪽으로 보면 어떤 칸으로 뛰어오는 칸은 모두 그 칸보다 앞에 있습니다. 그래서 게임판을 한 번만 훑으면 됩니다. 이것이 동적 계획법(DP)입니다.
jump-why-visited = 서로 다른 길이 같은 칸에서 만나기도 하는데, 어느 길로 왔든 그 뒤는 똑같습니다. 칸마다 true나 false를 적는 방문 배열을 두면 한 칸을 한 번만 살펴보게 됩니다. 방문 배열이 없으면 뛸 때마다 탐색량이 두 배로 늘 수 있고, 0이 적힌 칸에서는 끝없이 제자리 뛰기를 합니다.
jump-not-visited = `!` 기호는 "아니다"라는 뜻입니다. `visited`는 처음에 `false`로 채워져 있으므로 `!visited[next]`는 `next`가 처음 보는 칸일 때만 참입니다. 한 번 표시하고 나면 거짓이 되어 그 칸을 건너뜁니다.
jump-start-unmarked = 뛰어서 닿은 칸에만 표시하므로 출발 칸은 `false`로 남습니다. 아래나 오른쪽으로만 뛰어 출발 칸으로 돌아올 일이 없으니 괜찮습니다. 0이 적혀 제자리에 뛰더라도 그때 표시됩니다. 되돌아갈 수 있는 문제라면 출발 칸부터 표시하세요.
jump-code-dp = `reachable`이 방문 배열 역할을 합니다. 각 칸은 한 번만 확인하므로 같은 칸에 두 번 표시해도 괜찮습니다.
jump-code-routes = `ways`가 방문 배열을 대신합니다. 경로 수가 0이 아니면 갈 수 있는 칸입니다.

pseudo-jump-dfs =
    visited = 모두 false인 N × N 배열
    stack = [(0, 0)]
    while stack이 비어 있지 않음:
        (row, col) = stack.pop()
        if (row, col)이 도착 칸: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next가 게임판 밖: continue
            if !visited[next]:
                visited[next] = true
                stack.push(next)
    return false
pseudo-jump-bfs =
    visited = (0, 0)만 true인 N × N 배열
    queue = [(0, 0)]
    while queue가 비어 있지 않음:
        (row, col) = queue.pop_front()
        if (row, col)이 도착 칸: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next가 게임판 밖: continue
            if !visited[next]:
                visited[next] = true
                queue.push_back(next)
    return false
pseudo-jump-recursive =
    search(row, col):
        visited[row][col] = true
        if (row, col)이 도착 칸: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next가 게임판 밖: continue
            if !visited[next]:
                if search(next): return true
        return false
pseudo-dp =
    reachable = (0, 0)만 true인 N × N 배열
    for (row, col) in 윗줄부터, 왼쪽부터:
        if !reachable[row][col]: continue
        here = (row, col)
        if here가 도착 칸: return true
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next가 게임판 밖: continue
            reachable[next] = true
    return false
pseudo-routes =
    ways = (0, 0)만 1이고 나머지는 0인 N × N 배열
    for (row, col) in 윗줄부터, 왼쪽부터:
        if ways[row][col] == 0: continue
        here = ways[row][col]
        if (row, col)이 도착 칸: return here
        k = board[row][col]
        for next in (row + k, col), (row, col + k):
            if next가 게임판 밖: continue
            if k > 0: ways[next] += here
    return 0

reach-answer-yes = 갈 수 있습니다. 가장 짧은 경로는 { $jumps }번 뛰는 { $route }입니다.
reach-answer-no = 갈 수 없습니다. 표시한 칸 어디에서 뛰어도 이미 표시한 칸이거나 게임판 밖이어서, 도착 칸에는 닿지 못합니다.
routes-answer = 도착 칸까지 가는 경로는 { $routes }개입니다.
figure-route = 도착 칸까지 가는 가장 짧은 경로입니다.
figure-reachable = 갈 수 있는 칸을 모두 표시했습니다.
figure-ways = 각 칸까지 가는 경로의 수입니다.
lands-in-place = 제자리
lands-outside = { $cell } 판 밖
dead-end = 막다른 칸
many-dead-ends = 갈 수 있는 칸 { $reachable }개 가운데 { $ends }개가 막다른 칸입니다. 그중 가장 뒤쪽에 있는 칸은 다음과 같습니다.
jump-cost = 각 칸은 많아야 한 번 방문하고 두 방향만 확인하므로 시간은 O(N²)입니다. 배열에 드는 메모리도 O(N²)입니다. 이 게임판에서는 { $cells }칸 가운데 { $reachable }칸에 갈 수 있습니다.
jump-traps =
    적힌 수는 "최대"가 아니라 "정확히"입니다. 2가 적힌 칸에서 1칸만 뛸 수는 없습니다.
    도착 칸을 뛰어넘을 수도 있습니다. 정확히 밟아야 도착입니다.
    행이 먼저, 열이 나중입니다. `board[row][col]`은 곧 `board[y][x]`여서 수학의 (x, y)와 순서가 반대입니다.
    칸의 수나 방문 표시를 읽기 전에 게임판 안인지부터 확인하세요.
    막다른 칸에서는 그 갈래만 끝납니다. 탐색을 멈추지 말고 남은 방향도 시도하세요.
jump-methods-intro = 어느 칸을 먼저 보느냐만 다를 뿐, 도착할 수 있는지 없는지는 모두 같습니다. `--method`로 하나씩 살펴보세요.
jump-methods =
    `dfs`는 스택에서 가장 나중에 넣은 칸을 꺼냅니다.
    `recursive`는 호출 스택을 그 스택으로 씁니다.
    `bfs`는 큐에서 가장 먼저 넣은 칸을 꺼내므로 가장 적게 뛰는 경로를 찾습니다.
    `dp`는 위에서 아래로, 왼쪽에서 오른쪽으로 칸을 보며, 경로의 수도 셀 수 있습니다.

routes-title = 이 문제의 핵심: 경로 세기
routes-idea = 경로는 하나씩 따라가기에는 너무 많을 수 있습니다. 그래서 칸마다 true나 false 대신 경로의 수를 적습니다. 출발 칸은 1입니다. 어떤 칸까지 온 경로는 모두 그 칸에서 뛰는 두 칸으로 이어지므로, 그 수를 두 칸에 더해 줍니다. 위에서 아래로, 왼쪽에서 오른쪽으로 보면 다음 칸에 더해 줄 때는 이미 그 수가 확정되어 있습니다.
routes-use-dp = 아래의 실행 과정은 경로가 있는지만 알아냅니다. 경로 수가 늘어나는 모습은 `--method dp`로 보세요.
routes-traps =
    도착 칸과 0이 적힌 칸에서는 멈추세요. 0칸을 뛰면 자기 경로 수를 자기에게 또 더하게 됩니다.
    경로 수는 금세 32비트를 넘고, 문제에 따라서는 64비트도 넘습니다.

## Subtitles and table heads

input-board = { $size } × { $size } 게임판
head-cell = 칸
head-number = 적힌 수
head-down = 아래로
head-right = 오른쪽으로

## Refusals

board-too-large = { $size } × { $size } 게임판은 설명하기에 너무 큽니다. { $limit } × { $limit }까지 설명할 수 있습니다
board-too-large-help = 더 작은 게임판을 쓰거나, `puri jump path`로 이 게임판의 경로만 확인해 보세요

## A counterexample

check-route = 도착 칸까지 가는 경로
check-no-route = 도착 칸까지 가는 경로가 없습니다
