help-explain = 문제나 유형을 힌트부터 실행 과정까지 차근차근 설명합니다
help-explain-problem = 문제 id, 백준 번호, URL, 제목, `hanoi`, `jump`, 유형 이름(`bfs`, `dp`, `이분 탐색` 등) 또는 저장해 둔 .jsonl 실행 기록
help-explain-file = 입력 파일 (기본값: 표준 입력, 없으면 해설의 예제)
help-explain-method = 하노이: recursive(기본값), stack, iterative, binary. 게임판: dfs(기본값), recursive, bfs, dp(경로를 셀 때의 기본값)
help-explain-examples =
    puri explain 2178 --hint 1
    puri explain 이분 탐색 --open
    puri explain hanoi --input 3
    puri explain jump --open
    puri explain hanoi --input 64 --move 1000000000000
    puri explain hanoi --input 4 -o hanoi.gif
help-play = 실행 과정을 터미널 전체 화면에서 한 단계씩 재생합니다
help-play-problem = { help-explain-problem }
help-play-file = { help-explain-file }
help-play-method = { help-explain-method }
help-play-step = K단계에서 시작합니다
help-play-move = K번째 이동에서 시작합니다
help-play-examples =
    puri play hanoi --input 4
    puri play jump --method bfs
    puri play saved.jsonl
help-case = 입력의 몇 번째 테스트 케이스를 볼지 고릅니다 (기본값: 1)
help-format = text(기본값), md, html, svg, png, gif, jsonl, states
help-explain-output = FILE에 저장합니다. 형식은 확장자에 따라 정해집니다
help-explain-show = 그림에 표시할 변수. 쉼표로 구분합니다 (기본값: 중요한 변수 몇 개)
help-explain-force = puri가 만들지 않은 파일도 덮어씁니다
help-step = K단계만 보여 줍니다 (1부터)
help-move = K번째 이동만 보여 줍니다 (1부터)
help-open = 결과를 브라우저로 엽니다 (기본 형식: html)
help-explain-play = 터미널 플레이어로 재생합니다

using-sample = 입력이 없어서 문제의 예제를 씁니다. 다른 입력은 --input이나 파일로 지정하세요
using-first-case = 입력에 든 테스트 케이스 { $cases }개 중 첫 번째입니다. 다른 케이스는 --case로 고르세요
skipped-events = 이 puri가 모르는 종류의 이벤트 { $count }개를 건너뛰었습니다
saved-run-is-fixed = 저장된 실행 기록에는 입력과 방법이 이미 정해져 있습니다
saved-run-is-fixed-help = .jsonl 파일만 주거나, 그 자리에 문제 이름을 적으세요
unknown-extension = .{ $extension } 확장자에 해당하는 형식이 없습니다
unknown-extension-help = 다음 중 하나를 확장자나 --format으로 쓰세요: { $formats }
explain-source-help = 직접 작성한 프로그램을 단계별로 보려면 이렇게 실행하세요: puri trace { $source }
format-conflict = 확장자가 .{ $extension }인 파일에는 --format { $format } 형식을 쓸 수 없습니다
format-conflict-help = --format을 빼거나 파일의 확장자를 .{ $format }{ PARTICLE($format, "으로") } 바꾸세요
binary-to-terminal = { $format } 그림은 터미널에 출력할 수 없습니다
binary-to-terminal-help = -o picture.{ $format } 또는 --open을 붙이세요
progress-drawing = 그리는 중
view-written = { $path } 파일을 만들었습니다
no-scratch = 페이지를 저장해 둘 폴더가 없습니다
no-scratch-help = -o로 파일을 지정하세요
cannot-open = `{ $opener }` 명령으로 브라우저를 열지 못했습니다
cannot-open-help = { $path } 파일을 직접 열거나, BROWSER 환경 변수에 브라우저 명령을 지정하세요
play-needs-terminal = 플레이어는 터미널에서만 쓸 수 있습니다
play-needs-terminal-help = 파이프나 `>` 없이 실행하거나, 글로 보려면 `puri explain`을 쓰세요
play-failed = 터미널을 쓸 수 없습니다: { $cause }
help-hint = 문제와 처음 N개의 힌트만 보여 줍니다
hints-have-no-run = --hint는 글만 보여 주므로 재생하거나 그릴 실행 과정이 없습니다
hints-have-no-run-help = --step, --move, --show, --play 없이 text, md, html 형식으로 보세요
lesson-has-one-run = { $problem } 해설은 입력 전체를 한 가지 풀이로 실행하므로 { $flag } 옵션을 쓸 수 없습니다
lesson-has-one-run-help = { $flag } 옵션을 빼세요
lesson-not-run = 실행 과정을 보려면 Python 3이 필요합니다. { $cause }. 설치 방법은 `puri doctor` 명령으로 확인하세요.
lesson-python-refuses = 설치된 Python으로는 { $name } 파일을 실행할 수 없습니다: { $cause }
also-a-topic = { $problem } 문제의 해설입니다. 유형 설명은 `puri explain { $topic }` 명령으로 보세요
also-a-problem = 유형 설명입니다. 이름이 같은 문제의 해설은 `puri explain { $problem }` 명령으로 보세요
unknown-lesson = 이름이 `{ $name }`인 문제나 유형이 없습니다
unknown-lesson-help = 혹시 `puri explain { $topic }` 명령을 찾으셨나요?
or-a-topic =
    { $advice }
    `puri problems`에 나오는 유형 이름이나 `bfs`, `dfs`를 적으면 유형 설명을 볼 수 있습니다
only-for-problems = { $topic } 유형 설명은 예제가 정해져 있고 힌트가 없어서 다음을 쓸 수 없습니다: { $flag }
only-for-problems-help = 유형 대신 문제를 지정하세요. 이 유형의 첫 문제는 { $problem }입니다
