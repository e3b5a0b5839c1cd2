remedy-then-too-slow = 이 부분을 고친 복사본은 반례와 작은 케이스 { $samples }개를 모두 맞혔습니다. 다만 더 큰 입력에서 시간 초과가 났으므로 고칠 곳이 더 있습니다.
remedy-then-too-large = 이 부분을 고친 복사본은 반례와 작은 케이스 { $samples }개를 모두 맞혔습니다. 다만 더 큰 입력에서 스택이나 메모리가 모자랐으므로 고칠 곳이 더 있습니다.
remedy-not-finished = 이 부분을 고친 복사본은 반례와 작은 케이스 { $samples }개를 모두 맞혔습니다. 시간이 모자라 검사를 끝까지 하지는 못했습니다.
remedy-helps = { $line }번째 줄을 고친 복사본은 반례를 맞혔습니다. 다만 다른 입력까지 모두 맞히지는 못했습니다.
remedy-recursion-ends = 제한을 늘린 복사본은 반례에서 끝까지 실행되었습니다. 다만 검사를 통과하지는 못했으므로 고칠 곳이 더 있습니다.
remedy-trapped = 계산마다 범위를 확인하는 복사본에 반례를 넣었더니, { $line }번째 줄에서 값이 자료형의 범위를 넘었습니다.

remedy-narrow-variable-hint = 가장 큰 입력에서 `{ $name }`의 값이 얼마까지 커지는지, 그 값이 자료형에 들어가는지 따져 보세요.
remedy-narrow-variable-why = `{ $name }`{ PARTICLE($name, "은") } 32비트라서 약 21억까지만 담습니다. { $other }번째 줄에서 나오는 값이 이를 넘으면 엉뚱한 수가 됩니다.
remedy-narrow-expression-hint = `{ $name }` 식이 어떤 자료형으로 계산되는지 생각해 보세요.
remedy-narrow-expression-why = 피연산자가 32비트라서 `{ $name }`도 32비트로 계산됩니다. 결과를 저장하거나 나누기 전에 이미 범위를 넘습니다.
remedy-narrow-format-hint = `{ $name }`의 자료형과 서식 지정자가 서로 맞는지 확인해 보세요.
remedy-narrow-format-why = `{ $name }`{ PARTICLE($name, "은") } 64비트인데, 서식 지정자는 그중 32비트만 출력합니다.
remedy-cut-to-32-bits-hint = 값이 21억을 넘으면 `{ $name }`의 결과가 어떻게 되는지 확인해 보세요.
remedy-cut-to-32-bits-why = JavaScript의 비트 연산과 정수 배열은 32비트만 다루므로, `{ $name }`에서 값이 잘립니다.
remedy-past-2-53-hint = `{ $name }`의 값이 얼마까지 커지는지, JavaScript의 수가 어디까지 정확한지 따져 보세요.
remedy-past-2-53-why = `{ $name }`의 값이 2^53(약 9 × 10^15)을 넘습니다. 그때부터는 끝자리가 틀어집니다.

remedy-unreduced-hint = 이 줄을 반복하는 동안 `{ $name }`의 값이 얼마까지 커지는지, 문제에서 큰 수를 어떻게 하라고 했는지 확인해 보세요.
remedy-unreduced-why = 계산하는 도중에 나머지를 구하지 않아서 `{ $name }`의 값이 계속 커집니다.
remedy-unreduced-answer-hint = 문제의 출력 조건을 다시 읽고, `{ $name }`의 값이 그 범위를 넘을 수 있는지 따져 보세요.
remedy-unreduced-answer-why = `{ $name }`의 값을 그대로 답으로 내는데, 이 값은 문제에서 나누라고 한 수보다 클 수 있습니다.

