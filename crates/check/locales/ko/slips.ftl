slip-boundary-title = 비교 조건의 경계가 어긋났습니다
slip-boundary-hint = `{ $subject }`에서 양쪽 값이 같을 때는 어떻게 되어야 할까요?
slip-boundary-why = 양쪽 값이 같은 경우를 `{ $subject }` 조건이 잘못 판단합니다.

slip-condition-title = 조건이 잘못되었습니다
slip-condition-hint = 이 조건이 언제 참이어야 하는지 말로 설명해 보세요. 반례에서 `{ $subject }`의 값도 그 설명과 맞나요?
slip-condition-why = `{ $subject }` 조건의 참과 거짓이 의도와 다른 경우가 있습니다.

slip-loop-range-title = 반복 범위가 어긋났습니다
slip-loop-range-hint = 반례에서 이 반복문이 도는 첫 값과 마지막 값을 적어 보세요. 필요한 범위와 같나요?
slip-loop-range-why = `{ $subject }` 때문에 반복이 시작하거나 끝나는 위치가 어긋납니다.

slip-off-by-one-title = 값이 1만큼 어긋났습니다
slip-off-by-one-hint = 반례에서 `{ $subject }`의 값을 손으로 구해 보세요. 0부터 세나요, 1부터 세나요? 양 끝은 포함하나요?
slip-off-by-one-why = `{ $subject }`에 쓰인 값이 필요한 값에서 살짝 어긋나 있습니다.

slip-start-value-title = 초깃값이 잘못되었습니다
slip-start-value-hint = 아직 아무 값도 처리하지 않았을 때 `{ $subject }`에는 어떤 값이 들어 있어야 할까요? 가능한 모든 입력에서 그런가요?
slip-start-value-why = `{ $subject }`의 초깃값 때문에 결과가 틀어집니다.

slip-constant-title = 상수가 잘못되었습니다
slip-constant-hint = `{ $subject }`에 직접 적은 값은 어디서 나온 것인가요? 문제와 하나씩 맞춰 보세요.
slip-constant-why = `{ $subject }`에 적은 값이 풀이에 필요한 값과 다릅니다.

slip-text-title = 문자열이 조금 다릅니다
slip-text-hint = 이 줄의 문자열을 문제에 나온 것과 한 글자씩 비교해 보세요. 공백과 줄바꿈도 보세요.
slip-text-why = `{ $subject }` 부분이 문제가 요구하는 문자열과 다릅니다.

slip-variable-title = 다른 변수를 썼습니다
slip-variable-hint = `{ $subject }`{ PARTICLE($subject, "은") } 무엇을 뜻하나요? 이 줄에 필요한 값이 그것인가요?
slip-variable-why = 다른 값이 와야 할 자리에 `{ $subject }`{ PARTICLE($subject, "을") } 썼습니다.

slip-index-title = 인덱스가 잘못되었습니다
slip-index-hint = 반례에서 `{ $subject }`{ PARTICLE($subject, "은") } 어느 칸인가요? 원래 보려던 칸은 어디인가요?
slip-index-why = `{ $subject }`{ PARTICLE($subject, "이") } 필요한 칸이 아닌 다른 칸을 가리킵니다.

slip-swapped-title = 순서가 뒤바뀌었습니다
slip-swapped-hint = `{ $subject }`의 각 부분이 무엇인지 차례로 말해 보세요. 그 순서가 맞나요?
slip-swapped-why = `{ $subject }` 안에서 두 값의 자리가 바뀌어 있습니다.

slip-operator-title = 계산식이 잘못되었습니다
slip-operator-hint = 반례의 수를 넣어 `{ $subject }`{ PARTICLE($subject, "을") } 계산해 보세요. 의도한 값이 나오나요?
slip-operator-why = `{ $subject }`의 계산 결과가 풀이에 필요한 값과 다릅니다.

