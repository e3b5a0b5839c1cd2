help-check-summary = 요약을 마크다운 파일로도 씁니다 (예: "$GITHUB_STEP_SUMMARY")
help-check-no-cache = 폴더에서 바뀌지 않은 파일도 다시 실행합니다
help-check-force = puri가 만들지 않은 파일도 --junit, --summary로 덮어씁니다

many-running = 파일 { $files }개 검사 중
many-files = 파일 { $files }개
many-more = 외 { $files }개
many-other-reasons = 그 밖의 이유 { $reasons }가지는 --json으로 볼 수 있습니다
many-counted = 나머지 파일도 하나씩 보려면 더 작은 폴더를 검사하거나 --json을 붙이세요.
many-cached = { $files }개는 바뀌지 않아서 다시 실행하지 않았습니다.
many-next = 실패한 이유를 자세히 보려면: puri check { $source }
many-watching = 파일이 바뀌면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요
many-with-input = --input과 --input-file은 소스 하나를 검사할 때만 쓸 수 있습니다
many-with-export = --export는 소스 하나를 검사할 때만 쓸 수 있습니다
many-with-export-help = 케이스를 내보낼 문제의 풀이를 하나만 지정하세요
many-with-language = 폴더에는 여러 언어가 섞여 있을 수 있어 --language를 쓸 수 없습니다
many-with-language-help = 파일을 직접 지정하거나, PyPy 프로그램의 첫 줄에 `# pypy` 주석을 적으세요
many-with-input-help = 파일 하나만 지정하거나, 그 입력을 테스트로 저장해 모든 풀이에 적용하세요

help-init = 문제 폴더를 만듭니다
help-init-examples =
    puri init week3/7576 --problem 7576 --language java
    puri init week3/2750
    puri init week3/2750 --samples page.txt
help-init-folder = 문제 폴더. 백준허브 README가 있으면 제목과 번호를 가져옵니다
help-init-problem = 내장 문제를 지정하면 문제 설명과 예제, 시작 코드를 만들어 줍니다
help-init-language = 시작 코드의 언어. java, cpp 등 (기본값: python)
help-init-samples = 복사해 둔 문제 페이지나 예제 (기본값: 표준 입력)

init-paste = 문제 페이지나 예제를 붙여 넣고 Enter, { $keys } 순서로 누르세요. 건너뛰려면 바로 { $keys } 키를 누르세요.
init-not-a-folder = init에는 문제의 폴더를 적어야 하는데 { $path } 파일이 주어졌습니다
init-not-a-folder-help = 이 파일에서 예제를 가져오려면 이렇게 실행하세요: puri init 폴더 --samples { $file }
init-no-example = 예제를 찾지 못해 테스트는 만들지 않았습니다. 다시 실행해서 예제를 붙여 넣거나 test/1.in과 test/1.out을 직접 만드세요.
init-parameters = 테스트는 solution({ $names }) 순서로 인자를 넘깁니다. 풀이의 매개변수 순서와 다르면 .in 파일에서 순서를 바꾸세요.
init-created = { $path } 파일을 만들었습니다
init-unknown-language = `{ $id }` 언어의 시작 코드는 없습니다
init-unknown-language-help = { $known } 중에서 고르세요
init-created-task = 문제 설명을 { $path } 파일로 저장했습니다
init-created-titled = “{ $title }” 문제의 { $path } 파일을 만들었습니다
init-kept = { $path } 파일은 이미 있어서 그대로 두었습니다
init-replaces-builtin = { $id } 문제는 내장되어 있지만 { $path } 파일이 있으면 그 설명으로 검사합니다. puri의 입력과 정답으로 검사받으려면 그 파일을 지우세요.
init-builtin = { $id } 문제는 내장되어 있어서 problem.toml이 필요 없습니다
init-sample = 예제를 { $path } 파일과 .out 파일로 저장했습니다
init-samples-known = 예제 { $count }개는 이미 있습니다
init-next-describe =
    이제 이렇게 해 보세요.
    {"  "}1. { $path } 파일의 주석을 보고 입력 형식을 적으세요.
    {"  "}2. 각자의 풀이를 이 폴더에 넣으세요.
    {"  "}3. puri check { $folder }
init-next-solve =
    { $path } 파일에 풀이를 쓰고 검사해 보세요.
    {"  "}{ $command }
init-next-check = 이 폴더에 풀이를 넣고 검사해 보세요: puri check { $folder }
