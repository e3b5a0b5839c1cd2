## problem.toml의 키

key-unknown = `{ $key }`{ PARTICLE($key, "은") } problem.toml에 쓸 수 없는 키입니다
key-did-you-mean = 혹시 `{ $key }`{ PARTICLE($key, "을") } 쓰려고 하셨나요?
key-list = 쓸 수 있는 키는 { $keys }입니다
key-out-of-range = `{ $key }` 값은 { $low } 이상 { $high } 이하여야 합니다
key-units = `time_limit`은 초, `memory_limit`은 MB 단위이고 `tolerance`는 1e-6 같은 허용 오차입니다
key-bad-function = 함수 이름이 아닙니다
key-bad-function-help = `function = "solution"`처럼 이름만 적으세요
key-two-comparisons = 답을 비교하는 방법이 두 가지 적혀 있습니다
key-two-comparisons-help = `compare = "lines"`(또는 `"words"`, `"exact"`), `tolerance = 1e-6`, `checker = "check.py"` 중 하나만 쓰세요
key-bad-compare = 그런 비교 방법은 없습니다

## 입력 표기법

notation-forms = 한 줄은 `n in 1..100, k in 1..n`, `a[n] in 0..9`, `s[n] of "a-z"`, `repeat n: x in 1..9`처럼 적으세요
notation-empty = 입력 형식이 적혀 있지 않습니다
notation-too-many-lines = `input`이 { $limit }줄을 넘습니다
notation-line-too-long = 이 줄의 단어와 기호가 { $limit }개를 넘습니다
notation-too-deep = `repeat`은 { $limit }겹까지만 중첩할 수 있습니다
notation-use-repeat = 반복되는 부분은 `a[n]`이나 `repeat n:`으로 한 번만 적으세요
notation-unclosed-quote = 따옴표가 닫히지 않았습니다
notation-bad-number = 정수가 아닙니다
notation-bad-number-help = 100000, 100_000, 1e5, 10^5처럼 적고, n의 두 배는 2*n으로 적으세요
notation-places-help = 값이 소수라면 `x in 0.5..10 places 2`처럼 범위 뒤에 소수점 아래 자릿수를 적으세요
notation-too-many-places = 이 배열의 값은 소수점 아래가 { $places }자리인데, 이 수는 그보다 깁니다
notation-too-many-digits-help = 소수는 소수점 앞뒤를 합쳐 18자리까지 쓸 수 있습니다. 범위나 `places`를 줄이세요
notation-fraction-operator = `/`, `%`, `^` 연산은 정수에만 쓸 수 있습니다
notation-fraction-operator-help = `x*0.5`나 `x*x`처럼 곱셈으로 적으세요
notation-stray = 여기에는 `{ $found }` 기호를 쓸 수 없습니다
notation-unexpected = { $expected }{ PARTICLE($expected, "이") } 와야 할 자리에 `{ $found }`{ PARTICLE($found, "이") } 있습니다
notation-line-ends-early = { $expected }{ PARTICLE($expected, "이") } 와야 하는데 줄이 끝났습니다
expect-word = `{ $word }` 표시
expect-name = 이름
expect-number = 수나 앞에서 나온 이름
expect-comparison = `<=`, `!=` 같은 비교 기호
expect-comma-or-end = 쉼표나 줄의 끝
expect-in-or-of = `in`과 범위, 또는 `of`와 따옴표로 감싼 문자
expect-letters = 따옴표로 감싼 문자
expect-places = 1 이상 { $limit } 이하의 소수점 아래 자릿수
expect-least-or-most = `least`나 `most` 표시
notation-indent = 이 줄의 들여쓰기가 앞줄과 맞지 않습니다
notation-indent-help = `repeat`에 속한 줄만, 모두 같은 칸만큼 들여 쓰세요
notation-empty-repeat = 이 `repeat`에는 반복할 내용이 없습니다
notation-empty-repeat-help = 콜론 뒤에 한 줄을 적거나, 아래에 들여 쓴 줄을 적으세요
notation-unknown-name = `{ $name }`{ PARTICLE($name, "은") } 앞에서 나온 적이 없는 이름입니다
notation-not-a-list = `{ $name }`{ PARTICLE($name, "은") } 배열이 아니라 수 하나입니다
notation-not-a-number = `{ $name }`{ PARTICLE($name, "은") } 수 하나가 아니라 배열입니다
notation-names-help = 앞에서 나온 이름을 쓰세요(이미 끝난 `repeat` 안의 이름은 제외). 배열 `a`에는 `len(a)`와 `sum(a)`를 쓸 수 있습니다
notation-name-taken = `{ $name }`{ PARTICLE($name, "은") } 이미 쓰고 있는 이름입니다
notation-name-taken-help = 다른 이름을 붙이세요
notation-unknown-function = `{ $name }` 함수는 없습니다. `len`, `sum`, `min`, `max`를 쓸 수 있습니다
notation-not-64-bits = 범위의 끝 값이 64비트를 넘거나, 계산 중에 0으로 나눕니다
notation-not-64-bits-help = 더 긴 수는 `s[1..100] of "0-9" first "1"`처럼 숫자로 된 문자열로 적으세요
notation-empty-range = { $low } 이상이면서 { $high } 이하인 수는 없습니다
notation-empty-range-help = 작은 쪽을 먼저 적으세요
notation-bad-alphabet = 문자 범위는 "a-z"처럼 앞 문자가 먼저 와야 하고, 모두 { $limit }자까지 쓸 수 있습니다
notation-marks-with-order = `first`, `last`, `once`, `at least`, `at most`, `exactly`는 `distinct`, `sorted`, `descending`과 함께 쓸 수 없습니다
notation-mark-one-value = `{ $word }` 뒤에는 고정된 값 하나를 적어야 합니다
notation-once-inside = 한 번만 나와야 하는 값이 일반 값의 범위에도 들어 있습니다
notation-once-inside-help = `g[n][m] of ".#" once "SE"`처럼 둘을 나누어 적으세요
notation-count-outside = 개수를 정한 값이 배열의 범위에 없습니다
notation-count-help = `g[n][m] in 0..2 at least 3 of 0`처럼 개수를 먼저 적고, 범위 안의 값을 뒤에 적으세요
notation-series-outside = `repeat`의 여러 줄에 걸친 조건인데 여기에는 `repeat`이 없습니다
notation-series-outside-help = `repeat n: x in 1..9 distinct`, `a[n] in 1..9 distinct`, `repeat m: edge u v in 1..n`처럼 적으세요
notation-series-range = 이 범위는 반복할 때마다 달라집니다
notation-series-range-help = `edge`, `distinct`, `sorted`, `descending`의 범위에는 `repeat` 앞에서 나온 이름만 쓰세요
notation-two-edges = `repeat` 하나에는 `edge`를 하나만 쓸 수 있습니다
notation-bad-alternative = `|`의 양쪽은 각각 한 줄이어야 하고, 격자나 `edge`, 여러 줄에 걸친 조건은 쓸 수 없습니다
notation-grid-shares-line = 격자는 다른 값과 같은 줄에 둘 수 없습니다
notation-list-not-last = 줄 끝까지 이어지는 값이어서 같은 줄에 다른 값이 뒤따를 수 없습니다
notation-own-line = 따로 한 줄에 적으세요
notation-endless-lines = 이 줄들이 어디서 끝나는지 프로그램이 알 수 없습니다
notation-endless-lines-help = 앞에 개수를 적거나, 입력의 맨 끝에 두거나, `repeat` 뒤에 "0 0" 같은 고정된 줄을 적으세요

