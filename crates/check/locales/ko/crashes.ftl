## 어디서 끝났는지. `$what`은 아래 문장 중 하나다.

crash-on-line = { $line }번째 줄에서 오류({ $error })가 났습니다. { $what }
crash-without-line = 오류({ $error })가 났습니다. { $what }
crash-in-checked-build = 프로그램이 비정상 종료했습니다({ $error }). 검사 기능을 켜고 빌드하면 { $line }번째 줄에서 멈춥니다. { $what }
crash-only-when-checked = 검사 기능을 켜고 빌드해서 반례를 넣으면 { $line }번째 줄에서 멈춥니다. { $what } 일반 빌드에서는 멈추지 않고 엉뚱한 값으로 계속 실행됩니다.
crash-shows-it = 반례를 넣으면 그 줄에서 { $error } 오류로 멈춥니다.
crash-signal = { $error ->
        [SIGSEGV] 접근하면 안 되는 메모리에 접근했습니다(SIGSEGV). 배열 범위를 벗어난 인덱스, 빈 컨테이너에서 꺼내기, 너무 깊은 재귀가 흔한 원인입니다.
        [SIGFPE] 0으로 나누거나 0으로 나눈 나머지를 구했습니다(SIGFPE).
        [SIGABRT] 프로그램이 강제로 중단되었습니다(SIGABRT). `assert`가 실패했거나 그 전에 배열 밖에 값을 썼을 때 이렇게 됩니다.
       *[other] { $error } 시그널을 받고 멈췄습니다.
    }
crash-stack = 재귀가 너무 깊어져 스택이 넘쳤습니다({ $error }).
crash-stack-on-line = { $line }번째 줄의 호출이 끝나지 않은 채 계속 쌓여 스택이 넘쳤습니다({ $error }).
crash-limit-too-low = 재귀 깊이 제한을 너무 낮게 설정해서 호출 몇 번만으로 제한을 넘습니다({ $error }).
crash-exit = 종료 코드 { JOSA($code, "으로") } 끝났습니다. 종료 코드가 0이 아니면 채점기는 출력과 상관없이 런타임 에러로 처리합니다.
crash-exit-on-line = { $line }번째 줄에서 종료 코드 { JOSA($code, "으로") } 끝났습니다. 종료 코드가 0이 아니면 채점기는 출력과 상관없이 런타임 에러로 처리합니다.
crash-length = (길이 { $length })

## 무슨 일이 있었는지

