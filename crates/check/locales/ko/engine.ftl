cases-given = 지정한 입력

ending-exit-code = 종료 코드 { JOSA($code, "으로") } 끝났습니다.
ending-signal = { $signal } 시그널을 받고 멈췄습니다.
ending-stack = 재귀 호출로 스택이 넘쳤습니다.
ending-time = CPU 시간 { $limit } ms 안에 끝나지 않았습니다.
ending-wall = { $seconds }초가 지나도록 대기 상태였습니다. sleep을 쓰거나 입력을 더 기다리는지 확인해 보세요.
ending-memory = 메모리를 { $limit } MB보다 많이 썼습니다.
ending-output = 정답보다 훨씬 많이 출력했습니다.
ending-processes = 프로세스나 스레드를 너무 많이 만들었습니다.

warning-reuse-off = 프로세스를 재사용하면 동작이 달라져서 케이스마다 새 프로세스로 실행했습니다. 그만큼 검사가 느립니다.
warning-unsteady = 실행할 때마다 결과가 다릅니다. 이 입력에서 한 번은 틀리고 한 번은 맞았습니다. 초기화하지 않은 변수나 난수를 찾아보세요.
warning-not-smallest = 반례를 줄이다가 시간이 다 되어, 더 작은 반례가 있을 수 있습니다. --budget으로 시간을 늘려 보세요.
warning-slow-output = { $lines }줄을 { $writes }번에 나누어 출력했습니다. 여기서는 통과했지만 채점 서버에서는 시간 초과가 날 수 있습니다. endl이나 줄마다 하는 flush를 빼고, 모아서 출력해 보세요.
warning-near-time = 가장 느린 케이스는 { $time } ms가 걸렸습니다(제한 { $limit } ms). 채점 서버는 이보다 느릴 수 있습니다.
warning-near-memory = 가장 큰 케이스는 메모리를 { $used } MB 썼습니다(제한 { $limit } MB).
warning-sanitizer = 입력 “{ $input }”에서 정의되지 않은 동작이 일어나 결과를 보장할 수 없습니다: { $summary }
warning-sanitizer-at = 입력 “{ $input }”에서 { $line }번째 줄에 정의되지 않은 동작이 있어 결과를 보장할 수 없습니다: { $summary }
warning-with-file-right = { $name } 파일을 만들어 주면 케이스 { $cases }개를 통과합니다. 입력을 읽는 방법만 바꾸면 됩니다.
warning-with-file-wrong = { $name } 파일을 만들어 주어도 위 입력에서 실패합니다({ $verdict }).
warning-with-file-mistaken = { $name } 파일을 만들어 주어도 위 입력에서 실패합니다. { $hint }

unknown-language = `{ $id }` 언어는 없습니다
unknown-language-help = { $known } 중에서 고르세요
export-not-empty = { $path } 폴더가 비어 있지 않습니다
export-not-empty-help = 있던 파일을 덮어쓰지 않도록 새 폴더를 지정하세요
