help-check = 프로그램을 채점하고, 가장 작은 반례와 틀린 이유를 찾습니다
help-check-examples =
    puri check 16173.py
    puri check Main.java --problem 11729 --watch
    puri check fast.cpp --against brute.py --problem problem.toml
    puri check .
help-check-sources = 소스 파일 하나, 또는 함께 검사할 폴더와 파일
help-check-problem = 문제의 ID, 번호, URL, 제목 또는 problem.toml (기본값: 경로나 첫 주석에서 찾음)
help-check-tests = 입력과 출력 파일이 든 폴더
help-check-against = 정답의 기준으로 삼을 다른 풀이
help-check-input = 이 입력만 실행합니다. 줄바꿈은 \n으로 씁니다
help-check-input-file = 이 파일의 입력만 실행합니다
help-check-thorough = 훨씬 많은 케이스를 실행합니다. 16173은 게임판 65,563개 전부입니다
help-check-seed = 시드를 바꾸면 무작위 케이스가 달라집니다 (기본값: 1)
help-check-budget = 이 시간이 지나면 새 케이스를 시작하지 않습니다 (기본값: 30, --thorough는 600)
help-check-time-limit = 케이스 하나의 CPU 시간 제한. 문제의 제한 대신 씁니다
help-check-language = 프로그래밍 언어. pypy 등 (기본값: 확장자로 정함)
help-check-export = 문제의 케이스를 새 폴더에 .in, .out 파일로도 저장합니다
help-check-show-fix = 어느 줄을 어떻게 고치면 통과하는지도 보여 줍니다
help-check-diagnosis = 원인 분석 수준. quick 또는 복사본을 고쳐 가며 실험하는 full (기본값: 소스 하나는 full, 여럿은 quick)
help-check-save = 반례를 새 테스트 파일 한 쌍으로 저장합니다
help-check-changed = 이 커밋이나 브랜치 이후에 바뀐 것만 검사합니다
help-check-watch = 저장할 때마다, 마지막 반례부터 다시 검사합니다
help-check-junit = 결과를 JUnit XML로도 저장합니다

check-bad-seconds = { $flag }에 `{ $found }` 값은 쓸 수 없습니다
check-bad-seconds-help = 2.5처럼 0.001 이상 86400 이하의 수를 초 단위로 적으세요
check-running = { $source } 검사 중
check-diagnosing = 틀린 원인을 최대 { $limit }초 동안 찾는 중
check-exported = 케이스 { $count }개를 { $folder }에 저장했습니다
check-watching = { $source } 파일이 저장되기를 기다립니다 (Ctrl-C로 끝내세요)

check-failing-input = 반례
check-failing-test = 반례 ({ $name })
check-input-described = (입력 크기가 { $size }{ PARTICLE($size, "이라") } 요약해서 보여 줍니다)
check-input-as-test = (테스트 파일에는 이렇게 적습니다)
check-expected = 정답
check-actual = 내 출력
check-nothing = (출력 없음)
check-blank-line = (빈 줄)
check-first-difference = ← 처음 다른 곳
check-output-cut = (처음 달라지는 곳 근처만 보여 줍니다)
check-lines-left-out = … { $count }줄 생략 …
check-compiler-said = 컴파일러 메시지
check-also-printed = 그 밖의 출력 (채점하지 않음)
check-ending = 종료 원인
check-hint = 힌트
check-not-a-source = `{ $path }`{ PARTICLE($path, "은") } 검사할 소스가 아닙니다
check-meant = 이렇게 실행해 보세요: { $command }
check-read-the-crash = 알려진 실수 유형에는 해당하지 않습니다. 위의 오류 메시지가 가리키는 줄을 찾아, 이 입력에서 그 줄의 값들이 각각 무엇인지 확인해 보세요.
check-no-diagnosis = 알려진 실수 유형에는 해당하지 않습니다. 이 입력을 손으로 풀어 본 뒤, 프로그램의 동작이 처음 달라지는 곳을 찾아보세요.
check-count-the-steps = 알려진 실수 유형에는 해당하지 않습니다. 입력이 이만큼 클 때 가장 안쪽 반복문이 몇 번 도는지 세어 보세요. 리스트를 검색하거나 복사하거나 정렬하는 함수 안에도 반복문이 숨어 있습니다.
check-think-of-size = 알려진 실수 유형에는 해당하지 않습니다. 입력이 이만큼 크면 무엇이 달라지는지 생각해 보세요. 값은 얼마나 커지는지, 배열은 충분히 긴지, 메모리에 얼마나 담아 두는지 확인하세요.
check-line-to-change = 고칠 곳은 여기입니다.
check-other-lines = { $count ->
       *[other] { $lines }번째 줄을 고쳐도 작은 케이스는 통과했습니다.
    }
check-fix = 이렇게 고치면 통과합니다
check-fix-lead = 이렇게 고쳐 볼 수 있습니다
check-no-fix = 조금만 고쳐서 통과하는 방법은 찾지 못했습니다.
check-suspect-lines = 아래 줄은 틀린 입력에서만 실행되고, 맞은 입력에서는 실행되지 않았습니다.
check-warning = 주의 ({ $id })
check-covered = 실행한 케이스
check-measured = 시간은 최대 { $time } ms(제한 { $time_limit } ms), 메모리는 최대 { $memory } MB(제한 { $memory_limit } MB)입니다.
check-next = 다음에 해 볼 것
check-next-repeat = 이 입력만 다시 실행하기
check-next-fix = 그래도 모르겠다면 고친 줄 보기
check-next-save = 입력 전체와 정답을 테스트 파일로 저장하기
check-next-site = 프로그래머스의 "테스트 케이스 추가하기"에 위의 값을 그대로 붙여 넣어 보기
check-next-trace = 이 입력에서 내 프로그램을 한 단계씩 따라가기
check-waiting = 입력을 기다립니다. 직접 적거나 붙여 넣으세요