slip-update-title = 값을 갱신하는 방법이 잘못되었습니다
slip-update-hint = 이 줄이 두 번째로 실행되면 앞서 구한 값은 어떻게 되나요? 어떻게 되어야 하나요?
slip-update-why = `{ $subject }`에서 이전 값과 새 값을 합치는 방법이 틀렸습니다.

slip-branch-title = 분기가 잘못 이어져 있습니다
slip-branch-hint = 앞의 조건이 참이었을 때도 `{ $subject }`{ PARTICLE($subject, "이") } 참일 수 있나요? 그때 두 분기가 모두 실행되어야 하나요?
slip-branch-why = `{ $subject }` 분기와 바로 앞 분기의 관계가 의도와 다릅니다.

slip-repetition-title = 실행 횟수가 잘못되었습니다
slip-repetition-hint = 본문을 한 번 실행한 뒤에도 `{ $subject }`{ PARTICLE($subject, "이") } 참일 수 있나요? 그러면 어떻게 해야 할까요?
slip-repetition-why = `{ $subject }` 아래의 본문이 필요한 횟수만큼 실행되지 않습니다.

slip-exit-title = 멈추거나 건너뛰는 방법이 잘못되었습니다
slip-exit-hint = 이 줄 다음에는 어느 줄이 실행되나요? 어느 줄이 실행되어야 하나요?
slip-exit-why = `{ $subject }` 다음에 엉뚱한 줄이 실행됩니다.

slip-loop-direction-title = 반복하는 순서가 잘못되었습니다
slip-loop-direction-hint = `{ $subject }`의 값 하나를 처리할 때 어떤 결과를 가져다 쓰나요? 그 결과는 이미 바뀐 값인가요? 바뀐 값이어야 하나요?
slip-loop-direction-why = `{ $subject }`의 값을 도는 순서 때문에 결과가 달라집니다.

slip-sort-order-title = 정렬 순서가 잘못되었습니다
slip-sort-order-hint = 이 줄의 정렬 기준대로 반례를 손으로 정렬해 보세요. 무엇이 맨 앞에 오나요? 무엇이 와야 하나요?
slip-sort-order-why = `{ $subject }`의 정렬 순서가 풀이에 필요한 순서와 다릅니다.

slip-end-title = 반대쪽 끝을 쓰고 있습니다
slip-end-hint = `{ $subject }`{ PARTICLE($subject, "은") } 가장 먼저 넣은 쪽과 가장 나중에 넣은 쪽 중 어디를 다루나요? 풀이에는 어느 쪽이 필요한가요?
slip-end-why = `{ $subject }`{ PARTICLE($subject, "이") } 자료구조의 반대쪽 끝을 다룹니다.

slip-twin-title = 비슷한 다른 기능과 헷갈렸습니다
slip-twin-hint = `{ $subject }`의 결과가 무엇인지 말로 설명해 보세요. 여기서 문제가 요구하는 것과 같나요?
slip-twin-why = `{ $subject }` 자리에는 이와 짝을 이루는 다른 기능이 필요합니다.

slip-depth-title = 문장이 엉뚱한 블록에 있습니다
slip-depth-hint = 반례에서 `{ $subject }` 문장은 언제, 몇 번 실행되나요? 몇 번 실행되어야 하나요?
slip-depth-why = `{ $subject }` 문장 자체는 맞지만, 들어 있는 블록이 잘못되었습니다.

slip-sequence-title = 문장의 순서가 잘못되었습니다
slip-sequence-hint = `{ $subject }` 근처에서 같은 변수를 읽거나 바꾸는 줄을 찾아보세요. 어느 것이 먼저 실행되어야 하나요?
slip-sequence-why = `{ $subject }` 문장 자체는 맞지만, 너무 일찍 또는 너무 늦게 실행됩니다.

slip-extra-title = 있으면 안 되는 문장이 있습니다
slip-extra-hint = `{ $subject }` 문장은 왜 필요한가요? 반례에서는 무슨 일을 하나요?
slip-extra-why = `{ $subject }` 문장이 문제에서 요구하지 않은 일을 합니다.