crash-index = `{ $access }`에서 인덱스 { $index }에 접근했지만, `{ $container }`의 길이는 { JOSA($length, "이라") } 인덱스는 0부터 { $last }까지입니다.
crash-index-of-empty = `{ $access }`에서 인덱스 { $index }에 접근했지만 `{ $container }`{ PARTICLE($container, "은") } 비어 있습니다.
crash-index-numbers = 길이가 { $length }인데 인덱스 { $index }에 접근했습니다.
crash-index-somewhere = 리스트나 배열, 문자열의 범위를 벗어난 인덱스에 접근했습니다.
crash-index-hint = 이 줄에서 `{ $index }`의 최솟값과 최댓값은 얼마인지, 그때 `{ $container }`의 길이는 얼마인지 따져 보세요.
crash-fixed-index-hint = 이 입력에서 `{ $container }`의 길이는 얼마인지, 인덱스 { JOSA($index, "이") } 항상 있는지 따져 보세요.
crash-empty = `{ $container }`{ PARTICLE($container, "이") } 비어 있는데 원소를 꺼내거나 보려고 했습니다.
crash-empty-somewhere = 비어 있는 자료구조에서 원소를 꺼내거나 보려고 했습니다.
crash-empty-hint = 이 입력에서 `{ $container }`{ PARTICLE($container, "이") } 왜 비어 있는지, 그럴 때는 어떻게 해야 하는지 생각해 보세요.
crash-key = `{ $container }`에 { $key } 키가 없습니다.
crash-key-somewhere = 없는 키 { JOSA($key, "을") } 찾으려고 했습니다.
crash-not-found = 들어 있지 않은 값을 찾으려고 했습니다.
crash-division = 나누는 수 `{ $divisor }`{ PARTICLE($divisor, "이") } 0입니다.
crash-division-somewhere = 0으로 나눴습니다.
crash-null = `{ $name }`의 값이 { $null }인데 그대로 사용했습니다.
crash-null-somewhere = { $null }인 값을 그대로 사용했습니다.
crash-null-for-key = `{ $container }`에 { $key } 키의 값이 없어 { $null }인데 그대로 사용했습니다.
crash-not-a-number = 문자열 “{ $text }”{ PARTICLE($text, "은") } 이 자료형의 수로 바꿀 수 없습니다.
crash-number-from-nothing = 빈 문자열을 수로 바꾸려고 했습니다. 입력이 끝난 뒤에 더 읽거나, 빈 줄을 읽거나, 불필요한 공백이 있는 줄을 나누면 빈 문자열이 나옵니다.
crash-number-from-several = 값이 여러 개 들어 있는 문자열 “{ $text }”{ PARTICLE($text, "을") } 수 하나로 바꾸려고 했습니다.
crash-number-too-wide = { JOSA($text, "은") } 이 자료형에 담기에 너무 큰 수입니다.
crash-number-too-large = 문자열에 든 수가 이 자료형에 담기에 너무 큽니다.
crash-no-number = 숫자로 시작하지 않는 문자열을 수로 바꾸려고 했습니다.
crash-input-mismatch = 입력의 다음 값이 읽으려는 자료형의 수가 아니거나 그 범위를 넘습니다.
crash-unpacking = 변수 { $wanted }개에 나눠 담으려는데 값은 { $found }개입니다.
crash-unpacking-more = 변수 { $wanted }개에 나눠 담으려는데 값이 그보다 많습니다.
crash-end-of-input = 입력이 이미 끝났는데 더 읽으려고 했습니다.
crash-no-more-tokens = 읽어 둔 줄에 남은 값이 없는데 하나 더 꺼내려고 했습니다.
crash-too-many-digits = 자릿수가 Python의 제한을 넘어서 수와 문자열을 서로 변환할 수 없습니다.
crash-too-large-for-float = 수가 너무 커서 실수형(float)에 담을 수 없습니다.
crash-undefined-name = `{ $name }`{ PARTICLE($name, "은") } 그 시점에 정의되어 있지 않은 이름입니다.
crash-unbound = 이 함수 안에 `{ $name }`에 대입하는 곳이 있어서 지역 변수가 되었는데, 아직 값이 없습니다.
crash-used-too-early = `{ $name }`{ PARTICLE($name, "을") } 선언하는 줄이 실행되기 전에 사용했습니다.
crash-constant = `const`로 선언한 변수에 대입했습니다.
crash-changed-in-loop = 반복문으로 순회하는 도중에 원소를 넣거나 뺐습니다.
crash-comparator = 정렬의 비교 기준에 모순이 있습니다. 두 원소를 바꿔 넣으면 부호가 반대가 되고, 같은 원소끼리는 0이 나와야 합니다.
crash-sort-ran-off = 정렬하는 도중에 범위 밖에 접근했습니다. 범위를 너무 길게 주었거나, 비교 함수가 같은 원소끼리도 참을 반환하면 이렇게 됩니다.
crash-not-comparable = 객체의 순서를 정해야 하는데 비교 기준이 없습니다.
crash-not-callable = 함수가 아닌 것을 호출했습니다: “{ $detail }”
crash-index-type = 정수가 아닌 값을 인덱스로 썼습니다: “{ $detail }”
crash-not-an-integer = 정수가 필요한 자리에 `{ $name }` 값을 넣었습니다.
crash-arguments = 함수에 넘긴 인자의 개수가 맞지 않습니다: “{ $detail }”
crash-read-only = `{ $name }` 값은 원소를 바꿀 수 없는데 바꾸려고 했습니다.
crash-no-member = `{ $name }` 자료형에 없는 메서드나 속성을 썼습니다: “{ $detail }”
crash-types = 자료형에 맞지 않는 연산을 했습니다: “{ $detail }”
crash-bad-size = 음수처럼 불가능한 크기로 배열을 만들려고 했습니다.
crash-overflow = `{ $sum }`의 결과가 `{ $kind }` 범위를 넘습니다.
crash-null-pointer = 널 포인터가 가리키는 곳에 접근했습니다.
crash-no-return = 그 줄에서 시작하는 함수가 값을 반환하지 않고 끝났습니다.
crash-memory-gone = 이미 해제된 메모리에 접근했습니다. 예전에 얻어 둔 참조나 반복자를 쓰면 이렇게 됩니다.
crash-memory-outside = 배열이나 컨테이너 밖의 메모리를 읽거나 썼습니다.
crash-unknown = 오류 메시지: “{ $detail }”
crash-no-words = 오류 메시지는 없습니다.
crash-module = `{ $name }`{ PARTICLE($name, "을") } 찾지 못했습니다. `puri`에서는 표준 라이브러리만 쓸 수 있습니다. 철자가 맞다면 채점 사이트가 지원하는지 확인해 보세요.
crash-module-on-judge = `puri`에서는 표준 라이브러리만 쓸 수 있어 `{ $name }`{ PARTICLE($name, "을") } 찾지 못했습니다. 채점 사이트에는 있으니 거기서는 통과할 수도 있습니다.
crash-module-not-on-judge = `{ $name }`{ PARTICLE($name, "을") } 찾지 못했습니다. 백준에서도 표준 라이브러리만 쓸 수 있어 똑같이 실패합니다.

## 컴파일 에러

character-hint = 이 줄의 { $column }번째 글자 근처를 지우고 직접 다시 입력해 보세요. 웹 페이지에서 복사해 온 코드인가요?
character-found = 오류가 난 { $line }번째 줄의 { $column }번째 글자가 { $kind }({ $code })입니다.
character-no-break-space = 줄바꿈 방지 공백
character-wide-space = 폭이 다른 공백
character-zero-width = 보이지 않는 문자
character-curly-quote = 둥근 따옴표 { $character }
character-dash = 줄표 { $character }
character-full-width = 전각 문자 { $character }
