## These are Markdown. Users' text arrives escaped.

judge-boj = 백준
judge-programmers = 프로그래머스
judge-algospot = 알고스팟

lead-outline = 풀이의 흐름
lead-example = 예제로 따라가기
lead-code = 코드
lead-link = 문제
lead-verdict = 검사 결과
lead-time = 소요 시간
lead-warnings = 검사에서 나온 주의 사항

fold-code = 코드 펼치기 ({ $lines }줄)
fold-outline = 흐름 펼치기 ({ $steps }단계)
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

## The outline

step-function = **함수** { $code }
step-if = { $code } 조건이 참이면
step-else-if = 그렇지 않고 { $code } 조건이 참이면
step-else = 그렇지 않으면
step-while = { $code } 조건이 참인 동안 반복
step-while-not-empty = { JOSA($code, "이") } 빌 때까지 반복
step-for = 반복: { $code }
step-recurse = **재귀 호출:** { $code }
step-call = 호출: { $code }
step-leave = 함수 종료
step-return = { $code } 반환
step-break = 반복 종료
step-continue = 다음 반복으로 건너뛰기
step-input = 입력: { $code }
step-output = 출력: { $code }

exit-when = { $code } 조건이 참이면 { $function } 함수는 자신을 더 호출하지 않습니다({ $line }번째 줄).
exit-unless = { $code } 조건이 거짓이면 { $function } 함수는 자신을 더 호출하지 않습니다({ $line }번째 줄).
exit-loop-when = { $code } 조건이 참이면 반복을 빠져나옵니다({ $line }번째 줄).
exit-loop-unless = { $code } 조건이 거짓이 되면 반복이 끝납니다({ $line }번째 줄).

## The worked example

method-recursion = 재귀
method-recursive-dfs = 깊이 우선 탐색(DFS), 재귀 사용
method-dfs = 깊이 우선 탐색(DFS), 스택 사용
method-bfs = 너비 우선 탐색(BFS), 큐 사용
method-dp = 동적 계획법(DP)
example-counterexample = 반례를 넣고 실행한 기록입니다.
example-input-inline = 입력이 { $text }일 때의 실행 기록입니다.
example-input = 아래 입력으로 실행한 기록입니다.
example-visits = 방문 순서는 { $cells }입니다. 칸은 0부터 센 (행, 열)입니다.
example-wrong-line = ({ $line }번째 줄)
example-output-inline = 출력은 { $text }입니다.
example-output = 출력은 다음과 같습니다.
attach-picture = 그림을 넣으려면 GitHub 편집 창에서 { $name } 파일을 이 줄 아래로 끌어다 놓으세요.
