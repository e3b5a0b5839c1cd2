hanoi-task = 기둥이 세 개 있고, 1번 기둥에 원판 { $n }개가 큰 것부터 차례로 쌓여 있습니다. 이 탑을 가장 적은 횟수로 3번 기둥에 옮기고, 그 순서를 구합니다.
hanoi-rules =
    한 번에 한 기둥의 맨 위 원판 하나만 다른 기둥으로 옮깁니다.
    큰 원판을 작은 원판 위에 놓을 수 없습니다.
    기둥과 원판은 1번부터 세고, 1번 원판이 가장 작습니다.
hanoi-idea = 무엇을 맨 먼저 옮길지 고민하지 말고 가장 큰 원판을 보세요. 이 원판은 위에 아무것도 없고 갈 기둥이 비어 있어야 움직일 수 있습니다. 그러려면 나머지 원판이 모두 보조 기둥에 가 있어야 합니다. 그래서 할 일이 세 과정으로 나뉩니다.
hanoi-idea-example = 이 입력은 너무 작아서 세 과정이 보이지 않으므로 원판 { $n }개로 그렸습니다.
figure-before = 목표: { JOSA($all, "을") } start에서 end로 옮깁니다.
figure-first = 과정 1: { JOSA($smaller, "을") } start에서 center로 치웁니다.
figure-middle = 과정 2: { $big }번 원판을 start에서 end로 옮깁니다.
figure-second = 과정 3: { JOSA($smaller, "을") } center에서 end로 옮깁니다.
hanoi-why-recursion = 과정 1과 과정 3은 원판이 하나 줄었을 뿐 처음과 똑같은 문제입니다. 큰 원판 위에는 무엇이든 놓을 수 있으니 방해도 되지 않습니다. 이렇게 문제 안에 크기만 작은 같은 문제가 들어 있을 때 재귀를 씁니다. 함수를 하나만 만들고, 작은 문제는 그 함수가 풀어 준다고 믿고 맡기세요.
hanoi-roles = `start`, `center`, `end`는 정해진 기둥이 아니라 역할입니다. 각각 이번 호출에서 원판이 놓인 기둥, 거쳐 가는 기둥, 도착할 기둥을 뜻합니다. 과정 1에서는 `center`와 `end`가, 과정 3에서는 `start`와 `center`가 역할을 맞바꿉니다.
roles-whole = 탑 전체
roles-first = 과정 1
roles-second = 과정 3

pseudo-hanoi =
    hanoi(n, start, center, end):
        if n == 1:                        # 탈출 조건
            1번 원판 옮기기: start → end
            return
        hanoi(n - 1, start, end, center)  # 과정 1
        n번 원판 옮기기: start → end      # 과정 2
        hanoi(n - 1, center, start, end)  # 과정 3
        return
pseudo-stack =
    stack = [tower(N, 1, 2, 3)]
    while stack이 비어 있지 않음:
        job = stack.pop()
        if job이 move(n, start, end):
            n번 원판 옮기기: start → end
        else if job이 tower(1, start, center, end):
            1번 원판 옮기기: start → end            # 탈출 조건
        else:
            push(tower(n - 1, center, start, end))  # 과정 3
            push(move(n, start, end))               # 과정 2
            push(tower(n - 1, start, end, center))  # 과정 1
pseudo-iterative =
    circle = N이 짝수면 1 → 2 → 3, 홀수면 1 → 3 → 2
    for turn in 1 .. 2^N - 1:
        if turn이 홀수:
            1번 원판을 circle의 다음 기둥으로 옮기기
        else:
            1번 원판을 건드리지 않는 하나뿐인 이동 하기
pseudo-binary =
    for k in 1 .. 2^N - 1:
        d = k를 이진수로 썼을 때 가장 낮은 1의 자리
        circle = N - d가 짝수면 1 → 3 → 2, 홀수면 1 → 2 → 3
        earlier = k >> d     # d번 원판이 지금까지 움직인 횟수
        d번 원판을 circle[earlier % 3]에서 다음 기둥으로 옮기기
