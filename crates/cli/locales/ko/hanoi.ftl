help-hanoi = 하노이 탑의 이동 횟수, 순서, 중간 상태를 구하고 이동 목록을 검증합니다
help-hanoi-examples =
    puri hanoi count 64
    puri hanoi moves 3 --rule cyclic
    puri hanoi state 3 --after 4
    puri hanoi moves 5 --pegs 4 | puri hanoi verify 5 --pegs 4
help-hanoi-disks = 원판의 개수 (최대 1000000)
help-hanoi-pegs = 기둥의 개수 (3~64, 기본값: 3)
help-hanoi-rule = 이동 규칙: classic(기본값), adjacent(1↔2와 2↔3만), cyclic(1→2→3→1만)
help-hanoi-from = 시작 상태. 큰 원판부터 기둥 번호를 322 또는 3,2,2처럼 적습니다 (기본값: 모두 1번 기둥)
help-hanoi-to = 목표 상태. 시작 상태와 같은 방식으로 적습니다 (기본값: 모두 마지막 기둥)
help-hanoi-json = 결과를 JSON으로 출력합니다
help-hanoi-count = 최소 이동 횟수를 정확히 출력합니다
help-hanoi-count-examples =
    puri hanoi count 64
    puri hanoi count 64 --pegs 4
    puri hanoi count 3 --from 122 --to 211
help-hanoi-moves = 이동 순서를 한 줄에 "출발 도착" 하나씩 출력합니다
help-hanoi-moves-examples =
    puri hanoi moves 3
    puri hanoi moves 2 --rule adjacent
    puri hanoi moves 100 --skip 1000000000000000000 --take 3
help-hanoi-moves-skip = 처음 K번의 이동을 건너뜁니다
help-hanoi-moves-take = 이동을 M번까지만 출력합니다
help-hanoi-state = K번 옮긴 뒤 각 원판이 놓인 기둥을 큰 원판부터 출력합니다
help-hanoi-state-examples =
    puri hanoi state 3 --after 4
    puri hanoi state 64 --after 1000000000000000000
help-hanoi-state-after = 지금까지 옮긴 횟수
help-hanoi-verify = 이동 목록대로 옮겨 보고 규칙에 맞는지, 다 옮겼는지, 최소 횟수인지 알려 줍니다
help-hanoi-verify-examples =
    puri hanoi verify 2 --input "1 2  1 3  2 3"
    puri solve 11729 --input 10 | puri hanoi verify 10
help-hanoi-verify-file = 한 줄에 "출발 도착"을 하나씩 적은 파일. 첫 줄에 횟수가 있어도 됩니다 (기본값: 표준 입력)
help-hanoi-verify-input = 파일 대신 직접 적는 이동 목록

hanoi-working = 계산하는 중
hanoi-replaying = 검증하는 중
hanoi-waiting = `1 3`처럼 한 줄에 이동을 하나씩 입력하고, 끝나면 { $key } 키를 누르세요
hanoi-presumed = 최소로 추정되는 풀이입니다. 기둥이 5개 이상일 때 Frame–Stewart 방법이 최소인지는 아직 증명되지 않았습니다
hanoi-number = { $digits }
hanoi-long-number = { $first }...({ $length }자리 수)