remedy-true-division-hint = 나누어떨어지지 않을 때 `{ $name }`의 값이 얼마인지, 나누어떨어질 때는 자료형이 무엇인지 확인해 보세요.
remedy-true-division-why = 정수가 필요한 자리인데, `{ $name }`의 결과는 소수 부분이 있는 실수형입니다.
remedy-lost-digits-hint = `{ $name }`의 자료형이 무엇이고, 그 자료형이 몇 자리까지 정확한지 확인해 보세요.
remedy-lost-digits-why = `{ $name }`의 값은 실수형으로 계산됩니다. 실수형은 16자리쯤까지만 정확하고, 출력되는 모양도 정수와 다릅니다.
remedy-just-below-hint = 소수 부분을 버리기 전에 `{ $name }`의 값을 출력해서, 생각한 값과 정확히 같은지 확인해 보세요.
remedy-just-below-why = `{ $name }`의 값은 실수형으로 계산되어 정수에 아주 조금 못 미칠 수 있습니다. 여기서 소수 부분을 버리면 1이 모자랍니다.
remedy-half-to-even-hint = 값이 0.5, 1.5, 2.5일 때 `{ $name }`의 결과를 직접 확인해 보세요.
remedy-half-to-even-why = `{ $name }`에서는 딱 중간인 값을 가까운 짝수로 반올림하므로 2.5가 2가 됩니다.
remedy-single-precision-hint = `{ $name }`의 자료형이 몇 자리까지 정확한지 확인해 보세요.
remedy-single-precision-why = `{ $name }`{ PARTICLE($name, "은") } `float`형이라서 7자리쯤까지만 정확합니다.

remedy-shared-rows-hint = `{ $name }`의 한 행만 바꾼 뒤 전체를 출력해서, 몇 행이 바뀌었는지 확인해 보세요.
remedy-shared-rows-why = 이 줄은 행을 하나만 만들어 `{ $name }`의 모든 자리에 넣습니다. 그래서 한 행을 바꾸면 모든 행이 함께 바뀝니다.

remedy-outer-copy-hint = 복사본의 한 칸을 바꾼 뒤 `{ $name }`{ PARTICLE($name, "을") } 출력해서, 그대로인지 확인해 보세요.
remedy-outer-copy-why = `{ $name }`의 바깥쪽 배열만 복사됩니다. 안쪽 행은 함께 쓰므로, 복사본의 칸을 바꾸면 `{ $name }`도 바뀝니다.
remedy-alias-hint = 이 줄을 지난 뒤 `{ $other }`{ PARTICLE($other, "과") } `{ $name }`{ PARTICLE($name, "이") } 서로 다른 데이터인지, 이름만 둘인지 생각해 보세요.
remedy-alias-why = 대입만으로는 복사되지 않습니다. `{ $other }`{ PARTICLE($other, "과") } `{ $name }`{ PARTICLE($name, "은") } 같은 데이터라서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.
remedy-stored-alias-hint = 마지막에 `{ $other }`{ PARTICLE($other, "을") } 출력해서, 넣을 당시의 `{ $name }` 내용이 남아 있는지 확인해 보세요.
remedy-stored-alias-why = `{ $other }`에는 그 순간의 내용이 아니라 `{ $name }` 자체가 들어갑니다. 나중에 `{ $name }`{ PARTICLE($name, "을") } 바꾸면 넣어 둔 것도 함께 바뀝니다.
remedy-lent-hint = `{ $other }` 호출 앞뒤로 `{ $name }`{ PARTICLE($name, "을") } 출력해서, 다음 반복이 어떤 상태에서 시작하는지 확인해 보세요.
remedy-lent-why = `{ $other }` 함수가 `{ $name }` 자체를 받아서 바꾸므로, 다음 호출은 앞의 호출이 바꿔 놓은 상태에서 시작합니다.

remedy-identity-hint = `{ $name }`, `{ $other }`의 값은 같은데 객체가 서로 다르면 이 비교의 결과가 어떻게 될지 생각해 보세요.
remedy-identity-why = 이 비교는 `{ $name }`{ PARTICLE($name, "과") } `{ $other }`{ PARTICLE($other, "이") } 같은 객체인지만 확인합니다. 내용이 같아도 객체가 다르면 다르다고 나옵니다.
remedy-identity-boxed-hint = `{ $name }`, `{ $other }`의 자료형을 확인하고, 양쪽이 모두 100일 때와 모두 1000일 때를 비교해 보세요.
remedy-identity-boxed-why = `{ $name }`, `{ $other }` 모두 객체라서, 이 비교는 같은 객체인지만 확인합니다. Java는 -128부터 127까지만 같은 객체를 다시 씁니다.

