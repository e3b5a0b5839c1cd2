## 거절

language-not-traced = { $name }: { $language } 프로그램은 추적할 수 없습니다
language-not-traced-help = 추적할 수 있는 언어는 Python, JavaScript, C, C++, Java입니다. 채점은 `puri check`로 해 보세요

## 알림

lighter-without-data = 이 프로그램에서는 변수 값을 기록하지 못해서 호출과 출력만 보여 줍니다.
data-too-large = 데이터가 너무 커서 끝까지 따라가지 못했습니다. 뒤쪽 단계는 빠져 있고, 출력은 추적 없이 실행한 결과입니다. 더 작은 입력으로 해 보세요.
lighter-calls-only = 모든 값을 기록하는 데 실패해서, 인자 없이 호출만 추적했습니다.
lighter-output-only = 이 프로그램의 추적용 복사본을 만들지 못해서 출력만 보여 줍니다.
output-differs = 추적한 실행의 출력이나 종료 상태가 추적 없이 실행했을 때와 다릅니다. 난수, 시각, 배열 밖의 메모리, `return` 없이 끝나는 함수 때문에 결과가 달라졌을 수 있으니 주의해서 보세요.
log-full = 기록이 한도({ $size })에 이르렀습니다. 그 뒤의 단계는 빠져 있고, 출력은 추적 없이 실행한 결과입니다.
local-file-given = 프로그램이 `{ $name }` 파일을 읽기 때문에 입력을 그 파일에 넣어 주었습니다.
run-stopped = 실행이 정상적으로 끝나지 않았습니다({ $cause }). 멈춘 곳까지 보여 줍니다.

cause-stack = 재귀가 너무 깊어 스택이 넘침
cause-time = 시간 초과
cause-memory = 메모리 초과
cause-output = 출력 초과
cause-processes = 프로세스가 너무 많음
cause-words = { $words }
cause-code = 종료 코드 { $code }

## 처음 어긋난 곳

recursion-repeats = 같은 호출이 아직 끝나지 않았는데 { $call } 호출을 또 하고, 이것을 끝없이 되풀이합니다. 탈출 조건에 도달하지 못합니다.
recursion-below-zero = { $call } 호출에서 인자가 0보다 작아지고, 그 뒤로도 계속 줄어들기만 합니다. 탈출 조건이 없거나 탈출 조건을 건너뛰었습니다.
recursion-too-deep = { $call } 호출은 이 입력에 필요한 깊이를 넘었고, 재귀는 끝내 돌아오지 않습니다. 탈출 조건이 없거나 탈출 조건에 도달하지 못합니다.
output-wrong = 출력의 { $line }번째 줄이 { $actual }인데, 정답은 { $expected }입니다.
output-missing = 출력이 여기서 끝나는데, 정답에는 { $line }번째 줄이 더 있습니다: { $expected }
output-extra = 정답에는 없는 { $line }번째 줄을 출력합니다: { $actual }
crash = 여기서 오류가 나서 프로그램이 멈춥니다({ $cause }).
reads-local-file = 채점 서버에는 없는 `{ $name }` 파일을 읽습니다. 표준 입력에서 읽도록 고치세요.
only-the-effect = 실수가 처음 겉으로 드러나는 곳이며, 원인은 더 앞에 있을 수 있습니다.
two-sentences = { $first } { $second }
