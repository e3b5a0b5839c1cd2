page-contents = 목차
page-needs-script = 재생하려면 JavaScript가 필요합니다. 아래 설명은 그대로 읽을 수 있습니다.
page-footer = puri로 만들었습니다. 이 파일 하나면 인터넷 없이도 볼 수 있습니다.
page-problem-link = 문제 보기
page-show-step = 이 단계로 가기
page-modes = 학습 방법
page-mode-watch = 따라가 보기
page-mode-predict = 다음 단계 맞히기
page-mode-try = 직접 해 보기

## Controls

page-begin = 재생을 누르거나 → 버튼으로 한 단계씩 넘겨 보세요.
page-begin-pegs = 원판은 하나씩 옮기고, 더 작은 원판 위에는 놓을 수 없습니다.
page-begin-grid = 칸에 적힌 수만큼 아래나 오른쪽으로 뛰어 도착 칸까지 갑니다.
page-controls = 재생 조작
page-play = 재생
page-pause = 일시 정지
page-first = 처음으로
page-back = 이전 단계
page-next = 다음 단계
page-last = 끝으로
page-finish = 이 호출 끝까지
page-speed = 속도
page-slower = 느리게
page-faster = 빠르게
page-scrubber = 재생 위치
page-keys-step = 한 단계씩
page-go-unit = 찾아갈 기준
page-go-step = 단계
page-go-move = 이동
page-go-number = 번호
page-go = 찾아가기
page-go-range = 0부터 { $last }까지의 정수를 입력하세요.
page-copy-link = 이 단계 링크 복사
page-link-copied = 복사했습니다.
page-link-in-address = 브라우저가 복사를 막았습니다. 주소창의 링크를 복사하세요.

## Changing the input

page-method = 풀이
page-disks = 원판
page-fewer-disks = 원판 하나 빼기
page-more-disks = 원판 하나 더하기
page-disks-range = 원판 수는 1부터 { $limit }까지의 정수로 입력하세요.
page-edit-board = 게임판 고치기
page-smaller-board = 게임판 줄이기
page-larger-board = 게임판 키우기
page-random-board = 무작위로 채우기
page-board-text = 한 줄에 한 행씩 입력하거나 붙여 넣으세요
page-cell-field = { $cell } 칸의 수
page-board-uneven = 게임판은 정사각형이므로 행이 { $size }개이면 행마다 수가 { $size }개여야 합니다. { $row }행에는 { $found }개가 있습니다(맨 위가 0행).
page-board-one-row = 아직 한 행뿐입니다. 행마다 줄을 바꿔 입력하세요.
page-board-few-rows = 한 행에 수가 { $size }개이면 행도 { $size }개여야 합니다. 지금은 { $rows }개입니다.
page-board-kept = 고칠 때까지는 이전 게임판을 그대로 씁니다.
page-board-not-square = 게임판에는 수가 N × N개 필요한데 지금은 { $count }개입니다.
page-board-too-large = 게임판은 { $limit } × { $limit }까지 만들 수 있습니다.
page-board-bad-number = ({ $row }, { $col }) 칸에는 0부터 4,294,967,295까지의 정수를 입력하세요. -1은 도착 칸에만 쓸 수 있습니다.
page-changed = 실행 과정과 답은 바꾼 입력({ $input }) 기준입니다.
page-about-original = 바꾸기 전의 입력({ $input })에 대한 설명입니다
page-answer-tower = 바꾼 입력인 원판 { $n }개의 최소 이동 횟수는 2^{ $n } − 1 = { $moves }번입니다.
page-answer-yes = 바꾼 게임판에서는 도착 칸까지 갈 수 있습니다. 가장 짧은 경로는 { $jumps }번 뛰는 { $route }입니다.
page-answer-no = 바꾼 게임판에서는 도착 칸까지 갈 수 없습니다. 색칠한 칸이 갈 수 있는 칸의 전부인데, 어디에서 뛰어도 도착 칸에 닿지 않습니다.
page-restore = 원래 입력으로

## Pictures and panels

page-pegs-described = 기둥마다 놓인 원판을 아래부터 읽습니다.
page-key-current = 현재 칸
page-key-waiting = 기다리는 칸
page-key-seen = 방문한 칸
page-key-dead = 막다른 칸
page-key-ways = 아래쪽 수: 그 칸까지의 경로 수
page-routes-to = { $cell }까지 가는 경로: { $routes }개
page-start-unmarked = 뛰어서 닿은 칸에만 표시하므로 출발 칸은 false로 남습니다.
page-map-help = 지도를 눌러 둘러보세요.
page-outer-calls = … 바깥쪽 호출 { $count }개
page-folded-moves = 이동 { $count }번
page-row-move = { $disk }번 원판: { $from } → { $to }
page-row-no-disk = 원판 없음: { $from } → { $to }
page-row-output = 출력 `{ $text }`

## A program's data

