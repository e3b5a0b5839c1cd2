## 실수를 그렇게 판단한 근거. 입력 `$runs`개를 돌려 보았고 그중 `$wrong`개를 틀렸다.

evidence-explains-all = 돌려 본 입력 { $runs }개(오답 { $wrong }개)의 결과가 모두 이것으로 설명됩니다.
evidence-constant-answer = 입력 { $runs }개에서 출력이 모두 같았고, 그중 { $wrong }개는 오답이었습니다.
evidence-ignores-input = 훨씬 긴 입력을 주어도 읽은 바이트 수가 늘지 않았습니다.
evidence-no-return = 입력 { $runs }개를 돌려 보았습니다.
evidence-no-output = 입력 { $runs }개 중 { $wrong }개에서 아무것도 출력하지 않았고, 그 밖에 틀린 입력은 없습니다.
evidence-output-format = 입력 { $runs }개 중 { $wrong }개를 틀렸는데, 매번 값은 맞았습니다.
evidence-extra-output = 입력 { $runs }개 중 { $wrong }개를 틀렸는데, 매번 출력 안에 정답이 온전히 들어 있었습니다.
evidence-answer-spelling = 입력 { $runs }개 중 { $wrong }개를 틀렸는데, 매번 철자만 달랐습니다.
evidence-answers-swapped = 돌려 본 입력 { $runs }개에서 모두 그랬습니다.
evidence-answer-twice = 입력 { $runs }개 중 { $wrong }개를 이렇게 틀렸고, 그 밖에 틀린 입력은 없습니다.
evidence-float-count = 정답 { $expected } 대신 { JOSA($actual, "이") } 나왔고, 돌려 본 입력 { $runs }개에서 다른 식으로 틀린 적은 없습니다.
evidence-overflow = 정답 { $expected } 대신 { JOSA($actual, "이") } 나왔고, 돌려 본 입력 { $runs }개 중 수가 그만큼 커지는 경우에만 틀렸습니다.
evidence-missing-modulo = 틀린 입력 { $wrong }개에서 정답과의 차이가 나누는 수(여기서는 { $modulus })의 배수였습니다.
evidence-wrong-order = 틀린 입력 { $wrong }개 모두 출력에 든 값은 정답과 같았습니다.
evidence-only-first-case = 테스트 케이스 { $cases }개를 따로 주면 모두 통과했고, 함께 주면 첫 번째 답만 나왔습니다.
evidence-state-not-reset = 테스트 케이스 { $cases }개를 따로 주면 모두 통과했고, 함께 주면 첫 번째는 맞고 그 뒤에서 틀렸습니다.
evidence-spacing-between-cases = 테스트 케이스 { $cases }개를 따로 주면 모두 통과했고, 함께 주면 공백과 줄바꿈만 달랐습니다.
evidence-splits-on-crlf = 반례의 줄 끝을 \r\n으로 바꾸자 통과했습니다.
evidence-slow-output = 시간이 다 될 때까지 출력한 내용은 모두 맞았고, 거의 모든 줄을 한 줄씩 따로 출력했습니다.

## 제한을 넘긴 실행

evidence-no-base-case = 반례가 아주 작아서 호출이 이렇게 깊어질 이유가 없습니다.
evidence-recursion-too-deep = 돌려 본 작은 입력에서는 모두 답을 냈습니다.
evidence-zero-loop = 반례의 0을 다른 수로 바꾸면 끝납니다.
evidence-four-directions = 거꾸로 뛰면 방금 떠난 칸으로 돌아가게 되는 게임판에서 끝나지 않습니다.
evidence-no-visited = 크기가 같아도 경로가 적은 게임판에서는 끝납니다.
evidence-walks-every-move = 원판이 적을 때는 끝나고, 이 입력의 답은 한 줄뿐입니다.
evidence-moves-past-limit = 답은 한 줄인데 이동 과정을 계속 출력했습니다.
evidence-moves-left-out = 이동 횟수는 맞게 출력했지만 그 뒤에 아무것도 없습니다.
