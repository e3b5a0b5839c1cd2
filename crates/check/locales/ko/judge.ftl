## 케이스

cases-samples = 예제
cases-tests = 주어진 테스트
cases-generated = 생성기가 만든 입력
cases-every-input = 가능한 모든 입력
cases-small = 작은 입력
cases-boundaries = 경계값
cases-random = 무작위 입력
cases-largest = 큰 입력과 최대 입력
unjudged-no-inputs = 실행할 입력이 없습니다. 테스트도 없고 입력 형식도 적혀 있지 않습니다
no-inputs-help = problem.toml의 `input`이나 `generator`를 채우거나(`puri init 폴더`로 만들 수 있습니다) `--tests`를 붙이세요

## 기준 풀이, 채점 프로그램, 검증 프로그램

helper-does-not-compile = 채점에 필요한 { $name } 파일이 컴파일되지 않습니다
helper-broke-down = 채점에 필요한 { $name } 프로그램이 비정상 종료했거나 제한을 넘었습니다
helper-said = 출력된 메시지는 다음과 같습니다.{ $words }
helper-exit-codes = 채점·검증 프로그램은 맞으면 0, 틀리면 1을 종료 코드로 반환해야 합니다
checker-refuses-answer = 채점 프로그램({ $name })이 정답도 오답으로 판정합니다. 둘 중 하나가 잘못되었습니다
validator-refuses-all = 조건에 맞는 입력을 생성하지 못했습니다. 만든 입력 { $count }개를 검증 프로그램({ $name })이 모두 거부했습니다
validator-refuses-all-help = 검증 프로그램은 입력을 걸러 내기만 합니다. `input`에 조건을 더 적거나, 조건을 지키는 `generator`를 추가하세요
validator-refuses-test = 검증 프로그램({ $name })이 { $path } 테스트를 거부합니다
warning-reference-wrong = 기준 풀이({ $name })가 { $test } 테스트에서 틀려서 사용하지 않았습니다.
warning-reference-crashed = 기준 풀이({ $name })가 입력 “{ $input }”에서 비정상 종료했습니다. 그런 입력에서는 답을 비교하지 않았습니다.
warning-reference-slow = 케이스 { $cases }개는 기준 풀이({ $name })가 풀기에 너무 커서, 런타임 에러와 제한 초과 여부만 확인했습니다.
warning-no-expected-output = 테스트 { $tests }개에는 정답 파일이 없어서 통과로 세지 않았습니다.
warning-not-compared = 생성한 입력의 답은 비교하지 않았습니다. --against로 믿을 수 있는 풀이를 알려 주거나, 같은 폴더에 다른 풀이를 두어 서로 비교해 보세요.
warning-peers-unsettled = 다른 풀이와 출력이 달랐지만, 둘을 다시 실행해 봐도 결론을 내지 못했습니다. --budget이나 --time-limit으로 시간을 늘려 보세요.
warning-no-input-format = 주어진 테스트만 실행했습니다. { $name } 풀이와 더 많은 입력으로 비교하려면 problem.toml의 `input`에 입력 형식을 적으세요.
warning-no-large-input = 검증 프로그램을 통과한 최대 입력이 없어서, 최대 크기에서의 시간과 메모리는 확인하지 못했습니다.
warning-against-unused = puri가 정답을 아는 문제여서 --against는 쓰지 않았습니다.

## 입력 생성기

generator-broke-down = 생성기를 `{ $command }`{ PARTICLE($command, "으로") } 실행했더니 비정상 종료했거나 제한을 넘었습니다
generator-prints-nothing = 생성기를 `{ $command }`{ PARTICLE($command, "으로") } 실행했더니 아무것도 출력하지 않았습니다
generator-help = 생성기는 `프로그램 SEED SIZE`(SIZE는 0 이상 100 이하)로 실행됩니다. 입력 하나를 출력하고 종료 코드 0으로 끝나야 합니다
generator-output = <{ $command }의 출력>
inputs-refused = 조건에 맞는 서로 다른 입력을 { $kept }개밖에 만들지 못했습니다(거부된 입력 { $refused }개).

## 확인이 필요한 점

warning-test-not-valid = { $test } 테스트는 이 문제에 나올 수 없는 입력이라, 여기서 틀려도 풀이가 틀린 것은 아닙니다. 테스트를 고치거나 지우세요.
warning-test-answer-differs = { $test } 테스트의 정답이 puri가 구한 답과 다릅니다. 테스트의 정답으로 채점했으니, 풀이보다 테스트를 먼저 확인하세요.
warning-late-decimals = 소수점 아래 끝자리만 달라서 풀이가 맞을 수도 있습니다. 오차를 허용하는 문제라면 소스 옆 problem.toml에 `version = 1`과 `tolerance = 1e-6` 두 줄을 적으세요.
warning-own-time-limit = 이 문제는 효율성도 채점하지만 그 제한은 공개되어 있지 않습니다. 여기 쓴 제한은 의도된 풀이가 넉넉히 통과하도록 puri가 정한 값입니다.
warning-try-pypy = 백준에서는 PyPy로 제출해야만 시간 안에 들어오는 Python 풀이가 많았습니다. PyPy용 풀이라면 --language pypy를 붙이거나 첫 줄에 `# pypy` 주석을 적으세요.
warning-line-breaks = 값은 맞지만, 줄을 바꿀 자리에 공백을 쓰거나 공백 자리에서 줄을 바꾸었습니다. 백준은 이런 출력도 통과시켰지만 다른 채점 사이트에서는 틀릴 수 있습니다.
warning-reference-differs = 입력 “{ $input }”에서 기준 풀이({ $name })의 답이 puri가 아는 정답과 다릅니다. 그 풀이의 답으로 채점했으므로 이 결과도 틀릴 수 있습니다. puri의 정답으로 채점하려면 --against를 빼세요.
warning-shrunk-by-notation = 생성기가 만든 입력에서 찾은 반례를 `input`의 조건만 지키면서 줄였습니다. 위 입력이 문제의 다른 조건에 어긋난다면, 그런 입력을 거부하는 `validator`를 추가하세요.