slip-not-reset-title = 이전 값이 그대로 남아 있습니다
slip-not-reset-hint = 다음 반복이 시작될 때 `{ $subject }`에는 무엇이 들어 있나요? 무엇이 들어 있어야 하나요?
slip-not-reset-why = `{ $subject }`에 이전 반복의 값이 남아 있습니다.

slip-not-undone-title = 선택을 되돌리지 않았습니다
slip-not-undone-hint = 이 호출이 끝나고 돌아왔을 때 `{ $subject }`에는 무엇이 들어 있나요? 다음 선택을 할 때는 어떤 상태여야 하나요?
slip-not-undone-why = 한 갈래를 탐색하며 바꾼 `{ $subject }`{ PARTICLE($subject, "이") } 다음 갈래에도 그대로 남아 있습니다.

slip-not-marked-title = 시작 지점만 표시하지 않았습니다
slip-not-marked-hint = `{ $subject }`에서 탐색의 시작 지점은 어떤 값인가요? 탐색이 그곳으로 다시 돌아올 수 있나요?
slip-not-marked-why = 큐에 넣는 다른 지점은 모두 `{ $subject }`에 기록하는데, 시작 지점만 기록하지 않습니다.

slip-not-sorted-title = 정렬되어 있다고 가정했습니다
slip-not-sorted-hint = `{ $subject }`의 원소가 어떤 순서로 놓여 있다고 가정하고 있나요? 문제가 그 순서를 보장하나요?
slip-not-sorted-why = `{ $subject }`의 원소를 들어온 순서 그대로 쓰고 있습니다.

slip-not-guarded-title = 비어 있는 경우를 놓쳤습니다
slip-not-guarded-hint = 이 줄이 실행될 때 `{ $subject }`{ PARTICLE($subject, "이") } 비어 있을 수 있나요? 그때는 어떻게 해야 할까요?
slip-not-guarded-why = `{ $subject }`{ PARTICLE($subject, "이") } 비어 있을 때도 이 조건이 그 안의 값을 읽습니다.

slip-not-bounded-title = 인덱스의 범위를 확인하지 않았습니다
slip-not-bounded-hint = 여기서 `{ $subject }`의 인덱스는 최솟값과 최댓값이 얼마인가요? 둘 다 범위 안인가요?
slip-not-bounded-why = 범위 안인지 확인하지 않고 `{ $subject }`{ PARTICLE($subject, "을") } 읽습니다.

slip-not-printed-title = 답을 출력하지 않았습니다
slip-not-printed-hint = 여기서 계산을 마친 결과는 어디로 가나요?
slip-not-printed-why = 답은 `{ $subject }`에 있는데, 출력하지 않아 채점기가 보지 못합니다.

slip-no-first-entry-title = 표의 첫 값이 빠져 있습니다
slip-no-first-entry-hint = 이 반복문은 앞의 값으로 `{ $subject }`{ PARTICLE($subject, "을") } 채웁니다. 맨 처음 칸은 어디이고, 어떤 값이어야 하나요?
slip-no-first-entry-why = `{ $subject }`에서 다른 칸의 바탕이 되는 첫 칸의 값이 잘못되어 있습니다.

slip-not-visited-title = 방문한 곳을 다시 방문합니다
slip-not-visited-hint = 한 곳을 방문하고 나면 `{ $subject }`에는 그곳이 어떻게 기록되어 있나요?
slip-not-visited-why = 방문한 곳인지 `{ $subject }`{ PARTICLE($subject, "로") } 확인하면서, 정작 방문 표시는 하지 않습니다.

slip-nesting-title = 반복문의 중첩 순서가 잘못되었습니다
slip-nesting-hint = 가장 안쪽 줄은 어떤 값을 가져다 쓰나요? 그 값은 그때 이미 계산이 끝나 있나요?
slip-nesting-why = `{ $subject }` 반복문이 가장 바깥에 있어서 결과가 달라집니다.