pseudo-gather =
    gather(n, end):                       # n = 0이면 할 일 없음
        start = n번 원판이 놓인 기둥
        if start == end:
            gather(n - 1, end)
        else:                             # center는 남은 기둥
            gather(n - 1, center)
            n번 원판 옮기기: start → end
            hanoi(n - 1, center, start, end)
        return
pseudo-hanoi-top =
    hanoi(n, start, center, end):
        if n == 1:                          # 탈출 조건
            맨 위 원판 옮기기: start → end
            return
        hanoi(n - 1, start, end, center)    # 과정 1
        맨 위 원판 옮기기: start → end      # 과정 2
        hanoi(n - 1, center, start, end)    # 과정 3
        return
pseudo-spread =
    spread(n, start, end, pegs):
        if pegs == 3 or n == 1: return hanoi(n, start, spare, end)
        k = 치워 두기에 가장 좋은 원판 수
        spread(k, start, spare, pegs)        # 치워 두기
        spread(n - k, start, end, pegs - 1)  # spare는 쓸 수 없음
        spread(k, spare, end, pegs)          # 다시 가져오기
        return
hanoi-code-recursive = 재귀 호출은 작은 탑을 옮겨야 하는 자리에 씁니다. 큰 원판을 옮기기 전에 한 번(5번 줄), 옮긴 뒤에 한 번(7번 줄)입니다.
hanoi-code-stack = 재귀에서는 남은 과정을 호출 스택이 기억해 주지만, 여기서는 직접 만든 스택에 담아 둡니다. 나중에 넣은 것이 먼저 나오므로 과정 3부터 거꾸로 넣습니다.
hanoi-code-iterative = 1번 원판은 두 번에 한 번씩, 늘 같은 방향으로 돕니다. 그 사이 차례에는 고를 것이 없습니다. 나머지 두 기둥의 맨 위 원판 중 작은 것을 다른 쪽 기둥으로 옮길 수밖에 없습니다.
hanoi-code-binary = 이동 번호를 이진수로 세어 보세요. 매번 딱 한 자리가 0에서 1로 바뀌는데, 그 자리가 옮길 원판입니다. 원판마다 도는 방향이 정해져 있으므로 번호만 알면 이동을 알 수 있습니다.
hanoi-exit = 탈출 조건은 더 나눌 필요가 없는 경우입니다. 원판이 하나면 그냥 옮기면 됩니다. 이 조건이 없으면 n이 0, −1, −2로 끝없이 줄어듭니다. 원판은 하나도 못 옮긴 채 호출만 쌓이다가 스택이 넘칩니다. 그러니 탈출 조건은 함수 맨 위에 가장 먼저 적으세요.
hanoi-stand-in = 실행 과정은 원판 { $limit }개까지만 그릴 수 있어서, { $n }개 대신 { $shown }개로 같은 과정을 보여 줍니다. 아래의 답은 { $n }개일 때의 값입니다.
hanoi-asked-step = 입력이 묻는 순간은 여기입니다.
hanoi-answer = 최소 이동 횟수는 2^{ $n } − 1 = { $moves }번입니다.
hanoi-cost = 기둥 세 개로 원판 N개를 옮기는 횟수를 T(N)이라고 합니다. 세 과정을 합치면 T(N) = 2T(N−1) + 1이고 T(1) = 1이므로 T(N) = 2^N − 1입니다. 원판이 하나 늘 때마다 이동 횟수가 약 두 배가 되어, 이동을 모두 나열하는 데 O(2^N) 시간이 걸립니다. 세 과정 모두 피할 수 없으므로 더 짧은 방법은 없습니다.
hanoi-memory-recursive = 호출 스택에 동시에 쌓이는 호출은 많아야 N개이므로 메모리는 O(N)이면 됩니다. 이동을 모아 두었다가 출력하면 O(2^N)이 듭니다.
hanoi-memory-stack = 한 번 나눌 때마다 작업이 두 개 남고 많아야 N번 나누므로 메모리는 O(N)이면 됩니다.
hanoi-memory-iterative = 기둥 세 개만 기억하면 되므로 메모리는 O(N)입니다.
hanoi-memory-binary = 이동 번호만 기억하면 되므로 메모리는 O(1)입니다.
hanoi-traps =
    탈출 조건에서도 원판은 옮겨야 합니다. `n == 1`일 때 그냥 반환하면 1번 원판의 이동이 모두 빠집니다.
    두 재귀 호출은 맞바꾸는 기둥이 서로 다릅니다. 큰 원판이 작은 원판 위에 놓인다면 인자 순서부터 확인하세요.
