## Endless loops, and where the time goes.

ending-endless = { $line }번째 줄의 반복문이 전과 똑같은 상태로 되돌아왔습니다. 끝날 수 없는 반복이므로 제한 시간을 다 기다리지 않고 멈췄습니다.
notice-seems-stuck = 작은 입력({ $input })에서 프로그램이 끝나지 않고 있습니다. 느린 것뿐일 수도 있어서 제한 시간 { $seconds }초까지 기다립니다.

speed-endless-hint = `{ $condition }` 조건이 언제 거짓이 되는지, 이 입력으로 두 바퀴만 손으로 따라가 보세요.
speed-endless-why = 반복문의 변수가 더는 바뀌지 않거나 같은 값을 맴돌아서, 반복이 끝나지 않습니다.
speed-values-repeat = { $values }인 상태가 되풀이되었고, 그사이 반복에 영향을 주는 다른 값도 그대로였습니다.
speed-state-repeats = 반복에 영향을 주는 값이 모두 앞서 돌 때와 똑같아졌습니다.
speed-many-turns = 이렇게 작은 입력인데도, 복사본을 멈출 때까지 이 반복문을 빠져나오지 못하고 { $count }바퀴를 돌았습니다.

speed-no-visited-hint = 한 상태에 이르는 길이 둘 이상일 때, 그 상태가 `{ $queue }`에 몇 번 들어가는지 따라가 보세요.
speed-no-visited-why = `{ $queue }`에 넣었던 상태를 기록하지 않아서, 같은 상태를 거듭 넣고 거듭 처리합니다.
speed-late-mark-hint = 어떤 상태가 `{ $queue }`에서 기다리는 동안 `{ $marks }`에는 무엇이 적혀 있는지, 다른 이웃이 그 상태를 또 넣을 수 있는지 따라가 보세요.
speed-late-mark-why = `{ $queue }`에서 꺼낸 뒤에야 `{ $marks }`에 표시합니다. 그 전까지는 이웃마다 같은 상태를 또 넣고, 그렇게 들어간 상태가 저마다 다시 이웃을 넣습니다.
speed-states-repeat = 잠깐 실행하는 동안 `{ $queue }`에서 상태를 { $count }번 꺼냈는데, 서로 다른 상태는 { $distinct }개뿐이었습니다.

speed-no-memo-hint = 작은 입력으로 `{ $name }` 함수의 호출 트리를 그려 보고, 두 번 이상 나오는 호출을 찾아보세요.
speed-no-memo-why = `{ $name }` 함수를 같은 인자로 여러 번 호출하고, 그때마다 처음부터 다시 계산합니다.
speed-memo-missed-hint = `{ $table }`에 결과가 이미 있는지를 `{ $name }` 함수가 어떻게 판단하는지, 어떤 결과에도 그 판단이 맞는지 살펴보세요.
speed-memo-missed-why = `{ $name }` 함수가 결과를 `{ $table }`에 저장하는데도 같은 호출을 거듭 계산합니다.
speed-calls-repeat = 잠깐 실행하는 동안 `{ $name }` 함수가 { $count }번 실행되었는데, 서로 다른 호출은 { $distinct }가지뿐이었습니다.

speed-input-hint = 이 입력에서 `{ $reader }`{ PARTICLE($reader, "로") } 몇 번 읽는지 세어 보고, 더 빠른 입력 방법이 있는지 찾아보세요.
speed-reading-share = 잠깐 실행해 보니 `{ $reader }`{ PARTICLE($reader, "로") } 입력을 읽는 줄이 실행 시간의 약 { $percent }%를 차지했습니다.
speed-printing-share = 잠깐 실행해 보니 출력하는 줄이 실행 시간의 약 { $percent }%를 차지했습니다.

speed-hottest = 잠깐 실행해 보니 { $line }번째 줄이 { $count }번 실행되며 실행 시간의 약 { $percent }%를 차지했습니다.
speed-operation-hint = `{ $code }` 한 번에 원소를 몇 개나 훑는지, 이 연산이 몇 번 실행되는지 따져 보세요.
speed-operation-shifts = `{ $code }` 연산은 한 번에 끝나는 것처럼 보이지만, 매번 그 뒤의 원소를 모두 옮깁니다.
speed-operation-searches = `{ $code }` 연산은 한 번에 끝나는 것처럼 보이지만, 매번 원소를 하나씩 차례로 살펴봅니다.
speed-operation-sorts = `{ $code }` 연산은 실행할 때마다 원소 전체를 다시 정렬합니다.
speed-operation-scans = `{ $code }` 연산은 한 번에 끝나는 것처럼 보이지만, 매번 원소 전체를 훑습니다.
speed-operation-copies = `{ $code }` 연산은 한 번에 끝나는 것처럼 보이지만, 매번 원소 전체를 복사하거나 새로 채웁니다.
speed-operation-passes = `{ $code }` 호출은 컨테이너를 값으로 넘기므로, 호출할 때마다 원소 전체를 복사합니다.
speed-cost-grows = 입력이 약 { $size }배 길어지자, 이 줄을 한 번 실행하는 시간도 약 { $factor }배가 되었습니다.
speed-cost = 이 줄은 한 번 실행하는 데 약 { $micros } µs가 걸렸습니다. 평범한 문장 수백 개를 실행할 시간입니다.

speed-method-hint = 가장 큰 입력에서 { $line }번째 줄이 몇 번 실행될지 계산해 보고, 겹치거나 필요 없는 계산을 찾아보세요.
speed-unmeasured-why = 이 입력에서는 연산이 너무 많아 제한 시간 안에 끝나지 않습니다. 입력 크기에 따라 얼마나 빨리 늘어나는지는 재지 못했습니다.
speed-grows-with-length = 더 작은 입력으로 재어 보니, 입력 길이가 2배가 될 때 { $line }번째 줄의 실행 횟수는 약 { $factor }배가 되었습니다.
speed-grows-with-value = { $number } 자리에 더 작은 수를 넣어 보니, 그 수가 2배가 될 때 { $line }번째 줄의 실행 횟수는 약 { $factor }배가 되었습니다.
speed-grows-with-step = { $number } 자리에 더 작은 수를 넣어 보니, 그 수가 1 커질 때마다 { $line }번째 줄의 실행 횟수는 약 { $factor }배가 되었습니다.
speed-on-longer-input = 처음 시간 초과가 났던 긴 입력에서는
speed-on-this-input = 이 입력에서는
speed-projected = 이대로라면 { $input } 약 { $count }번 실행됩니다.
speed-projected-seconds = 이대로라면 { $input } 약 { $count }번 실행되고, 이 컴퓨터에서 대략 { $seconds }초가 걸립니다.
speed-projected-hours = 이대로라면 { $input } 약 { $count }번 실행되고, 이 컴퓨터에서 대략 { $hours }시간이 걸립니다.
speed-projected-beyond = 이대로라면 { $input } 1000조 번 넘게 실행됩니다.
speed-only-constant = 연산 횟수 자체는 지나치게 많지 않으니, 연산 하나에 드는 시간을 살펴보세요. { $growth } { $hottest }