## 설명이 허용하는 입력

format-enormous = 수와 문자가 { $limit }개(puri의 한도)를 넘는 입력까지 허용합니다
format-enormous-help = 상한을 낮추거나, `n in 1..200000/t`처럼 크기끼리 상한을 나누어 쓰세요
format-allows-nothing = 이 부분을 만족하는 입력을 찾지 못했습니다
format-no-value = 앞의 값을 여러 가지로 바꾸어 보아도 이 범위가 비어 있습니다
format-misfit = 길이가 맞지 않습니다. 서로 다른 값이나 간선이 몇 개까지 있을 수 있는지 확인해 보세요
format-counts = `at least`, `at most`, `exactly`로 정한 개수가 서로 어긋나거나 전체 칸 수와 맞지 않습니다
format-condition = 조건이 참인 경우가 없거나 아주 드뭅니다. `a in 1..9, b in a..9`처럼 범위로 적어 보세요

## 입력과 설명의 비교

input-help = 입력이나 problem.toml의 `input` 중 한쪽이 잘못되었습니다
input-rule-help = problem.toml에는 이렇게 적혀 있습니다: `{ $rule }`. 둘 중 잘못된 쪽을 고치세요
input-unexpected = { $expected }{ PARTICLE($expected, "이") } 와야 할 자리에 { $found }{ PARTICLE($found, "이") } 있습니다
found-word = `{ $word }`
found-line-end = 줄의 끝
found-input-end = 입력의 끝
input-number-for = `{ $name }`에 해당하는 정수
input-fraction-for = `{ $name }`에 해당하는 소수점 아래 { $places }자리 이내의 수
input-string-for = `{ $name }`에 해당하는, 큰따옴표로 감싼 문자열
input-one-of-the-forms = 이 줄에 올 수 있는 형식 중 하나
input-not-json = 함수의 인자는 `[3, [1, 2], "ab"]`처럼 JSON 배열 하나로 적어야 합니다
input-too-long = 입력의 수와 문자가 { $limit }개(puri의 한도)를 넘습니다
input-out-of-range = { JOSA($found, "은") } `{ $name }`의 범위({ $low }..{ $high })를 벗어납니다
input-wrong-length = `{ $name }`의 길이는 { $wanted }{ PARTICLE($wanted, "이") } 되어야 하는데 여기서는 { $found }입니다
input-stray-letter = `{ $letter }` 문자는 `{ $name }`에 올 수 없습니다
input-cell-fixed = `{ $name }`의 이 자리는 `{ $wanted }`{ PARTICLE($wanted, "으로") } 정해져 있습니다
input-not-once = `{ $name }`에 `{ $mark }`{ PARTICLE($mark, "이") } 정확히 한 번 나와야 하는데 { $found }번 나옵니다
input-wrong-count = `{ $name }`에 `{ $value }`{ PARTICLE($value, "이") } { $wanted } 있어야 하는데 { $found }개 있습니다
count-at-least = { $cells }개 이상
count-at-most = { $cells }개 이하로
count-exactly = 정확히 { $cells }개
input-condition-fails = `{ $condition }` 조건이 성립하지 않습니다
input-out-of-order = 여기서 `{ $name }`의 정렬 순서가 어긋납니다
input-repeated = `{ $name }`에 앞에서 나온 값이 또 나옵니다
input-round-repeated = 앞에서 나온 것과 내용이 같습니다
input-edge-loop = 정점을 자기 자신과 잇는 간선입니다
input-edge-unsorted = 간선의 두 정점 중 작은 쪽이 먼저 와야 합니다
input-edge-repeated = 앞에서 나온 간선이 또 나옵니다
input-not-connected = { $start }번 정점에서 갈 수 없는 정점이 있습니다
input-has-cycle = 간선들이 사이클을 이룹니다