hanoi-count-traps = 이동 횟수를 먼저 출력합니다. `pow`는 `1.04858e+06`처럼 찍힐 수 있으니 `(1 << n) - 1`로 계산하세요.
hanoi-output-traps = 원판이 하나 늘 때마다 출력이 두 배가 되어 20개면 백만 줄을 넘습니다. 한 줄씩 따로 출력하면(`endl`, `System.out.println`, `console.log`) 시간 초과가 나므로 모아서 출력하세요.
hanoi-methods-intro = 기둥이 세 개일 때 가장 짧은 풀이는 하나뿐이므로 어느 방법을 써도 이동 순서가 똑같습니다. `--method`로 하나씩 살펴보세요.
hanoi-methods =
    `recursive`는 남은 과정을 호출 스택에 맡깁니다.
    `stack`은 남은 과정을 직접 만든 스택에 보관합니다.
    `iterative`는 재귀 풀이에 나타나는 규칙을 이용합니다. 두 번에 한 번은 탈출 조건이라 1번 원판이 움직이고, 그 사이의 이동은 하나로 정해집니다.
    `binary`는 또 다른 규칙을 이용합니다. d번 원판은 크기가 d인 호출의 한가운데에서 움직이는데, 그때가 바로 이동 번호의 d번째 비트가 1로 바뀌는 때입니다.

## Twists

shortcut-cost = 다만 이 문제는 이동을 나열할 필요가 없습니다. 원판을 한 번씩만 보면 되므로 N번 만에 끝납니다.

figure-given = 입력으로 주어진 배치입니다.
figure-gathered = { $peg }번 기둥에 모았습니다.
figure-spread = 목표: { JOSA($all, "을") } { $to }번 기둥으로 옮깁니다.
figure-spread-example = 예를 들어 { JOSA($all, "을") } { $to }번 기둥으로 옮겨 봅니다.
figure-park = 기둥을 모두 써서 { JOSA($disks, "을") } 치워 둡니다.
figure-rest = 기둥 하나를 빼고 { JOSA($disks, "을") } 옮깁니다.
figure-fetch = 다시 기둥을 모두 써서 { JOSA($disks, "을") } 가져옵니다.

count-task = 기둥이 세 개 있고, 1번 기둥에 원판 { $n }개가 큰 것부터 차례로 쌓여 있습니다. 이 탑을 3번 기둥에 옮기는 최소 횟수를 구합니다.
count-title = 이 문제의 핵심: 옮기지 않고 세기
count-idea = 탑이 높으면 하나씩 옮겨 볼 수 없지만, 옮기지 않고도 셀 수 있습니다. 원판이 하나 늘 때마다 횟수는 두 배에 1을 더한 값이 됩니다. 이 계산을 N번 하거나 2^N − 1을 바로 구하세요.
count-traps = 원판이 64개를 넘으면 횟수가 64비트에 들어가지 않고, 53개만 넘어도 실수형에서는 반올림됩니다. 큰 정수를 쓰세요.

nth-task = 원판 { $n }개를 1번 기둥에서 3번 기둥으로 가장 적은 횟수로 옮길 때, K = { $k }번째 이동을 구합니다.
nth-title = 이 문제의 핵심: K번째 이동으로 바로 가기
nth-idea = 과정 1에서는 정확히 2^(N−1) − 1번 움직이므로 가장 큰 원판은 2^(N−1)번째에 움직입니다. K가 그보다 작으면 과정 1 안만 보고, 크면 2^(N−1)을 뺀 뒤 과정 3 안만 봅니다. 한 줄 내려갈 때마다 찾을 범위가 절반이 됩니다.
descent-first = 과정 1 안
descent-middle = 바로 과정 2
descent-second = 과정 3 안
nth-answer = { $k }번째 이동은 { $disk }번 원판을 { $from }번 기둥에서 { $to }번 기둥으로 옮기는 것입니다.
nth-traps = K번째까지 하나씩 옮겨 보면 시간 초과가 납니다. K는 64비트 정수에 담으세요.

