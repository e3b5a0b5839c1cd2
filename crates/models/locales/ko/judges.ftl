disk-count = 원판의 개수
disks-or-end = 원판의 개수(마지막 줄은 `0 0`)
peg-count = 기둥의 개수
move-number = 이동 번호 K
moves-made = 옮긴 횟수
move-out-of-range = { JOSA($what, "은") } { $min } 이상 { $max } 이하여야 하는데 { $found }입니다
move-out-of-range-help = 원판 N개는 2^N - 1번 만에 모두 옮겨집니다. 범위 안의 수로 바꾸세요
too-many-cases = 테스트 케이스가 한도인 { $limit }개를 넘습니다
too-many-cases-help = 입력을 여러 개로 나누세요
presumed-shortest = 기둥이 5개 이상일 때의 횟수는 최소로 추정될 뿐 증명되지는 않았습니다
method-lists-moves = `{ $method }` 방법은 세 기둥에서 원판을 하나하나 옮기지만, 이 문제는 공식으로 답을 구합니다
method-lists-moves-help = --method를 빼세요

stack-height = { $peg }번 기둥에 있는 원판의 개수
disk-on-peg = { $peg }번 기둥의 원판 번호
heights-sum = 세 기둥의 원판을 더하면 { $sum }개인데 N은 { $disks }입니다
heights-sum-help = 둘째 줄에는 기둥마다 원판의 개수를 적습니다. 합이 N이 되게 맞추세요
disk-twice = { $disk }번 원판이 두 번 나옵니다
disk-missing = { $largest }번 원판은 있는데 { $missing }번 원판이 없습니다
each-disk-once = 가장 작은 원판부터 1, 2, 3 순서로 번호를 붙이고 한 번씩만 적으세요
disk-on-smaller = { $disk }번 원판이 더 작은 { $under }번 원판 위에 있습니다
disk-on-smaller-help = 각 기둥은 맨 아래의 큰 원판부터 적으세요

hanoi-peg-expected = 1부터 { $pegs }까지의 기둥 번호가 와야 합니다
hanoi-what-first = 이동 횟수나 기둥 번호
hanoi-what-peg = 기둥 번호
hanoi-half-a-move = 이동 하나에는 기둥 번호가 둘 필요한데, 이 줄은 출발 기둥에서 끝났습니다
hanoi-list-help = 이동은 `1 3`처럼 `출발 도착`으로 적으세요. 이동 횟수는 첫 줄에만 적을 수 있습니다
hanoi-no-such-peg = { $found }번 기둥은 없습니다
hanoi-no-such-peg-help = 기둥 번호는 1부터 셉니다. 기둥이 더 많은 퍼즐이라면 --pegs를 적으세요

drop-strict = 채점 범위를 넘는 입력도 풀려면 --strict를 빼세요

board-count = 게임판의 개수
size-or-end = 게임판의 크기(끝이라면 -1)
digit-row = { $row }번째 행
digit-row-length = { $size }×{ $size } 게임판은 한 행에 숫자가 { $size }개인데, { $row }번째 행에는 { $found }개가 있습니다
digit-row-help = 이 문제에서는 각 행을 `2331`처럼 띄어쓰기 없이 적으세요
too-many-routes = 이 게임판은 경로가 2^63 - 1개보다 많습니다. 채점에는 이런 입력이 나오지 않습니다
search-cannot-count = `{ $method }` 방법은 각 칸을 한 번만 방문하므로 경로를 찾을 수는 있어도 셀 수는 없습니다
count-with-dp = --method dp를 쓰거나 --method를 빼세요
board-needs-memory = { $size }×{ $size } 게임판을 담을 메모리가 부족합니다
board-needs-memory-help = `puri jump reach`는 게임판을 메모리에 담지 않고 판단합니다

cases-random = 무작위 입력
cases-several = 테스트 케이스가 여러 개인 입력
cases-patterns = 2 × 2 게임판 전부와, 3 × 3에서 갈 수 있는 칸의 모든 배치
cases-patterns-varied = 같은 배치에서 나머지 칸을 바꾸고 큰 수를 넣은 게임판
cases-every-board = 2 × 2와 3 × 3 게임판 전부(판을 벗어나는 수는 하나로 침)
cases-small-boards = 작은 무작위 게임판
cases-board-boundaries = 크기와 수가 가장 작거나 가장 큰 게임판
cases-board-worst = 경로가 가장 많은 큰 게임판
cases-every-n = { $first }부터 { $last }까지의 모든 N
cases-small-towers = 원판이 적은 모든 입력
cases-tower-boundaries = 범위의 양 끝과 32, 53, 64비트를 넘어서는 지점
cases-tower-worst = 가장 큰 입력
