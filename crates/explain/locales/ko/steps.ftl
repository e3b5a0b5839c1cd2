step-ready = 시작하기 전입니다. 아직 아무것도 실행하지 않았습니다.
one-disk = { $disk }번 원판
many-disks = { $top }~{ $bottom }번 원판

## Towers

step-call-root = `{ $call }` 시작: { JOSA($disks, "을") } { $start }번 기둥에서 { $end }번 기둥으로 옮깁니다. { $center }번 기둥은 보조 기둥으로 씁니다.
step-call-first = 과정 1: { $big }번 원판이 깔려 있으므로, 먼저 `{ $call }` 호출로 { JOSA($disks, "을") } { $start }번 기둥에서 { $end }번 기둥으로 치웁니다.
step-call-second = 과정 3: `{ $call }` 호출로 { $start }번 기둥에 치워 둔 { JOSA($disks, "을") } { $end }번 기둥의 { $big }번 원판 위에 올립니다.
step-move-exit = n이 1이므로 탈출 조건입니다. { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 바로 옮깁니다.
step-move-middle = 과정 2: 이제 위가 비었으므로 { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮깁니다.
step-move-freed = 가로막는 원판이 없으므로 { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮깁니다.
step-return = `{ $call }` 호출이 끝났습니다. `{ $caller }` 호출로 돌아가 하던 일을 이어 갑니다.
step-return-root = 맨 처음 호출한 `{ $call }`까지 끝났습니다.
step-tower-done = 끝났습니다. { $moves }번 움직여 모든 원판을 { $peg }번 기둥에 모았습니다.
step-pop-tower = 스택에서 `{ $call }` 작업을 꺼냅니다. 한 번에 할 수 없으므로 세 과정으로 나누어 마지막 과정부터 넣습니다.
step-pop-single = 스택에서 `{ $call }` 작업을 꺼냅니다. 원판이 하나뿐이라 더 나누지 않습니다.
step-pop-move = 스택에서 `move({ $disk }, { $from }, { $to })` 작업을 꺼내 { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮깁니다.
step-job-done = `{ $call }` 작업에서 나온 일이 모두 끝났습니다.
step-odd-turn = { $number }번째는 홀수 차례이므로 1번 원판이 돌던 방향대로 { $from }번 기둥에서 { $to }번 기둥으로 갑니다.
step-even-turn = { $number }번째는 짝수 차례입니다. 1번 원판을 건드리지 않는 이동은 { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮기는 것뿐입니다.
step-binary = { JOSA($number, "은") } 이진수로 `{ $bits }`입니다. 가장 낮은 1이 오른쪽에서 { $disk }번째 자리이므로 { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮깁니다.
step-gather-placed = `{ $call }`: { $disk }번 원판은 이미 { $end }번 기둥에 있으므로 그대로 둡니다.
step-gather-clear = `{ $call }`: { $disk }번 원판을 { $start }번 기둥에서 { $end }번 기둥으로 옮겨야 하므로, 더 작은 원판을 먼저 { $center }번 기둥에 모읍니다.
step-gather-last = `{ $call }`: 1번 원판은 { $start }번 기둥에 있고, 언제든 바로 옮길 수 있습니다.
step-spread = `{ $call }`: 기둥 { $pegs }개로 원판 { $n }개를 { $start }번 기둥에서 { $end }번 기둥으로 옮깁니다. 위의 { $parked }개를 먼저 치워 두는 것이 가장 빠릅니다.
step-spread-single = `{ $call }`: 원판이 하나뿐이라 치워 둘 것이 없으므로 `hanoi`에 맡깁니다.
step-spread-plain = `{ $call }`: 쓸 수 있는 기둥이 세 개뿐이면 보통의 하노이 탑이므로 `hanoi`에 맡깁니다.

## Boards

jump-down = 아래로 { $distance }칸
jump-right = 오른쪽으로 { $distance }칸
step-visit-stack = 스택에서 { $cell } 칸을 꺼냅니다. { JOSA($number, "이") } 적혀 있으므로 정확히 { $number }칸을 뜁니다.
step-visit-queue = 큐의 맨 앞에서 { $cell } 칸을 꺼냅니다. { JOSA($number, "이") } 적혀 있으므로 정확히 { $number }칸을 뜁니다.
step-visit-table = 갈 수 있는 다음 칸은 { $cell }입니다. { JOSA($number, "이") } 적혀 있으므로 정확히 { $number }칸을 뜁니다.
step-visit-call = { $cell } 칸에 방문 표시를 합니다. { JOSA($number, "이") } 적혀 있으므로 정확히 { $number }칸을 뜁니다.
step-visit-goal = 이번에 볼 칸은 { $cell }, 바로 도착 칸입니다.
step-push-stack = { $jump } 뛰면 { $cell }입니다. 아직 방문하지 않았으므로 표시하고 스택에 넣습니다.
step-push-queue = { $jump } 뛰면 { $cell }입니다. 아직 방문하지 않았으므로 표시하고 큐에 넣습니다.
step-push-table = { $jump } 뛰면 { $cell }입니다. 갈 수 있는 칸으로 표시합니다.
step-push-call = { $jump } 뛰면 { $cell }입니다. 아직 방문하지 않았으므로 따라가 봅니다.
step-add-routes = { $jump } 뛰면 { $cell }입니다. 지금 칸의 경로 { $added }개를 더해 { $total }개가 됩니다.
step-outside = { $jump } 뛰면 { $cell }, 게임판 밖이라 갈 수 없습니다.
step-over-goal = { $jump } 뛰면 도착 칸을 지나쳐 게임판 밖인 { $cell }에 떨어집니다. 지나치는 것은 도착이 아닙니다.
step-visited = { $jump } 뛰면 { $cell }인데, 이미 방문한 칸이라 건너뜁니다.
step-marked = { $jump } 뛰면 { $cell }인데, 이미 표시한 칸입니다.
step-zero = 0칸을 뛰면 제자리인 { $cell }이므로 건너뜁니다.
step-zero-start = 0칸을 뛰면 제자리인 { $cell }입니다. 출발 칸에는 방문 표시가 없었으므로 이번 한 번만 표시하고 다시 넣습니다.
step-search-call = `{ $call }` 시작: 이 칸에서 도착 칸까지 갈 수 있는지 알아봅니다.
step-search-true = `{ $call }` 호출이 `true`를 반환합니다. 그 칸에서 도착 칸까지 갈 수 있습니다.
step-search-false = `{ $call }` 호출이 `false`를 반환합니다. 어느 쪽으로 뛰어도 소용없으므로 되돌아갑니다.
step-won = 끝났습니다. 도착 칸에 갈 수 있습니다.
step-lost = 끝났습니다. 더 볼 칸이 없으므로 도착 칸에는 갈 수 없습니다.
step-counted = 끝났습니다. 도착 칸까지 가는 경로는 { $routes }개입니다.

## A learner's program

seen-call = `{ $call }` 호출이 시작됩니다.
seen-call-again = `{ $call }` 호출이 또 시작됩니다. { $first }단계의 호출과 인자가 같습니다.
seen-return = `{ $call }` 호출이 끝납니다.
seen-return-value = `{ $call }` 호출이 끝납니다. 반환값은 `{ $value }`입니다.
seen-return-unknown = 시작이 기록되지 않은 호출이 끝납니다.
seen-move = { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮깁니다.
seen-move-no-peg = { $from } → { $to } 이동에 없는 기둥 번호가 들어 있습니다.
seen-move-empty = { $from } → { $to } 이동은 할 수 없습니다. { $from }번 기둥이 비어 있습니다.
seen-move-same = { $from } → { $to } 이동은 { $disk }번 원판을 제자리에 다시 놓습니다.
seen-move-on-smaller = { $from } → { $to } 이동은 { $disk }번 원판을 더 작은 { $below }번 원판 위에 올립니다.
seen-visit = { $cell } 칸을 살펴봅니다.
seen-visit-number = { $cell } 칸을 살펴봅니다. { JOSA($number, "이") } 적혀 있습니다.
seen-visit-goal = 도착 칸인 { $cell }에 왔습니다.
seen-visit-outside = 게임판 밖인 { $cell } 위치를 살펴봅니다.
seen-push = { $cell } 칸을 가 볼 곳으로 고릅니다.
seen-push-stack = { $cell } 칸을 스택에 넣습니다.
seen-push-queue = { $cell } 칸을 큐에 넣습니다.
seen-push-outside = 게임판 밖인 { $cell } 위치를 가 볼 곳으로 고릅니다.
seen-mark = { $cell } 칸에 방문 표시를 합니다.
seen-fill = 표의 { $cell } 칸에 처음으로 값을 적습니다.
seen-with-changes = { $sentence } 이제 `{ $changes }`입니다.
seen-outside = { $cell } 위치는 게임판 밖이라 건너뜁니다.
seen-visited = { $cell } 칸은 이미 방문해서 건너뜁니다.
seen-output = 프로그램이 출력합니다: `{ $text }`
seen-diverge = 처음 어긋난 곳: { $why }
seen-omitted = 여기서 { $count }개 단계는 기록하지 않았습니다.
seen-end-ok = 프로그램이 끝납니다.
seen-end-crash = 프로그램이 여기서 비정상 종료합니다.
seen-end-limit = 제한을 넘어서 프로그램을 여기서 멈췄습니다.
seen-unknown = 새 버전의 puri에서만 볼 수 있는 단계입니다.
