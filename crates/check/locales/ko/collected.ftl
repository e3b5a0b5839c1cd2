cases-collection = 문제 모음의 테스트
collection-building = 문제 모음 { $collection }의 프로그램 { $count }개를 컴파일합니다. 문제마다 처음 한 번만 기다리면 됩니다
collection-unusable = 이 컴퓨터에서는 문제 모음 { $collection }에 있는 이 문제를 채점할 수 없습니다: { $cause }
collection-has-no-cases = 문제 모음 { $collection }에는 { $problem } 문제의 정답을 아는 입력이 없습니다
collection-unusable-help = 풀이의 잘못이 아닙니다. `puri init 폴더`로 예제를 넣거나 `puri collection update`를 실행해 보세요
helper-is-empty = { $name } 파일이 비어 있습니다
testlib-missing = { $name } 파일에 필요한 testlib.h가 문제 모음에 없습니다
validator-refuses-samples = 검증 프로그램({ $name })이 예제를 모두 거부합니다

warning-collection-broken = 문제 모음 { $collection }의 프로그램을 쓸 수 없어 검사 범위가 줄었습니다: { $cause }. 풀이의 잘못이 아닙니다.
warning-collection-toolchain = 문제 모음 { $collection }의 프로그램 일부를 실행할 수 없어 검사 범위가 줄었습니다: { $cause }. { $advice }.

## 누구의 잘못인지 알 수 없는 실패

warning-collection-test-not-valid = 문제 모음의 테스트(“{ $input }”)를 통과하지 못했습니다. 다만 문제 모음의 검증 프로그램도 거부하는 입력이라 판정에 넣지 않았습니다.
warning-input-not-validated = 입력 “{ $input }”에서 통과하지 못했습니다. 다만 검증 프로그램을 쓸 수 없어 문제의 조건에 맞는 입력인지 모르므로 판정에 넣지 않았습니다. 직접 손으로 풀어 보세요.
warning-reference-fails-too = 입력 “{ $input }”에서 프로그램이 비정상 종료하거나 제한을 넘습니다. 문제 모음의 기준 풀이도 마찬가지라서 판정에 넣지 않았습니다.
warning-references-differ = 입력 “{ $input }”에서는 문제 모음의 정답이 서로 달라서 판정에 넣지 않았습니다. 직접 손으로 풀어 보세요.
warning-answer-not-checked = 입력 “{ $input }”에서 출력이 문제 모음의 정답과 다릅니다. 다만 정답이 여러 개일 수 있는데 채점 프로그램으로 확인할 수 없어서 판정에 넣지 않았습니다.

## 판정에 넣은 실패

warning-not-confirmed = 이 정답은 기준 풀이({ $name }) 하나로만 구한 것입니다. 문제 모음의 다른 기준 풀이는 컴파일되지 않거나, 예제를 틀리거나, 너무 느렸습니다.
warning-heavier-than-judge = 이 입력은 채점 사이트가 아니라 문제 모음에서 만든 것입니다. 문제에 상한이 적혀 있지 않다면 실제 채점 데이터보다 까다로울 수 있습니다.
warning-validator-guesses = 문제에 분명히 적혀 있지 않은 입력 조건이 있어서, 실제 채점에는 이런 입력이 없었을 수도 있습니다. 문제 모음의 메모: “{ $comment }”

## 검사하지 못한 부분

gap-examples-only-why-in-collection = 문제 모음에 들어 있는 입력 몇 개만 돌려 봤습니다. 틀린 프로그램도 이 정도는 통과하는 경우가 많습니다.
gap-examples-only-advice-in-collection = 직접 만든 입력은 --input으로 넣어 보세요.
gap-few-valid-inputs-advice-in-collection = 직접 만든 입력은 --input으로 넣어 보세요.
gap-no-large-input-why-in-collection = 문제 모음에 있는 이 문제의 입력은 모두 짧아서, 가장 큰 입력에서의 시간, 메모리, 오버플로는 확인하지 못했을 수 있습니다.
gap-no-large-input-advice-in-collection = 가장 큰 입력을 파일로 만들어 --input-file로 넣어 보세요.
gap-not-all-compared-why-in-collection = 케이스 { $cases }개 중 { $uncompared }개는 믿을 만한 정답이 없어서, 그 입력에서는 틀릴 수도 있습니다.
gap-not-all-compared-advice-in-collection = 이유는 경고에 적혀 있습니다.
