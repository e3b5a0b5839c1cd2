## These are Markdown. Users' text arrives escaped.

judge-boj = 백준
judge-programmers = 프로그래머스
judge-algospot = 알고스팟

lead-outline = 풀이의 흐름
lead-example = 예제로 따라가기
lead-algorithm = 알고리즘
lead-complexity = 시간 복잡도
lead-link = 문제
lead-verdict = 검사 결과
lead-time = 소요 시간
lead-warnings = 검사에서 나온 주의 사항

fold-code = 코드 펼치기 ({ $lines }줄)
fold-stages = 실행한 케이스
fold-compiler = 컴파일러 메시지
fold-stderr = 프로그램의 오류 출력
fold-pegs = 이동 후 기둥 상태
fold-board = 게임판에서 한 칸씩 따라가기 (방문 { $visits }번)
fold-tree = 호출 트리
code-continues = 나머지 { $lines }줄은 PR 본문의 글자 수 제한 때문에 싣지 못했습니다. 전체 코드는 { $file } 파일에 있습니다.

## The verdict

box-correct = 정답
locally = { $value } (로컬 검사)
brief-measured = { $verdict } (로컬 검사, 최대 { $time }, { $memory })
brief-mistaken = { $verdict } (로컬 검사, 원인: { $title })
brief-among-peers = { $verdict } (로컬에서 다른 풀이와만 비교)
brief-time = 소요 시간 { $time }
not-checked = 이 프로그램은 로컬에서 검사하지 못했습니다.
verdict-headline = **{ $label } ({ $code })** · `puri`로 로컬에서 검사한 결과이며, 채점 사이트의 결과가 아닙니다.
verdict-left = 검사 시간이 다 되어 케이스 { $left }개는 실행하지 못했습니다.
verdict-stage = { $kind }: { $cases }개
verdict-measured = { $language } 기준으로 시간은 최대 { $time }, 메모리는 최대 { $memory }입니다({ $limits }).
verdict-limits = 제한 { $seconds }초, { $megabytes } MB
verdict-mistake = 원인: **{ $title }** ({ $id }). { $message }
verdict-line = { $line }번째 줄과 관련이 있습니다.
complexity-measured = 로컬에서 잰 값은 최대 { $time }, { $memory }입니다.
counterexample-input = 반례
counterexample-described = 반례 (입력 크기가 { $size }{ PARTICLE($size, "이라") } 요약했습니다)
counterexample-expected = 정답
counterexample-actual = 실제 출력
counterexample-cut = 출력이 길어서 처음 달라지는 곳 근처({ $line }번째 줄부터)만 실었습니다.
nothing = 없음

## The exits

exit-when = { $code } 조건이 참이면 { $function } 함수는 자신을 더 호출하지 않습니다({ $line }번째 줄).
exit-unless = { $code } 조건이 거짓이면 { $function } 함수는 자신을 더 호출하지 않습니다({ $line }번째 줄).
exit-loop-when = { $code } 조건이 참이면 반복을 빠져나옵니다({ $line }번째 줄).
exit-loop-empty = { JOSA($name, "이") } 비면 반복이 끝납니다({ $line }번째 줄).
exit-loop-unless = { $code } 조건이 거짓이 되면 반복이 끝납니다({ $line }번째 줄).

## The algorithm and its cost

method-from-run = { $method } (실행 과정 기준)
method-from-code = { $method } (코드 { $line }번째 줄)
method-from-problem = { $topic } (문제 분류 기준)
method-dijkstra = 다익스트라
method-topological-sort = 위상 정렬
method-bfs = BFS
method-stack-dfs = 스택을 이용한 DFS
method-floyd = 플로이드-워셜
method-union-find = 유니온 파인드
method-backtracking = 백트래킹
method-memoisation = 메모이제이션을 이용한 재귀
method-recursive-dfs = 재귀를 이용한 DFS
method-dp = 동적 계획법
method-binary-search = 이분 탐색
method-two-pointers = 투 포인터
method-combinations = 순열·조합을 이용한 완전 탐색
method-recursion = 재귀
method-prefix-sums = 누적 합
method-heap = 우선순위 큐
method-queue = 큐
method-stack = 스택
method-sorting = 정렬
method-hashing = 해시

complexity-loops = { $cost } (코드의 반복문 기준)
complexity-loops-and-sort = 코드의 반복문에 { $cost }, 원소 N개의 정렬에 `O(N log N)`
complexity-search = 탐색 한 번에 `O(V + E)` (이 알고리즘의 일반적인 복잡도. V는 정점이나 칸의 수, E는 간선의 수)
complexity-dijkstra = 탐색 한 번에 `O(E log V)` (이 알고리즘의 일반적인 복잡도. V는 정점의 수, E는 간선의 수)
complexity-binary-search = 이분 탐색 한 번에 `O(log R)`번 비교 (이 알고리즘의 일반적인 복잡도. R은 탐색 범위의 크기)
complexity-heap = 넣거나 꺼낼 때마다 `O(log N)` (힙의 일반적인 복잡도. N은 힙에 든 원소의 수)
complexity-sort = 원소 N개의 정렬에 `O(N log N)` (정렬의 일반적인 복잡도)

## The worked example

example-counterexample-inline = 반례 { $text }{ PARTICLE($text, "을") } 넣고 실행해 보면 다음과 같습니다.
example-counterexample = 아래 반례를 넣고 실행해 보겠습니다.
example-input-inline = 입력이 { $text }일 때를 따라가 보겠습니다.
example-input = 아래 입력으로 따라가 보겠습니다.
example-goes-round = 방문 순서는 { $cells }이고, 그 뒤로는 { $round }만 되풀이해서 방문합니다. 칸은 0부터 센 (행, 열)입니다.
example-visits = 방문 순서는 { $cells }입니다. 칸은 0부터 센 (행, 열)입니다.
example-wrong-line = ({ $line }번째 줄)
example-output-inline = 출력은 { $text }입니다.
example-output = 출력은 다음과 같습니다.
example-result-inline = 반환값은 { $text }입니다.
example-result = 반환값은 다음과 같습니다.
tree-lead = 상자 하나가 { $call } 호출 한 번입니다.
tree-lead-part = 상자 하나가 { $call } 호출 한 번입니다. 호출이 많아서 위쪽 { $shown }개만 그렸습니다.
tree-start = 시작
table-lead-turns = { $line }번째 줄의 반복문이 한 바퀴 돌 때마다 값은 이렇게 바뀝니다.
table-lead-calls = { $function } 함수를 호출하는 순간의 값은 다음과 같습니다.
table-only-changes = 값이 그대로인 행은 뺐습니다.
table-turn = 반복
table-call = 호출
table-before = 시작
grid-finished = { $name }의 마지막 상태는 다음과 같습니다.
grid-lead = { JOSA($name, "은") } 이렇게 바뀝니다(왼쪽부터 { $times }).
grid-first = 처음
grid-after-turn = { $number }번째 반복 뒤
grid-at-call = { $number }번째 호출 때
grid-last = 마지막
grid-star = `*`는 현재 위치입니다.
attach-picture = 그림을 넣으려면 GitHub 편집 창에서 { $name } 파일을 이 줄 아래로 끌어다 놓으세요.
