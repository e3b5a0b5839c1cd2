word-note = 참고

welcome =
    puri(풀이)는 알고리즘 문제를 풀고, 설명하고, 채점합니다. 이것부터 해 보세요.

    {"  "}puri explain hanoi       하노이 탑을 한 단계씩 설명 (jump도 됩니다)
    {"  "}puri play jump           탐색 과정을 이 터미널에서 재생
    {"  "}puri check 16173.py      내 프로그램이 틀리는 가장 작은 반례 찾기

    모든 명령은 `puri --help`에 있습니다. English: puri --lang en

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시

help = 알고리즘 문제를 풀고, 설명하고, 채점하고, 풀이 글의 초안을 만듭니다
help-examples =
    puri explain hanoi --input 3
    puri check 16173.py
    puri report 16173.py -o pr.md
help-help = 이 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-lang = 메시지 언어: ko 또는 en (기본값: PURI_LANG, 없으면 시스템 언어)
help-problem = 문제의 id, 백준 번호, 주소, 제목, 또는 `hanoi`나 `jump`
help-file = 입력 파일 (기본값: 표준 입력)
help-input = 파일 대신 직접 적는 입력. \n은 줄바꿈입니다
help-json = JSON으로 출력합니다

help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = bash, zsh, fish, powershell, elvish 중 하나
help-completions-examples =
    puri completions bash >> ~/.bash_completion
    puri completions fish > ~/.config/fish/completions/puri.fish
    puri completions powershell | Out-String | Invoke-Expression

usage-unexpected = `{ $found }`{ PARTICLE($found, "은") } 여기에 쓸 수 없습니다
usage-no-command = `{ $found }` 명령은 없습니다
usage-missing = `{ $argument }` 인자가 빠졌습니다
usage-conflict = `{ $argument }`{ PARTICLE($argument, "과") } `{ $other }`{ PARTICLE($other, "은") } 함께 쓸 수 없습니다
usage-repeated = `{ $argument }` 옵션은 한 번만 쓸 수 있습니다
usage-no-value = `{ $argument }`에 값이 필요합니다
usage-bad-value = `{ $argument }`에 `{ $found }`{ PARTICLE($found, "을") } 쓸 수 없습니다
usage-not-unicode = 인자에 올바른 유니코드가 아닌 문자가 들어 있습니다
usage-lang = ko, en 중에서 고르세요. `check`와 `trace`에서 프로그래밍 언어는 --language로 지정합니다
usage-choices = { $choices } 중에서 고르세요
usage-did-you-mean = 혹시 `{ $meant }`{ PARTICLE($meant, "을") } 쓰려고 하셨나요?
usage-whole-number = 범위 안의 정수를 적으세요. 자세한 내용은 `{ $command } --help`에 있습니다
usage-cause = { $cause }. 자세한 내용은 `{ $command } --help`에 있습니다
usage-see-help = `{ $command } --help`로 사용법과 예시를 확인해 보세요
use-input-flag = 파일 대신 입력을 직접 주려면 --input { $text }처럼 적으세요
