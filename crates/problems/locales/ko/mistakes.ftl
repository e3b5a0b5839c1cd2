mistake-no-base-case-title = 재귀가 끝나지 않습니다
mistake-no-base-case-hint = 이 입력에서 호출을 손으로 따라가면서, 재귀 호출 없이 반환하는 경우가 있는지 확인해 보세요.
mistake-no-base-case-why = 아주 작은 입력에서 스택이 넘쳤습니다. 탈출 조건이 없거나, 참이 되지 않거나, 참이 되어도 반환하지 않습니다.

mistake-recursion-too-deep-title = 재귀가 너무 깊습니다
mistake-recursion-too-deep-hint = 가장 큰 입력에서 재귀가 얼마나 깊어지는지 계산해 보세요.
mistake-recursion-too-deep-why = 작은 입력에서는 잘 끝나지만, 큰 입력에서는 스택이 넘칩니다.

mistake-swapped-pegs-title = 기둥의 순서가 바뀌었습니다
mistake-swapped-pegs-hint = 호출마다 원판이 어느 기둥에서 어느 기둥을 거쳐 어디로 가는지 말해 보고, 넘기는 인자와 출력하는 값을 비교해 보세요.
mistake-swapped-pegs-why = 재귀 호출이나 출력에서 기둥의 순서를 바꿔 쓴 풀이와 이동이 똑같습니다.

mistake-wrong-target-title = 탑이 2번 기둥에 쌓입니다
mistake-wrong-target-hint = 마지막 이동 뒤에 탑이 어느 기둥에 있는지 확인해 보세요.
mistake-wrong-target-why = 이동은 모두 규칙에 맞지만, 보조 기둥과 목표 기둥이 서로 바뀌었습니다.

mistake-missing-move-title = 옮기지 않는 원판이 있습니다
mistake-missing-move-hint = 호출 하나가 원판 하나를 맡습니다. 탈출 조건에 걸린 호출까지 자기 원판을 옮기는지 확인해 보세요.
mistake-missing-move-why = 탈출 조건에서의 이동이나 두 재귀 호출 사이의 이동만 빠져 있고, 나머지 이동은 맞습니다.

mistake-missing-count-title = 이동 횟수가 빠졌습니다
mistake-missing-count-hint = 출력 형식을 다시 읽고, 첫째 줄에 무엇이 와야 하는지 확인해 보세요.
mistake-missing-count-why = 이동은 맞지만 이동 횟수를 출력하지 않습니다.

mistake-count-last-title = 이동 횟수를 마지막에 출력합니다
mistake-count-last-hint = 횟수는 첫째 줄에 와야 합니다. 이동을 출력하기 전에 횟수를 알 방법을 생각해 보세요.
mistake-count-last-why = 이동과 횟수는 맞지만 횟수를 이동 뒤에 출력합니다.

mistake-wrong-count-title = 이동 횟수가 틀렸습니다
mistake-wrong-count-hint = N이 1, 2, 3일 때 출력한 이동을 직접 세어 첫째 줄과 비교해 보세요.
mistake-wrong-count-why = 이동은 맞지만 첫째 줄의 수가 이동 횟수와 다릅니다.

mistake-float-count-title = 답을 실수형(float, double)으로 계산했습니다
mistake-float-count-hint = 출력하는 값의 자료형이 무엇이고, 그 자료형이 몇 자리까지 정확한지 확인해 보세요.
mistake-float-count-why = 값은 거의 맞지만 계산 도중에 실수형을 거쳤습니다. 실수형은 소수점이나 지수가 붙어 출력되고, 2^53을 넘으면 끝자리가 틀어집니다.

mistake-overflow-title = 정수 범위를 넘었습니다
mistake-overflow-hint = 값이 얼마까지 커지는지, 그 값이 자료형에 들어가는지 따져 보세요.
mistake-overflow-why = 작은 입력에서는 맞지만, 값이 32비트나 64비트를 넘는 순간부터 틀립니다.

mistake-peg-names-title = 기둥 번호가 다릅니다
mistake-peg-names-hint = 문제에서 세 기둥을 어떻게 부르는지 확인해 보세요.
mistake-peg-names-why = 이동은 맞지만 기둥을 1, 2, 3으로 출력하지 않습니다.