hanoi-bad-disks = 원판의 개수는 { $min } 이상 { $max } 이하의 정수여야 하는데 `{ $found }`입니다
hanoi-bad-disks-help = `puri hanoi count 10`처럼 원판의 개수를 맨 먼저 적으세요
hanoi-bad-pegs = --pegs 값은 { $min } 이상 { $max } 이하의 정수여야 하는데 `{ $found }`입니다
hanoi-bad-pegs-help = 탑을 옮기려면 보조 기둥이 하나는 있어야 합니다. 기둥이 3개라면 --pegs를 빼세요
hanoi-bad-number = { $flag } 값은 0 이상의 정수여야 하는데 `{ $found }`입니다
hanoi-bad-number-help = `{ $flag } 1000000`처럼 숫자로만 적으세요
hanoi-past-the-end = { $flag } 값 { JOSA($asked, "은") } 전체 이동 횟수인 { $count }보다 큽니다
hanoi-past-the-end-help = 0 이상 { $count } 이하의 수를 적으세요
hanoi-no-room = 이동 { $moves }번은 너무 많아서 어떤 디스크에도 저장할 수 없습니다
hanoi-no-room-help = --skip과 --take로 일부만 출력하세요
hanoi-state-bad = { $flag } 값 `{ $found }`{ PARTICLE($found, "은") } 기둥이 { $pegs }개일 때 나올 수 없는 상태입니다
hanoi-state-length = 원판이 { $disks }개이므로 { $flag }에도 기둥 번호가 그만큼 있어야 하는데 { $found }개입니다
hanoi-state-help = 큰 원판부터 차례로 기둥 번호를 적으세요. `322`는 3번 원판이 3번 기둥에, 나머지가 2번 기둥에 있는 상태입니다
hanoi-state-help-commas = 큰 원판부터 차례로 기둥 번호를 적으세요. 기둥이 10개 이상이면 `10,2,2`처럼 쉼표로 나눕니다
hanoi-peg-expected = 1부터 { $pegs }까지의 기둥 번호가 와야 합니다
hanoi-rule-pegs = 기둥 { $pegs }개에서 { $rule } 규칙으로 푸는 방법은 없습니다. 이 규칙은 기둥이 3개일 때만 정의됩니다
hanoi-rule-pegs-help = --pegs와 --rule 중 하나를 빼세요
hanoi-too-many-states = 기둥 { $pegs }개에서 이 두 상태 사이의 이동 횟수를 구하는 공식은 알려져 있지 않고, 탐색할 상태 { $pegs }^{ $disks }개는 한도인 { $limit }개를 넘습니다
hanoi-too-many-states-help = 기둥이 { $pegs }개라면 움직일 원판을 { $most }개 이하로 줄이세요. 탑을 통째로 옮기거나 기둥이 3개일 때는 탐색하지 않습니다
hanoi-refused = 이 퍼즐은 풀 수 없습니다: { $cause }


hanoi-right = 정답
hanoi-wrong = 오답
hanoi-shortest = 최소 횟수
hanoi-presumed-shortest = 최소로 추정되는 횟수
hanoi-all-right = 규칙에 맞게 { $played }번 만에 모두 옮겼고, 이는 { $shortest }입니다
hanoi-illegal = { $line }번째 줄에 있는 { $number }번째 이동 `{ $from } { $to }`{ PARTICLE($to, "은") } 규칙에 어긋납니다. { $reason }
hanoi-empty-peg = { $from }번 기둥이 비어 있습니다
hanoi-same-peg = 원판은 { $from }번이 아닌 다른 기둥으로 옮겨야 합니다
hanoi-larger-on-smaller = { $to }번 기둥의 작은 { $onto }번 원판 위에 더 큰 { $disk }번 원판을 올립니다
hanoi-forbidden-adjacent = adjacent 규칙에서는 1↔2와 2↔3으로만 옮길 수 있습니다
hanoi-forbidden-cyclic = cyclic 규칙에서는 1→2→3→1 방향으로만 옮길 수 있습니다
hanoi-too-long = 규칙에 맞게 모두 옮겼지만 { $played }번이나 움직였습니다. { $shortest }인 { $best }번보다 { $extra }번 많습니다
hanoi-unfinished = 규칙에는 맞지만 다 옮기지 못했습니다. { $played }번 옮겼고, 목표까지 남은 { JOSA($shortest, "은") } { $left }번입니다
hanoi-unfinished-disks = 규칙에는 맞지만 다 옮기지 못했습니다. { $played }번 옮겼고, 원판 { $disks }개가 아직 목표 기둥에 있지 않습니다
hanoi-wrong-count = 첫 줄에 적힌 횟수는 { $count }인데 실제 이동은 { $played }번입니다
hanoi-pegs-before = 그 이동 직전의 원판 (왼쪽이 아래):
hanoi-pegs-now = 목록이 끝났을 때의 원판 (왼쪽이 아래):
hanoi-peg = { $peg }번 기둥
hanoi-next-move = 여기서는 { $disk }번 원판을 `{ $from } { $to }`{ PARTICLE($to, "으로") } 옮기는 것이 가장 빠릅니다
