subtitle = { $input } · { $method }
method-recursive = 재귀
method-stack = 직접 만든 스택
method-iterative = 번갈아 옮기기
method-binary = 이진수 세기
method-dfs = 스택을 이용한 DFS
method-bfs = 큐를 이용한 BFS
method-dp = 표 채우기(DP)
input-disks = N = { $n }
input-board = { $size } × { $size } 게임판

title-rules = 규칙
title-idea = 아이디어
title-code = 수도 코드
title-run = 실행 과정
title-answer = 답
title-cost = 시간과 메모리
title-traps = 자주 하는 실수
title-methods = 다른 풀이
title-summary = 실행 요약
title-wrong = 처음 어긋난 곳
title-stopped = 멈춘 곳
title-source = 내 프로그램
title-repeats = 반복된 호출
title-output = 출력한 내용
judge-format = 출력 형식: { $format }
judge-expects = 정답은 다음과 같습니다.

head-call = 호출
head-times = 횟수
head-returns = 반환값

## A learner's program

saved-run = 저장된 실행 기록
traced-any = 호출과 반환을 한 단계씩
traced-problem = { $problem } 실행 추적
traced-ok = 프로그램이 끝까지 실행되었습니다. 총 { $steps }단계를 기록했습니다.
traced-crash = 프로그램이 비정상 종료했습니다. 그때까지 총 { $steps }단계를 기록했습니다.
traced-limit = 프로그램이 제한을 넘어서 도중에 멈췄습니다. 그때까지 총 { $steps }단계를 기록했습니다.
traced-unfinished = 프로그램이 끝나기 전에 기록이 끊겼습니다. { $steps }단계까지 기록되어 있습니다.
traced-omitted = 실행이 길어서 처음과 끝만 남기고 중간의 { $count }개 단계는 생략했습니다.
traced-input = 입력은 다음과 같습니다.
traced-no-output = 아무것도 출력하지 않았습니다.
traced-repeats = 인자도 결과도 앞선 호출과 똑같은 호출이 { $count }번 있습니다. 처음 구한 결과를 저장해 두고 다음부터는 꺼내 쓰세요(메모이제이션).

## Labels

label-step = 단계 { $step } / { $steps }
label-move = 이동 { $number } / { $moves }
label-line = { $line }번 줄
label-board = 게임판
label-visited = 방문 배열
label-reachable = 갈 수 있는 칸
label-ways = 경로 수
label-stack = 스택
label-queue = 큐
label-list = 기다리는 칸
label-calls = 호출 스택
label-arguments = 인자
label-output = 출력
label-empty = (비어 있음)
label-top = 맨 위
label-front = 맨 앞
label-route = 경로
label-goal = 도착 칸
label-dead-end = 막다른 칸
label-more = … { $count }개 더
label-peg = { $peg }번 기둥
label-window = { $top }~{ $bottom }행, { $left }~{ $right }열
label-tree = 호출 트리
label-turns = 이동 순서
label-frames = 이동 후 기둥 상태
label-start = 처음
label-trail = { $number }번째 방문: { $cell }
row-move = 이동 { $number }: { $disk }번 원판, { $from } → { $to }
row-move-nothing = 이동 { $number }: 원판 없음, { $from } → { $to }
row-visit = { $cell } 방문
row-push = { $cell } 칸으로 점프
row-mark = { $cell } 방문 표시
row-outside = { $cell } 건너뜀: 판 밖
row-visited = { $cell } 건너뜀: 이미 방문
trail-gap = … 이어지는 방문 { $visits }번({ $first }~{ $last }단계)은 접어 두었습니다.
trail-gap-advice = `--step K`로 원하는 단계를 볼 수 있습니다.
row-moves = 이동 { $first }~{ $last }
row-one-move = 이동 { $first }
row-steps = { $steps }개 단계
row-repeat = { $first }단계와 같음
row-gap = { $first }~{ $last }단계
legend-tree = `…` 표시가 붙은 호출은 접어 둔 것입니다. `--step K`로 어느 단계든 자세히 볼 수 있습니다.
legend-tree-moves = `…` 표시가 붙은 호출은 접어 둔 것입니다. `--move K`로 어느 이동이든 자세히 볼 수 있습니다.
legend-trail = `*` 표시는 현재 칸입니다. 방문 배열에서 `T`는 true, `.` 표시는 false입니다.
legend-trail-data = `*`는 현재 칸입니다. 게임판 옆에는 프로그램의 실제 변수 값을 적었습니다. `[ ]`는 방금 쓴 칸, `+`는 대기 중인 칸입니다.
legend-trail-plain = `*` 표시는 현재 칸입니다.
legend-trail-ways = `*` 표시는 현재 칸입니다. 게임판 옆에는 지금까지 찾은 칸별 경로 수를 적었습니다.
legend-pegs = 기둥마다 아래쪽 원판부터:
legend-route = [ ] 경로
legend-reached = ( ) 갈 수 있는 칸
legend-dead = < > 막다른 칸
legend-map = * 현재   # 경로   o 간 칸   x 막다른 칸   + 대기   G 도착

## Refusals

no-such-step = { $step }단계는 없습니다. { $steps }단계가 마지막입니다
pick-a-step = --step에는 1부터 { $last }까지의 수를 쓰세요
no-such-move = { $number }번째 이동은 없습니다. 마지막 이동은 { $moves }입니다
pick-a-move = --move에는 1부터 { $last }까지의 수를 쓰세요
no-moves = 이 실행에는 원판 이동이 없어서 --move를 쓸 수 없습니다
no-such-case = { $case }번째 케이스는 없습니다. 입력에 든 케이스는 { $cases }개입니다
pick-a-case = --case는 입력의 테스트 케이스를 1부터 셉니다
no-cases = 입력에 설명할 테스트 케이스가 없습니다
no-cases-help = 입력을 끝내는 줄 앞에 케이스를 하나 이상 적으세요
method-not-taught = 이 문제에는 `{ $method }` 방법의 해설이 없습니다
method-choices = 다음 중에서 고르세요: { $methods }
too-many-steps = { $format } 형식은 모든 단계를 담는데, 이 실행은 총 { $steps }단계입니다. { $limit }단계까지만 담을 수 있습니다
too-many-steps-help = 더 작은 입력을 쓰거나, 어느 단계든 볼 수 있는 text나 html 형식을 쓰세요