mistake-moves-past-limit-title = N이 큰데도 이동을 출력합니다
mistake-moves-past-limit-hint = 출력 형식을 다시 읽고, N이 얼마일 때까지 이동을 출력하는지 확인해 보세요.
mistake-moves-past-limit-why = 횟수만 출력해야 하는 입력에서 이동까지 출력합니다.

mistake-moves-left-out-title = 이동을 출력해야 하는데 생략합니다
mistake-moves-left-out-hint = 이동을 출력하는 N의 범위에 경계값이 들어가는지 확인해 보세요.
mistake-moves-left-out-why = 횟수는 맞지만, 이동도 출력해야 하는 N에서 이동을 출력하지 않습니다.

mistake-walks-every-move-title = 원판을 하나하나 다 옮겨 봅니다
mistake-walks-every-move-hint = 이 탑의 이동이 몇 번인지 계산해 보고, 옮겨 보지 않고 답을 구할 방법을 생각해 보세요.
mistake-walks-every-move-why = 답은 한 줄뿐인데, 원판이 적을 때만 끝나고 이 입력에서는 끝나지 않습니다. 하나하나 옮겨 보면 원판이 하나 늘 때마다 연산이 두 배가 됩니다.

mistake-slow-output-title = 출력이 너무 느립니다
mistake-slow-output-hint = 출력 함수를 몇 번 호출하는지 세어 보고, 모아서 한 번에 출력할 방법을 찾아보세요.
mistake-slow-output-why = 출력한 데까지는 맞지만, 한 줄씩 따로 출력하느라 시간을 다 씁니다.

mistake-at-most-jump-title = 칸의 수를 ‘최대 거리’로 읽었습니다
mistake-at-most-jump-hint = 칸에 적힌 수에 관한 규칙을 다시 읽고, 그보다 짧게 뛰어도 되는지 확인해 보세요.
mistake-at-most-jump-why = 칸의 수 이하면 몇 칸이든 뛸 수 있는 것처럼 답합니다. 정확히 그 수만큼 뛰어야 합니다.

mistake-turns-mid-jump-title = 점프 도중에 방향을 바꿉니다
mistake-turns-mid-jump-hint = 한 번 뛰는 도중에 방향을 꺾을 수 있는지 규칙을 확인해 보세요.
mistake-turns-mid-jump-why = 칸의 수를 두 방향에 나누어 쓸 수 있는 것처럼 답합니다. 점프는 한 방향으로만 합니다.

mistake-overshoot-wins-title = 지나쳐도 도착한 것으로 칩니다
mistake-overshoot-wins-hint = 가장자리까지 남은 거리보다 멀리 뛰면 어떻게 되는지 확인해 보세요.
mistake-overshoot-wins-why = 도착 칸이나 가장자리를 지나친 점프도 도착한 것처럼 답합니다. 게임판을 벗어나면 실패입니다.

mistake-rows-columns-mixed-title = 행과 열이 뒤섞였습니다
mistake-rows-columns-mixed-hint = 어느 변수가 행인지 정한 뒤, 모든 인덱스와 조건과 저장하는 좌표에서 그대로인지 확인해 보세요.
mistake-rows-columns-mixed-why = 한 곳에서만 행과 열을 바꿔 쓴 탐색과 답이 똑같습니다.

mistake-no-backtracking-title = 다른 방향을 시도하지 않습니다
mistake-no-backtracking-hint = 먼저 고른 방향이 막혔을 때 되돌아와 다른 방향도 가 보는지 확인해 보세요.
mistake-no-backtracking-why = 한 칸에서 한 방향만 보고 그만두는 것처럼 답합니다. 두 방향을 모두 확인해야 합니다.

mistake-zero-loop-title = 0인 칸에서 끝없이 제자리 점프를 합니다
mistake-zero-loop-hint = 0이 적힌 칸에서 뛰면 어느 칸으로 가는지, 그다음에 탐색이 어떻게 되는지 따라가 보세요.
mistake-zero-loop-why = 0인 칸에 닿으면 끝나지 않고, 그 0을 다른 수로 바꾸면 끝납니다. 같은 칸을 다시 방문하는 것을 막는 코드가 없습니다.