page-input-read = 입력을 다 읽은 상태에서 시작합니다.
page-show-input = 입력 읽기부터 보기
page-variables = 변수
page-containers = 배열과 자료구조
page-choose-variables = 변수 고르기
page-not-in-view = 지금은 없음
page-earlier-items = 앞쪽 보기
page-later-items = 뒤쪽 보기
page-same-row = = { $row }행
page-end-front = 앞
page-end-back = 뒤
page-end-top = 맨 위
page-shape-array = 길이 { $count }
page-shape-queue = 큐 · { $count }개
page-shape-stack = 스택 · { $count }개
page-shape-heap = 힙 · { $count }개
page-shape-set = 집합 · { $count }개
page-shape-map = 키 { $count }개
page-shape-graph = 그래프
page-mark-written = 바뀐 값
page-mark-read = 읽은 값
page-mark-current = 현재
page-mark-waiting = 대기
page-mark-visited = 방문
page-mark-repeat = 중복 호출
page-written-now = 이번 단계에서 바뀜
page-last-change = 이전 변경
page-next-change = 다음 변경
page-change-at = { $step }단계, { $line }번 줄
page-no-change = 없음
page-close = 닫기
page-over-call = 호출 건너뛰기
page-over-call-help = 다음 단계가 함수 호출이면 그 호출이 끝나는 곳으로 갑니다
page-next-turn = 다음 반복
page-next-turn-help = 다음 반복으로 갑니다
page-next-run = 이 줄이 다음에 실행되는 단계로 가기
page-line-tips = 칸이나 변수를 누르면 전체 값과 그 값을 넣은 단계를 볼 수 있습니다. 코드 줄을 누르면 그 줄이 다음에 실행되는 단계로 갑니다.

## Predict the next step

page-hint = 힌트
page-show-answer = 정답 보기
page-start-over = 처음부터 다시
page-quiz-next = 다음 문제
page-quiz-right = 맞았습니다!
page-quiz-wrong = 다시 생각해 보세요.
page-quiz-revealed = 정답:
page-quiz-over = 실행이 끝나서 더 맞힐 단계가 없습니다.
page-quiz-score = { $asked }문제 중 { $right }문제를 힌트 없이 맞혔습니다
page-ask-call = `{ $call }` 호출에서 다음에 할 일을 골라 보세요.
page-ask-move = { $number }번째 이동을 골라 보세요.
page-ask-cell = 다음에 살펴볼 칸을 골라 보세요.
page-ask-down = { $cell } 칸에서 아래로 뛴 결과를 고르세요.
page-ask-right = { $cell } 칸에서 오른쪽으로 뛴 결과를 고르세요.
page-choice-call = `{ $call }` 호출
page-choice-move = { $disk }번 원판 옮기기: { $from } → { $to }
page-choice-return = 할 일을 마쳤으므로 반환
page-choice-push = { $cell }: 새로운 칸이라 선택
page-choice-visited = { $cell }: 표시된 칸이라 건너뜀
page-choice-marked = { $cell }: 이미 표시된 칸이라 그대로
page-choice-routes = { $cell }: 경로 수 { $before } → { $total }
page-choice-counted = { $cell }: 이미 경로가 있어 건너뜀
page-choice-outside = { $cell }: 게임판 밖이라 건너뜀
page-hint-first = { $disk }번 원판이 깔려 있습니다. 이 원판이 `end`로 가려면 작은 원판을 어디에 치워야 할지 생각해 보세요. 그 기둥이 새 호출의 마지막 인자입니다.
page-hint-middle = 과정 1이 끝나서 { $disk }번 원판 위가 비었습니다. 이번 호출의 `end`가 어느 기둥인지 보세요.
page-hint-third = { $disk }번 원판은 제자리를 찾았습니다. 작은 원판이 지금 있는 기둥과 가야 할 기둥이 새 호출의 `start`와 `end`입니다.
page-hint-exit = n을 보세요. 더 나눌 일이 남았는지 생각해 보세요.
page-hint-return = 이번 호출이 맡은 원판이 벌써 모두 `end`에 있는지 보세요.
page-hint-stack = 스택의 맨 위, 또는 방금 꺼낸 작업을 보세요.
page-hint-odd = 홀수 차례에는 가장 작은 원판이 움직입니다. 도는 순서는 { $circle }입니다.
page-hint-even = 짝수 차례에는 1번 원판이 쉽니다. 나머지 두 기둥 사이에서 할 수 있는 이동을 찾아보세요.
page-hint-binary = 이동 번호를 이진수로 쓰면 `{ $bits }`입니다. 가장 낮은 1이 오른쪽에서 몇 번째인지 세어 보세요. 그것이 원판 번호입니다.
page-hint-gather = 작은 원판이 모두 비켜났습니다. 이때를 기다리던 원판이 어디로 가야 하는지 생각해 보세요.
page-hint-dfs = 스택에서는 가장 나중에 넣은 칸이 먼저 나옵니다.
page-hint-bfs = 큐에서는 가장 오래 기다린 칸이 먼저 나옵니다.
page-hint-dp = 위에서 아래로, 왼쪽에서 오른쪽으로 가면서, 갈 수 있다고 표시된 다음 칸을 찾아보세요.
page-hint-count-down = 아래로 뛰면 행 번호가 { $distance }만큼 커집니다. 그곳이 게임판 안이면 지금 칸까지 온 경로가 모두 그 칸으로 이어집니다.
page-hint-count-right = 오른쪽으로 뛰면 열 번호가 { $distance }만큼 커집니다. 그곳이 게임판 안이면 지금 칸까지 온 경로가 모두 그 칸으로 이어집니다.
page-hint-down = 아래로 뛰면 앞에 쓰는 행 번호가 정확히 { $distance }만큼 커집니다. 그곳이 게임판 안인지, 이미 표시된 칸인지 보세요.
page-hint-right = 오른쪽으로 뛰면 뒤에 쓰는 열 번호가 정확히 { $distance }만큼 커집니다. 그곳이 게임판 안인지, 이미 표시된 칸인지 보세요.