state-task = 원판 { $n }개를 1번 기둥에서 가장 적은 횟수로 옮깁니다. 1번 원판이 1 → 2 → 3 방향으로 돌기 때문에 탑은 { $end }번 기둥에 도착합니다. m = { $m }번 움직인 뒤 기둥마다 원판이 몇 개인지 구합니다.
state-title = 이 문제의 핵심: m번 움직인 뒤의 기둥
state-idea = m을 n자리 이진수로 써 보세요. 첫 자리는 가장 큰 원판이 움직였는지를 알려 줍니다. 0이면 그 원판은 start에 있고 나머지는 과정 1 도중입니다. 1이면 end에 있고 나머지는 과정 3 도중입니다. 다음 자리로는 그다음 원판의 위치를 같은 방법으로 알 수 있습니다.
state-answer = { $m }번 움직인 뒤 1, 2, 3번 기둥에는 원판이 각각 { $a }개, { $b }개, { $c }개 있습니다.
state-traps = 이 문제에서는 원판이 홀수 개면 탑이 3번이 아니라 2번 기둥에 도착합니다. m이 64비트를 넘을 수도 있습니다.

left-task = 원판 { $n }개를 1번 기둥에서 3번 기둥으로 옮기는 중입니다. 주어진 배치가 가장 짧은 풀이 도중에 나오는지, 나온다면 몇 번이 남았는지 구합니다.
left-title = 이 문제의 핵심: 풀이 도중에 나오는 배치인지 가리기
left-idea = 가장 짧은 풀이에서 각 호출의 가장 큰 원판은 start에서 end로 딱 한 번 움직이고 center에는 들르지 않습니다. d번 원판이 start에 있으면 나머지는 과정 1 도중입니다. end에 있으면 2^(d−1)번을 이미 움직였고 나머지는 과정 3 도중입니다. center에 있으면 길을 잘못 든 것입니다.
left-traps = 규칙에 맞는 배치라도 가장 짧은 풀이에는 나오지 않을 수 있으니, 모든 원판을 확인한 뒤에 답하세요. 원판이 50개면 횟수를 64비트 정수에 담아야 합니다.
left-waiting = 과정 1 도중
left-moved = 과정 3 도중
left-stray = center에 있어 불가능
left-answer = 풀이 도중에 나오는 배치입니다. { $done }번 움직였고 { $left }번이 남았습니다.
left-answer-no = 풀이 도중에 나오지 않는 배치입니다. { $disk }번 원판이 그 호출의 center인 { $peg }번 기둥에 있습니다.

gather-task = 원판 { $n }개가 기둥 세 개에 흩어져 있습니다. 가장 적은 횟수로 모두 한 기둥에 모읍니다.
gather-title = 이 문제의 핵심: 아무 배치에서나 시작하기
gather-idea = 가장 큰 원판이 있는 기둥에 모으면 그 원판은 움직이지 않아도 되므로 가장 좋습니다. 큰 원판부터 차례로 보세요. 이미 제자리에 있는 원판은 옮길 필요가 없습니다. d번 원판이 제자리가 아니면 더 작은 원판을 먼저 남은 기둥에 모으고, d번을 옮긴 뒤, 작은 원판들을 탑째로 옮깁니다. 뒤의 두 과정에 1 + (2^(d−1) − 1) = 2^(d−1)번이 듭니다.
gather-answer = { $peg }번 기둥에 모으면 되고, 최소 이동 횟수는 { $moves }번입니다.
remainder-traps = 이 문제는 나머지만 구하면 됩니다. 오버플로가 나지 않도록 더하거나 두 배 할 때마다 나머지를 구하세요.

