## 한 줄이 한 일

line-then = { $first } { $second }
line-stores = 이제 { $stores }입니다.
line-computes = `{ $code }` → `{ $value }`
line-adds = `{ $container }`에 `{ $items }`{ PARTICLE($items, "을") } 넣습니다.
line-takes = `{ $container }`에서 `{ $items }`{ PARTICLE($items, "을") } 꺼냅니다.
line-became = `{ $container }`{ PARTICLE($container, "이") } `{ $items }`{ PARTICLE($items, "으로") } 바뀝니다.
line-makes = `{ $container }`{ PARTICLE($container, "은") } 이제 { $items } 크기의 배열입니다.
line-returns = `{ $call }` 호출이 `{ $value }`{ PARTICLE($value, "을") } 반환합니다.
line-returns-computed = `{ $call }` 호출의 반환값: `{ $code }` → `{ $value }`
line-resumes = 호출을 마치고 `{ $code }` 줄로 돌아왔습니다.
line-reads = 입력을 읽습니다.
line-runs = `{ $code }` 줄을 실행합니다.
line-declares = `{ $code }`: 선언만 하고 값은 아직 넣지 않습니다.
line-throws = 예외가 발생해 `{ $call }` 호출이 반환하지 못하고 끝납니다.
line-empty = 빈 문장이나 빈 블록이라 아무 일도 하지 않습니다. 일부러 비워 둔 것인지 확인해 보세요.
line-fails = `{ $code }` 실행 중에 오류가 발생합니다.
line-calls = `{ $code }`: 먼저 함수를 호출합니다.
line-begins = `{ $code }` 줄을 실행하기 시작합니다.
line-break = `break`로 빠져나갑니다.
line-continue = `continue`로 이번 반복의 나머지를 건너뜁니다.
line-next-item = 다음 값으로 반복합니다.
line-no-more-items = 남은 값이 없어서 반복을 끝냅니다.
line-loop-again = 반복합니다.
line-loop-over = 반복을 끝냅니다.
line-if-true = 조건이 참입니다
line-if-false = 조건이 거짓입니다
line-loop-true = 조건이 참이라 반복합니다
line-loop-false = 조건이 거짓이라 반복을 끝냅니다
line-if-true-quoted = `{ $test }` 조건이 참입니다
line-if-false-quoted = `{ $test }` 조건이 거짓입니다
line-loop-true-quoted = `{ $test }` 조건이 참이라 반복합니다
line-loop-false-quoted = `{ $test }` 조건이 거짓이라 반복을 끝냅니다
line-verdict = { $verdict }.
line-because = { $verdict }: { $why }
line-facts = { $facts }
line-part-true = `{ $part }` 부분이 참
line-part-false = `{ $part }` 부분이 거짓
line-part-with-facts = { $part } ({ $facts })
step-at-line = ({ $line }번 줄) { $sentence }

## 그림

shape-queue = 큐, 왼쪽이 맨 앞
shape-stack = 스택, 오른쪽이 맨 위
shape-heap = 힙, 첫 값이 맨 위
shape-set = 집합
label-same-row = { $row }행과 같은 객체
label-whole-length = 전체 { $columns }칸 중 일부
label-whole-size = 전체 { $rows } × { $columns } 중 일부
picture-written = 이번 단계에 쓴 값
picture-read = 이번 단계에 읽은 값
picture-current = 현재 위치
picture-waiting = 대기 중
picture-stood = 탐색이 밟은 칸
picture-visited = 방문함
legend-data = 표시: { $keys }
legend-written = `[ ]` 값을 쓴 칸
legend-read = `( )` 읽은 칸
legend-current = `*` 현재 위치
legend-waiting = `+` 대기 중
legend-visited = `.` 방문함

## 손으로 따라가기

label-variables = 단계별 변수 값
label-after-input = 입력을 읽은 뒤 ({ $step }단계)
label-as-of = { $step }단계 직후:
label-steps = { $first }~{ $last }단계
head-step = 단계
head-line = 줄
table-stops = 표에는 전체 { $steps }단계 중 { $step }단계까지만 담았습니다.
cards-gap = … { $first }~{ $last }단계는 접어 두었습니다.
cards-gap-advice = `--step K`로 원하는 단계를 보거나, `--play`나 `--open`으로 한 단계씩 따라가 보세요.
traced-lines = 한 줄씩 따라가며 보는 변수 값
traced-lines-omitted = 실행이 길어서 처음 { $kept }단계만 남기고, 그 뒤의 { $count }단계는 생략했습니다.
traced-data-cut = 너무 커서 앞부분만 기록한 변수가 있습니다: { $names }
title-blamed = 검사에서 의심되는 줄
blamed-line = { $line }번 줄: { $message }

## 거절

no-such-variable = 이 실행에는 `{ $name }` 변수가 없습니다
no-such-variable-help = 고를 수 있는 변수: { $names }
no-data = 이 실행에는 변수 값이 기록되어 있지 않습니다
no-data-help = `puri trace FILE --detail lines`로 기록하세요. 기록에 실패했다면 실행 요약에 이유가 나옵니다

## 다음 단계 맞히기

ask-value = `{ $value }`
ask-true = 참
ask-false = 거짓
ask-test = { $line }번 줄 차례입니다. `{ $test }` 조건의 결과를 고르세요.
ask-test-hint = 결과를 정하는 값을 조건에 넣어 보세요: { $facts }
ask-store = { $line }번 줄 차례입니다. `{ $name }`에 들어갈 값을 고르세요.
ask-store-hint = 현재 값을 넣어 보면 이렇습니다: `{ $code }`
ask-take = { $line }번 줄 차례입니다. `{ $name }`에서 나올 값을 고르세요.
ask-take-front = 이 줄은 맨 앞에서 꺼냅니다. 가장 오래 기다린 값을 찾아보세요.
ask-take-back = 이 줄은 맨 위에서 꺼냅니다. 가장 나중에 넣은 값을 찾아보세요.
ask-take-heap = 힙에서는 넣은 순서와 상관없이 우선순위가 가장 높은 값이 나옵니다. 루트를 보세요.
