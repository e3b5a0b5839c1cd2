help-trace = 내 프로그램을 한 단계씩 따라가며 처음 어긋나는 곳을 찾습니다
help-trace-source = Python, JavaScript, C, C++, Java로 쓴 프로그램
help-trace-file = 입력 파일 (기본값: 표준 입력, 없으면 가장 작은 반례, 그것도 없으면 예제)
help-trace-tests = 입력과 출력 파일이 든 폴더
help-trace-against = 정답의 기준으로 삼을 다른 풀이
help-trace-problem = 문제 또는 problem.toml (기본값: 경로나 첫머리 주석으로 정함)
help-trace-output = { help-explain-output }
help-trace-force = { help-explain-force }
help-trace-play = { help-explain-play }
help-trace-detail = 한 단계의 단위 (기본값: lines. 하노이 탑과 점프 게임판은 calls)
help-trace-show = { help-explain-show }
help-trace-time-limit = CPU 시간 제한. 문제의 제한 대신 씁니다
help-trace-budget = 반례를 찾는 데 쓸 시간 (기본값: 30초)
help-trace-language = { help-check-language }
help-trace-examples =
    puri trace 16173.py
    puri trace 11729.cpp --input 3 --open
    puri trace Main.java board.txt --problem jump --play
    puri trace fibonacci.js --input 6

trace-running = { $source } 추적 중
trace-unknown-problem = 어느 문제의 풀이인지 알 수 없어 출력이 맞는지는 확인하지 않습니다. 확인하려면 --problem으로 문제를 알려 주세요
trace-using-counterexample = 입력을 지정하지 않아서, 찾아낸 반례 중 가장 작은 것으로 추적합니다
trace-using-sample = 입력을 지정하지 않았고 반례도 찾지 못해서, 문제의 예제로 추적합니다
trace-using-nothing = 입력을 지정하지 않아서 빈 입력으로 실행합니다. 입력은 --input이나 파일로 지정하세요
trace-does-not-compile = { $source } 파일이 컴파일되지 않아 추적할 수 없습니다
trace-does-not-compile-help = 아래의 첫 번째 오류부터 고쳐 보세요