## Try it yourself

page-undo = 되돌리기
page-try-tower = 모든 원판을 { $goal }번 기둥으로 옮겨 보세요. 원판을 꺼낼 기둥과 놓을 기둥을 차례로 고르면 됩니다. 최소 횟수는 { $fewest }번입니다.
page-try-holding = { $disk }번 원판을 들었습니다. 놓을 기둥을 고르세요.
page-try-empty = { $peg }번 기둥은 비어 있습니다. 원판이 있는 기둥을 먼저 고르세요.
page-try-too-large = { $disk }번 원판은 더 작은 { $below }번 원판 위에 놓을 수 없습니다. 옮길 원판을 다시 고르세요.
page-try-count = 지금까지 { $moves }번 옮겼습니다. 최소 횟수는 { $fewest }번입니다.
page-try-best = 성공입니다! { $moves }번보다 적게 옮기는 방법은 없습니다.
page-try-longer = { $moves }번 만에 성공했습니다! { $fewest }번으로도 되니 다시 도전해 보세요.
page-try-hint-free = { $disk }번 원판은 { $to }번 기둥으로 가야 하고, 가로막는 원판이 없습니다.
page-try-hint-blocked = { $disk }번 원판이 { $to }번 기둥으로 가야 합니다. 그러려면 { $smaller }부터 어디로 비켜야 할지 생각해 보세요.
page-try-board = 지금 있는 { $cell } 칸에는 { JOSA($number, "이") } 적혀 있습니다. 뛸 칸을 골라 도착 칸까지 가 보세요.
page-try-down = ↓ 아래로
page-try-right = → 오른쪽으로
page-try-give-up = 갈 수 없음
page-try-inexact = { $cell } 칸으로는 뛸 수 없습니다. 여기서는 아래나 오른쪽으로 정확히 { $number }칸만 뜁니다.
page-try-dead-end = { $cell } 칸에는 { JOSA($number, "이") } 적혀 있어서 어느 쪽으로 뛰어도 다른 칸에 닿지 않습니다. 막다른 칸입니다.
page-try-arrived = { $jumps }번 뛰어서 도착했습니다!
page-try-hint-onward = 아직 도착할 수 있습니다. 아래로 뛰면 { $down }, 오른쪽으로 뛰면 { $right }입니다. 각각 그다음까지 내다보세요.
page-try-hint-only-down = 아직 도착할 수 있습니다. 오른쪽으로 뛰면 게임판 밖이니, 아래쪽 { $down } 칸에서 그다음을 내다보세요.
page-try-hint-only-right = 아직 도착할 수 있습니다. 아래로 뛰면 게임판 밖이니, 오른쪽 { $right } 칸에서 그다음을 내다보세요.
page-try-hint-goal = 한 번만 더 뛰면 도착합니다. 도착 칸이 아래에 있는지 오른쪽에 있는지 보세요.
page-try-hint-back = 여기서는 어느 쪽으로 뛰어도 도착할 수 없습니다. 앞에서 가 보지 않은 쪽이 있었는지 떠올려 보세요.
page-try-hint-backwards = 거꾸로 생각해 보세요. 도착 칸에 정확히 떨어지는 칸을 찾고, 그 칸까지 갈 수 있는지 보면 됩니다.
page-try-went-back = 탐색할 때처럼 { $cell } 칸으로 되돌아왔습니다. 이번에는 다른 쪽으로 뛰어 보세요.
page-try-no-route = 이 게임판에는 도착 칸까지 가는 길이 없습니다. ‘따라가 보기’에서 막다른 칸을 모두 확인해 보세요.
page-try-has-route = 길이 있습니다. 막히면 되돌리면서 더 찾아보세요.