mistake-zero-stops-search-title = 0인 칸에서 탐색 전체를 끝냅니다
mistake-zero-stops-search-hint = 0은 경로 하나가 막힌 것뿐입니다. 아직 차례를 기다리는 칸은 어떻게 되는지 확인해 보세요.
mistake-zero-stops-search-why = 0을 만나면 그 갈래만이 아니라 탐색 전체나 그 행 전체를 그만두는 것처럼 답합니다.

mistake-zero-taken-for-goal-title = 0인 칸을 모두 도착 칸으로 칩니다
mistake-zero-taken-for-goal-hint = 도착을 판단하는 조건이 다른 칸에서도 참이 되는지 살펴보세요.
mistake-zero-taken-for-goal-why = 0이 적힌 칸이 모두 도착 칸인 것처럼 답합니다. 도착 칸은 맨 오른쪽 아래 칸뿐입니다.

mistake-no-visited-title = 같은 칸을 거듭 탐색합니다
mistake-no-visited-hint = 이 게임판에서 한 칸에 이르는 경로가 몇 개인지, 그 칸을 몇 번 처리하는지 생각해 보세요.
mistake-no-visited-why = 크기가 같아도 경로가 적은 게임판에서는 끝나고, 경로가 아주 많은 게임판에서는 끝나지 않습니다. 방문 배열이나 메모이제이션이 없거나, 표시를 너무 늦게 합니다.

mistake-four-directions-title = 위나 왼쪽으로도 뜁니다
mistake-four-directions-hint = 문제에서 허용하는 방향을 다시 확인해 보세요.
mistake-four-directions-why = 위나 왼쪽으로도 뛸 수 있는 것처럼 동작합니다. 아래와 오른쪽으로만 뛸 수 있습니다.

mistake-off-by-one-bound-title = 경계 검사가 한 칸 어긋났습니다
mistake-off-by-one-bound-hint = 게임판의 첫 인덱스와 마지막 인덱스를 적어 보고, 조건이 딱 그 범위만 통과시키는지 확인해 보세요.
mistake-off-by-one-bound-why = 가장자리에서만 틀립니다. 게임판 밖으로 한 칸 나가거나, 맨 끝 행이나 열에 들어가지 못합니다.

mistake-no-bound-check-title = 게임판 밖의 칸을 읽습니다
mistake-no-bound-check-hint = 새 좌표가 범위 안인지 확인하기 전에 먼저 쓰고 있지 않은지 살펴보세요.
mistake-no-bound-check-why = 점프가 게임판을 벗어날 때만 오류가 납니다. 범위 검사가 없거나, 칸을 읽은 뒤에 검사합니다.

mistake-wrong-goal-test-title = 다른 칸을 도착 칸으로 칩니다
mistake-wrong-goal-test-hint = 도착 조건이 참이 되는 칸을 모두 적어 보세요.
mistake-wrong-goal-test-why = 마지막 행의 아무 칸처럼, 맨 오른쪽 아래가 아닌 칸도 도착 칸인 것처럼 답합니다.

mistake-goal-counted-twice-title = 도착 칸의 경로 수를 중복해서 더합니다
mistake-goal-counted-twice-hint = 반복문이 0이 적힌 도착 칸에 이르면 무엇을 하는지 따라가 보세요.
mistake-goal-counted-twice-why = 답이 늘 정답의 일정한 배수입니다. 도착 칸에서 0칸 뛰어 제자리에 오는 것까지 셉니다.

mistake-single-digit-parse-title = 수를 한 자리씩 읽습니다
mistake-single-digit-parse-hint = 읽어 들인 게임판을 그대로 출력해 보고, 두 자리 수가 어떻게 되었는지 확인해 보세요.
mistake-single-digit-parse-why = 칸마다 한 글자만 있는 것처럼 답합니다. 그래서 10을 하나의 수로 읽지 못합니다.

mistake-answer-spelling-title = 답의 철자가 다릅니다
mistake-answer-spelling-hint = 출력하는 단어를 문제의 단어와 한 글자씩 비교해 보세요.
mistake-answer-spelling-why = 판정은 모두 맞지만 다른 단어를 출력합니다. 대소문자와 띄어쓰기도 같아야 합니다.

mistake-answer-twice-title = 답을 여러 번 출력합니다
mistake-answer-twice-hint = 답을 출력한 뒤에도 실행되는 코드가 있는지 살펴보세요.
mistake-answer-twice-why = 정답은 찾지만 거기서 멈추지 않고 답을 또 출력합니다.

