## 소스가 푸는 문제 찾기

inferred-builtin = 경로나 주석을 보고 { $id }({ $title }) 문제로 판단했습니다. 다른 문제라면 --problem으로 알려 주세요
inferred-described = { $path }의 문제 설명으로 검사합니다
inferred-tests = { $path } 폴더의 테스트로 검사합니다
problem-ambiguous = 이름만으로는 어느 문제인지 정할 수 없습니다. 후보는 { $problems }입니다
problem-ambiguous-help = `--problem { $problem }`처럼 알려 주거나, 파일 이름에 채점 사이트와 문제 번호를 넣으세요
unjudged-no-problem = 경로에도 첫머리 주석에도 문제 번호나 제목이 없습니다
no-problem-help = 파일 이름에 문제 번호를 넣거나(`2178.py`) `--problem 2178`처럼 알려 주세요. `puri problems`에 없는 문제라면 `--tests`나 `--against`를 붙이거나 `puri init`으로 등록하세요
unjudged-not-built-in = 내장 문제가 아니고, problem.toml이나 테스트도 없습니다
not-built-in-help = `puri init 폴더`로 문제 설명을 만들거나 `--tests`, `--against`, `--problem` 중 하나를 붙여 보세요
not-built-in-baekjoon-help = 문제 모음을 추가하면 백준 문제 수천 개를 검사할 수 있습니다. `puri collection --help`를 보세요. `puri init 폴더`로 문제를 직접 설명하거나 `--tests`, `--against`, `--problem`을 써도 됩니다
unjudged-own-program = 문제의 기준 풀이와 채점·검증·생성 프로그램은 채점하지 않습니다
own-program-help = 기준 풀이도 검사하려면 `--against`로 다른 풀이를 알려 주세요
unjudged-shared-folder = 이 폴더에는 여러 문제가 있는데, { $description }에 어느 문제인지 적혀 있지 않습니다
shared-folder-help = 그 파일에 `number = 1912` 같은 줄을 넣거나 `--problem`으로 지정하세요
judge-unknown = `{ $name }`{ PARTICLE($name, "은") } puri가 모르는 채점 사이트입니다
judge-unknown-help = 쓸 수 있는 이름은 { $judges }입니다

## 테스트

tests-none = { $path } 폴더에 테스트가 없습니다
tests-too-many = { $path } 폴더의 파일이 테스트 폴더의 한도({ $limit }개)를 넘습니다
tests-layouts = 테스트는 이름.in과 이름.out(또는 이름.ans), 아니면 이름/input.txt와 이름/output.txt로 두세요
saved-pair = 반례를 { $input }, { $output } 파일로 저장했습니다
saved-input = 입력을 { $input } 파일로 저장했습니다. 정답은 아직 모르니 직접 구해서 { $output } 파일에 적으세요
saved-already = 이 반례는 이미 테스트에 있습니다: { $path }

## 저장소

too-many-sources = { $path } 폴더의 소스가 한 번에 검사할 수 있는 한도({ $limit }개)를 넘습니다
too-many-sources-help = 더 안쪽 폴더를 지정하거나, 풀이가 아닌 파일을 .puriignore에 적으세요
changed-no-repository = --changed는 git 저장소에서만 쓸 수 있는데, { $path } 경로는 저장소 안에 있지 않습니다
changed-no-repository-help = 모든 파일을 검사하려면 --changed를 빼세요
changed-no-git = --changed에 필요한 git을 실행할 수 없습니다
changed-no-git-help = git을 설치하거나 --changed를 빼세요
changed-bad-reference = `{ $name }` 이후에 무엇이 바뀌었는지 git이 알 수 없습니다. { $words }
changed-bad-reference-help = 지금 브랜치와 이력이 이어진 브랜치나 커밋을 적으세요. GitHub Actions에서는 `fetch-depth: 0`으로 체크아웃하세요

basis-exhaustive = 가능한 모든 입력({ $cases }개)에서 정답
basis-reference = 케이스 { $cases }개에서 기준 풀이와 일치
basis-peers = 케이스 { $cases }개에서 다른 풀이와 일치
basis-tests = 주어진 테스트 { $cases }개 통과
basis-none = 케이스 { $cases }개 실행, 답은 비교하지 못함
no-majority = 기준 풀이가 없어서 답이 같은 여러 풀이가 오히려 틀렸을 수도 있습니다. 이 입력을 손으로 풀어 보세요.

total = 파일 { $files }개: { $parts }
total-passed = 통과 { $count }
total-passed-in-part = 일부만 확인(AC*) { $count }
total-failed = 실패 { $count }
total-disagree = 불일치 { $count }
total-unverified = 비교 못 함 { $count }
total-skipped = 건너뜀 { $count }
total-nothing = 소스 파일을 찾지 못했습니다. 폴더에 풀이를 넣거나 다른 폴더를 지정하세요.
total-nothing-changed = 바뀐 풀이가 없습니다.
count-files = 파일 { $count }개

heading-problem = 문제
heading-file = 파일
heading-verdict = 결과
heading-remark = 근거 또는 원인
heading-not-failed = 실패하지 않은 파일
heading-skipped = 채점하지 못한 파일
label-input = 입력
label-expected = 정답
label-actual = 출력
label-difference = 차이
label-hint = 힌트
label-message = 메시지
excerpt-empty = (없음)
excerpt-more = … 외 { $lines }줄
summary-more = … 외 { $count }개는 로그에서 확인하세요.

starter-function = 여기에서 답을 구하세요.
starter-program = 여기에서 입력을 읽고 답을 출력하세요.
starter-no-signature = { $problem } 문제는 함수를 작성하는 문제인데, 문제 모음에 자료형 정보가 없어 시작 코드를 만들 수 없습니다
starter-no-signature-help = 예제는 `puri problems { $problem }` 명령으로 볼 수 있습니다
starter-none = { $language } 언어로는 { $problem } 문제의 함수를 호출할 수 없습니다
starter-none-help = 다음 중에서 고르세요: { $languages }
init-folder-taken = { $path } 폴더에는 이미 다른 문제({ $problem })가 있습니다
init-folder-taken-help = 예제가 섞이지 않도록 문제마다 폴더를 따로 만드세요
