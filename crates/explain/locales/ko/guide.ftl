title-task = 문제
title-hints = 힌트
title-proof = 이 방법이 맞는 이유
title-complexity = 복잡도
title-model-solution = 모범 답안과 실행 과정

guide-subtitle = 힌트부터 풀이까지
guide-hints-shown = 힌트 { $total }개 중 { $shown }개
guide-hint = 힌트 { $number }
guide-hints-advice = 하나를 읽을 때마다 다시 풀어 보세요. `puri explain { $id } --hint 1` 명령은 첫 힌트까지만 보여 줍니다.
guide-next-hint = 막히면 `puri explain { $id } --hint { $next }` 명령으로 다음 힌트를 보세요.
guide-last-hint = 힌트는 여기까지입니다. 전체 풀이는 `puri explain { $id }` 명령으로 보세요.
guide-see-topic = 이 유형이 처음이라면 `puri explain { $topic }` 명령으로 기초부터 살펴보세요.

guide-sample-input = 예제 입력 { $number }
guide-run-input = 실행할 입력
guide-right-output = 올바른 출력
guide-right-result = 올바른 반환값
guide-nothing = (없음)
guide-run-cut = 입력이 커서 끝까지 따라가지 못했습니다. 전체 과정을 보려면 더 작은 입력을 주세요.

guide-trap = 실수 { $number }.
guide-trap-input = 반례
guide-mistaken = 틀린 코드의 결과
guide-ends-error = (런타임 에러)
guide-ends-time-out = (시간 초과)
guide-repeated = ⟨"{ $text }" { $times }번 반복⟩
guide-repeated-lines = ⟨{ $lines ->
        [1] 윗줄을
       *[other] 위의 { $lines }줄을
    } 모두 { $times }번 반복⟩

guide-head-place = 순서
guide-head-problem = 문제
guide-head-id = 번호
guide-path-start = 첫 문제는 `puri init { $folder } --problem { $id }` 명령으로 시작하세요. 막히면 `puri explain { $id } --hint 1` 명령으로 힌트를 하나씩 볼 수 있습니다.