remedy-default-sort-hint = `{ $name }`에 쓴 방법 그대로 `[9, 10, 2]`를 정렬해서, 어떤 순서가 나오는지 확인해 보세요.
remedy-default-sort-why = JavaScript는 비교 방법을 알려 주지 않으면 `{ $name }`의 값을 문자열로 보고 정렬합니다. 그래서 10이 9보다 앞에 옵니다.
remedy-text-order-hint = `{ $name }`에 든 것이 수인지 문자열인지, 그 자료형에서는 9와 10 중 어느 쪽이 큰지 확인해 보세요.
remedy-text-order-why = `{ $name }`의 값을 문자열로 앞 글자부터 비교하므로 "10"이 "9"보다 앞에 옵니다.
remedy-left-as-text-hint = 이 줄을 지난 뒤 `{ $name }`에 든 값의 자료형이 무엇인지, 그 자료형에서는 9와 10 중 어느 쪽이 큰지 확인해 보세요.
remedy-left-as-text-why = `{ $name }`에는 입력이 문자열 그대로 들어갑니다. 문자열은 앞 글자부터 비교하므로 "10"이 "9"보다 앞에 옵니다.

remedy-stays-local-hint = `{ $other }` 안에서 값을 넣는 `{ $name }`{ PARTICLE($name, "이") } 바깥에 있는 것과 같은 변수인지 확인해 보세요.
remedy-stays-local-why = `{ $other }` 안에서 `{ $name }`에 대입하면 그 함수 전체에서 지역 변수가 됩니다. 바깥의 `{ $name }`{ PARTICLE($name, "은") } 읽지도 바꾸지도 못합니다.
remedy-declared-again-hint = 이름이 `{ $name }`인 변수가 몇 개인지, 다른 함수는 그중 어느 것을 쓰는지 확인해 보세요.
remedy-declared-again-why = 이 줄에서 `{ $name }`{ PARTICLE($name, "을") } 새로 선언해서 바깥 변수가 가려집니다. 바깥의 `{ $name }`에는 값이 들어가지 않습니다.

remedy-recursive-result-hint = 여기서 부른 `{ $name }`{ PARTICLE($name, "이") } 답을 돌려주면, 그 답이 맨 처음 호출한 곳까지 어떻게 전달되는지 따라가 보세요.
remedy-recursive-result-why = 여기서 `{ $name }`{ PARTICLE($name, "을") } 재귀 호출하고 결과를 쓰지 않습니다. `return`은 바로 위 호출까지만 돌아가므로, 깊은 곳에서 찾은 답이 사라집니다.
remedy-unkept-result-hint = 이 줄 바로 뒤에서 `{ $name }`{ PARTICLE($name, "을") } 출력해서, 값이 바뀌었는지 확인해 보세요.
remedy-unkept-result-why = `{ $other }`{ PARTICLE($other, "은") } `{ $name }`{ PARTICLE($name, "을") } 그대로 두고 새 값을 돌려주는데, 그 값을 어디에도 저장하지 않습니다.

remedy-line-break-hint = 읽은 직후에 `{ $name }`의 길이를 출력해서, 생각한 길이와 같은지 확인해 보세요.
remedy-line-break-why = 이 방법으로 읽으면 줄바꿈 문자가 남아서, `{ $name }`에는 보이는 것보다 한 글자가 더 들어 있습니다.
remedy-last-line-break-hint = `{ $name }`의 맨 끝을 출력해서, 입력의 마지막 값 뒤에 무엇이 있는지 확인해 보세요.
remedy-last-line-break-why = 입력이 줄바꿈 문자로 끝나기 때문에, `{ $name }`의 끝에 글자 하나나 빈 줄이 더 붙습니다.

remedy-too-small-hint = `{ $name }`에 쓰는 가장 큰 인덱스가 얼마인지, 가장 작은 입력과 가장 큰 입력에서 각각 따져 보세요.
remedy-too-small-why = `{ $name }`의 크기는 `{ $other }`인데, 그 끝을 넘어선 칸을 씁니다. 마지막 인덱스는 크기보다 1 작습니다.

remedy-deep-recursion-hint = 이 입력에서 `{ $name }` 호출이 얼마나 깊어지는지, Python의 재귀 깊이 제한은 얼마인지 확인해 보세요.
remedy-deep-recursion-why = `{ $name }`의 재귀는 언젠가 끝나지만, 그 전에 Python의 재귀 깊이 제한(기본 1,000)을 넘습니다.

remedy-carried-over-hint = 두 번째 테스트 케이스를 시작할 때 `{ $name }`에 무엇이 들어 있는지 확인해 보세요.
remedy-carried-over-why = `{ $name }`{ PARTICLE($name, "은") } { $other }번째 줄의 반복문 밖에서 한 번만 초기화됩니다. 그래서 앞의 테스트 케이스가 남긴 값에서 시작합니다.