spread-task = 기둥이 { $pegs }개 있고, 1번 기둥에 원판 { $n }개가 큰 것부터 차례로 쌓여 있습니다. 이 탑을 마지막 기둥에 옮기는 최소 횟수를 구합니다.
spread-title = 이 문제의 핵심: 기둥이 더 많을 때
spread-idea = 남는 기둥이 있으면 고를 여지가 생깁니다. 기둥 { $pegs }개를 모두 써서 위의 k개를 빈 기둥 하나에 치워 둡니다. 나머지는 아직 쓸 수 있는 기둥 { $fewer }개로 옮깁니다. 그다음 치워 둔 원판을 가져옵니다. 모든 k를 따져 가장 적은 것을 고르면 F(N, P) = min(2F(k, P) + F(N−k, P−1))입니다. 이것이 프레임–스튜어트 방법입니다. 각 호출의 `n`은 치워 둔 원판을 빼고 센 수입니다.
spread-proved = 기둥이 네 개일 때는 이보다 짧은 방법이 없다는 것이 증명되었습니다(Bousch, 2014).
spread-presumed = 기둥이 다섯 개 이상일 때는 가장 짧다고 추정할 뿐입니다. 더 짧은 방법을 찾은 사람도, 없다고 증명한 사람도 아직 없습니다.
spread-fewer-pegs = 실행 과정은 기둥 { $shown }개로 그렸습니다. 아래의 답은 기둥을 모두 쓴 값입니다.
spread-answer = 기둥 { $pegs }개로 원판 { $n }개를 옮기는 최소 횟수는 { $moves }번입니다.
spread-answer-presumed = 기둥 { $pegs }개로 원판 { $n }개를 프레임–스튜어트 방법으로 옮기면 { $moves }번이고, 이것이 최소라고 추정됩니다.
spread-cost = 기둥이 더 많으면 횟수가 훨씬 천천히 늘어납니다. 모든 k를 따져 F의 표를 채우는 데는 기둥 수마다 O(N²)이 듭니다.
spread-cost-four = 기둥이 네 개면 횟수가 훨씬 천천히 늘어납니다. 모든 k를 따져 F의 표를 채우는 데는 O(N²)이 듭니다. N이 크면 표에 보이는 규칙을 쓰세요. 원판이 하나 늘 때마다 횟수가 2씩 두 번, 4씩 세 번, 8씩 네 번 늘어나는 식이어서 O(N)이면 됩니다.
spread-traps = 절반을 치워 두는 것이 늘 최선은 아니고, k를 잘못 고르면 횟수가 64비트 범위를 넘습니다.
spread-remainder-traps = 나머지가 작다고 횟수가 적은 것은 아닙니다. 나머지끼리 비교해서 k를 고르지 마세요.

## Subtitles and table heads

input-disks = N = { $n }
head-call = 호출
input-nth = N = { $n }, K = { $k }
input-after = n = { $n }, m = { $m }
input-pegs = N = { $n }, 기둥 { $pegs }개
head-job = 할 일
head-start = start
head-center = center
head-end = end
head-n = N
head-k = K
head-half = 2^(N−1)
head-made = 이미 움직인 횟수
rows-left-out = … { $rows }줄 생략
rows-total = 합계
head-working = 계산
head-moves = 이동 횟수
head-pegs = start → end
head-lies = K번째 이동의 위치
head-disk = 원판
head-bit = m의 비트
head-on = 놓인 기둥
head-so = 결론
head-must-go = 가야 할 기둥
head-parked = 가장 좋은 k

## Refusals

method-needs-classic = `{ $method }` 방법은 기둥 세 개에서 탑 전체를 1번에서 3번 기둥으로 옮길 때만 쓸 수 있는데, 이 입력은 그렇지 않습니다
method-too-tall = `{ $method }` 방법은 원판 { $limit }개까지만 보여 줄 수 있습니다
use-recursive = --method recursive를 쓰세요

## A counterexample

check-illegal-move = { $number }번째 이동({ $from } → { $to })이 규칙에 어긋납니다
check-needless-move = { $number }번째 이동({ $from } → { $to })이 최소 횟수 풀이에서 벗어납니다
check-needed-move = 규칙에는 맞지만, 여기서 필요한 이동은 { $from } → { $to }입니다.
check-foul-no-peg = 기둥은 1, 2, 3번뿐입니다.
check-foul-empty = { $from }번 기둥에는 원판이 없습니다.
check-foul-same = 원판은 다른 기둥으로 옮겨야 합니다.
check-foul-on-smaller = { $disk }번 원판을 더 작은 { $below }번 원판 위에 놓습니다.
check-last-state = 마지막 이동 후 기둥 상태
