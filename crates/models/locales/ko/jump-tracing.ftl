recognised =
    `{ $board }`{ PARTICLE($board, "을") } 게임판으로 인식했습니다. { $driver ->
        [recursion] 탐색은 `{ $frontier }`의 재귀로 합니다.
        [stack] 스택은 `{ $frontier }`입니다.
        [queue] 큐는 `{ $frontier }`입니다.
        [list] 차례를 기다리는 칸은 `{ $frontier }`에 담습니다.
       *[none] 출발 칸에서 시작하는 스택, 큐, 재귀는 찾지 못했습니다.
    } { $marks ->
        [own] 방문 배열은 `{ $visited }`입니다.
        [board] 방문 표시는 게임판에 덮어씁니다.
        [table] 채워 나가는 표는 `{ $visited }`입니다.
       *[none] 이번 실행에서 방문 표시는 보이지 않았습니다.
    }
board-not-recognised = 게임판으로 보이는 배열을 찾지 못해서 호출과 출력만 보여 줍니다.
one-board-only = 칸의 이동은 입력에 { $most } × { $most } 이하의 게임판이 하나만 있을 때 추적합니다. 여기서는 호출과 출력만 보여 줍니다.
cells-renumbered = 이 프로그램은 칸 번호를 다르게 매깁니다. 여기서는 입력의 (행, 열)을 0부터 세어 보여 줍니다.
board-cut = 게임판은 처음 { $count }번의 읽기, 쓰기, 호출까지만 따라갔습니다.

## The first wrong step

jump-wrong-distance = { $from }에서 { $to }까지 { $distance }칸을 뜁니다. 칸에 적힌 수는 { $number }이고, 정확히 그만큼만 뛸 수 있습니다.
jump-wrong-direction = { $from }에서 { $to } 칸으로 뜁니다. 여기서는 아래나 오른쪽으로 정확히 { $number }칸만 뛸 수 있습니다. 방향이 맞는지, 행과 열의 순서가 바뀌지 않았는지 확인해 보세요.
jump-overshoots = 도착한 것처럼 여기서 탐색을 끝내지만, { $to } 쪽으로 뛰면 도착 칸 { $goal } 위를 지나칩니다. 도착 칸을 정확히 밟아야 성공입니다.
false-win = 도착 칸은 { $goal }인데 { $cell }에서 도착한 것처럼 탐색을 끝냅니다. 도착했는지 판단하는 조건을 살펴보세요.
cell-outside = 게임판 밖의 { $cell } 칸에 접근합니다. 행과 열은 0부터 { $last }까지입니다. 칸에 접근하기 전에 범위부터 확인하세요.
cell-misread = 프로그램은 { $cell } 칸의 수를 { JOSA($held, "으로") } 읽었지만 입력에는 { JOSA($number, "이") } 적혀 있습니다. 게임판을 읽는 부분을 살펴보세요.
cell-mirrored = 지금 다루는 칸은 { JOSA($number, "이") } 적힌 { $cell }인데, 여기서는 { $other } 칸의 { JOSA($held, "을") } 읽습니다. 행과 열의 순서가 바뀌지 않았는지 확인해 보세요.
shared-rows = { $other } 칸에 표시했는데 { $cell } 칸도 방문한 것으로 나옵니다. 방문 배열의 모든 행이 같은 리스트인 것 같습니다. 행마다 새로 만드세요.
cell-never-tried = { $from }에서 { $to } 칸으로 뛰어 보지 않고 넘어갑니다. 도착 칸으로 가는 길은 그쪽에 있습니다.
goal-never-entered = 한 번만 뛰면 도착 칸 { $to }인데, 그 칸을 밟지 않은 채 { $from } 칸을 떠납니다. 그쪽으로 뛰어 보지 않았거나, 도착했다는 결과가 답까지 전달되지 않은 것입니다.
win-lost = 탐색은 도착 칸에 닿았습니다. 원인은 이보다 앞에 있습니다. 도착한 것을 확인하지 못했거나 그 결과가 여기까지 전달되지 않았습니다.
win-dropped = 도착 칸에 닿아서 `{ $function }` 호출이 이 줄로 `{ $value }` 값을 돌려주었습니다. 그런데 받은 쪽이 그 값을 다시 반환하지 않아서 도착했다는 결과가 여기서 사라집니다.
win-overwritten = `{ $name }`에 담겨 있던 도착 결과를 이 줄이 덮어씁니다. 한 번 도착했다면 나중 결과로 그 값을 바꾸면 안 됩니다.
win-stays-local = 도착 칸에 닿아 `{ $name }`에 기록하지만, 이 변수는 `{ $function }`의 지역 변수입니다. 호출이 끝나면 사라지므로 답에는 반영되지 않습니다.
win-lost-here = 탐색은 도착 칸에 닿았는데 답은 닿지 못했다고 나옵니다. `puri check`는 이 줄을 원인으로 추정합니다.
goal-not-noticed = 도착 칸 { $goal }에 왔는데도 이 조건이 참이 되지 않아서, 다른 칸과 똑같이 지나갑니다. 비교하는 양쪽의 값과 자료형을 확인하세요.
cell-never-removed = `{ $name }`에서 { $cell } 칸이 또 나오고, 이것을 끝없이 되풀이합니다. 이 줄은 값을 보기만 하고, 꺼내는 곳은 어디에도 없습니다.
cell-left-waiting = { $to } 칸으로 나아가지 않은 채 여기서 탐색을 그만둡니다. { $from }에서 갈 수 있고, 도착 칸으로 가는 길에 있는 칸입니다.
goal-counted-twice = 도착 칸 { $goal }에서 자기 경로 수를 자신에게 또 더합니다. 경로는 여기서 끝나므로 더 뛰면 안 됩니다.
zero-loop = { $cell } 칸의 수가 0이라서 제자리로 뛰고, 이것을 끝없이 되풀이합니다. 0은 막다른 칸입니다.