mistake-answers-swapped-title = 두 답이 서로 바뀌었습니다
mistake-answers-swapped-hint = 어떤 경우에 어느 단어를 출력해야 하는지 확인해 보세요.
mistake-answers-swapped-why = 모든 입력에서 반대쪽 단어를 출력합니다.

mistake-constant-answer-title = 늘 같은 답을 출력합니다
mistake-constant-answer-hint = 읽은 값과 중간 과정을 출력해 보고, 답을 바꾸는 조건이 참이 되는 때가 있는지 확인해 보세요.
mistake-constant-answer-why = 어떤 입력을 넣어도 출력이 같습니다.

mistake-extra-output-title = 답이 아닌 것도 출력합니다
mistake-extra-output-hint = 채점기는 출력을 전부 읽습니다. 사람이 보라고 넣은 출력이 남아 있는지 찾아보세요.
mistake-extra-output-why = 정답은 들어 있지만 입력 안내문이나 디버그 출력이 함께 나옵니다.

mistake-no-return-title = 함수가 답을 반환하지 않습니다
mistake-no-return-hint = 채점기는 함수가 출력한 내용이 아니라 반환한 값을 봅니다. 어느 줄에서 답을 반환하는지 찾아보세요.
mistake-no-return-why = 돌려 본 모든 입력에서 결과가 null이었습니다. 함수가 `return` 없이 끝나면 이렇게 되고, JavaScript에서는 답이 NaN이나 Infinity일 때도 이렇게 됩니다.

mistake-no-output-title = 답을 출력하지 않습니다
mistake-no-output-hint = 이 입력으로 프로그램을 끝까지 따라가며 어느 줄에서 답을 출력하는지 찾아보세요.
mistake-no-output-why = 아무것도 출력하지 않고 끝납니다.

mistake-output-format-title = 출력 형식이 다릅니다
mistake-output-format-hint = 예제 출력과 나란히 놓고 공백, 줄바꿈, 기호를 비교해 보세요.
mistake-output-format-why = 값은 맞지만 값 사이나 앞뒤에 들어가는 글자가 다릅니다.

mistake-only-first-case-title = 첫 테스트 케이스만 풉니다
mistake-only-first-case-hint = 입력 하나에 테스트 케이스가 몇 개 들어오는지, 어디서 끝나는지 확인해 보세요.
mistake-only-first-case-why = 테스트 케이스를 하나씩 주면 맞지만, 여러 개를 주면 첫 번째만 풀고 끝납니다.

mistake-state-not-reset-title = 앞의 테스트 케이스가 다음에 영향을 줍니다
mistake-state-not-reset-hint = 다음 테스트 케이스를 시작할 때 이전 값이 남아 있는 변수를 찾아보세요.
mistake-state-not-reset-why = 테스트 케이스를 하나씩 주면 맞지만, 다른 케이스 뒤에 주면 틀립니다.

mistake-reads-local-file-title = 채점 서버에 없는 파일을 읽습니다
mistake-reads-local-file-hint = 채점기가 입력을 어떤 방식으로 주는지 확인해 보세요.
mistake-reads-local-file-why = 입력 파일을 따로 만들어 주어야만 동작합니다. 채점기는 표준 입력만 줍니다.

mistake-ignores-input-title = 입력을 읽지 않습니다
mistake-ignores-input-hint = 프로그램이 쓰는 값이 어디에서 오는지 확인해 보세요.
mistake-ignores-input-why = 표준 입력을 읽지 않아서 어떤 입력을 넣어도 출력이 같습니다.

mistake-splits-on-crlf-title = Windows 방식으로 줄을 나눕니다
mistake-splits-on-crlf-hint = 줄 끝에 어떤 문자가 온다고 가정했는지 확인해 보세요. 채점 서버는 Windows가 아닙니다.
mistake-splits-on-crlf-why = 줄이 \r\n으로 끝나면 맞습니다. 채점 서버의 입력은 줄이 \n으로만 끝납니다.

mistake-one-edit-title = 한 곳이 어긋났습니다
mistake-one-edit-hint = 반례를 넣고 이 줄을 손으로 따라가 보세요. 문제가 요구하는 대로 동작하나요?
mistake-one-edit-why = 풀이 방법은 맞습니다. 한 곳만 조금 고치자 통과했습니다.
