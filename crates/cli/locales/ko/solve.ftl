help-solve = 정답을 문제의 출력 형식 그대로 출력합니다
help-solve-method = 하노이 탑: fast(기본값), recursive, stack, iterative, binary. 게임판: fast(기본값), dfs, recursive, bfs, dp
help-solve-strict = 채점 범위를 벗어난 입력을 거부합니다
help-solve-examples =
    puri solve 11729 --input 3
    puri solve 16173 --input "[[1,1,10],[1,5,1],[2,2,-1]]" --method dfs
    puri solve 16173 board.txt --strict
solve-waiting =
    { $problem }의 입력을 기다립니다. 직접 적거나 붙여 넣으세요(취소는 Ctrl-C).
    { $format }
solve-end-input = 다 적은 뒤에는 { $keys } 키를 누르세요

help-cases = `check`가 만드는 입력을 미리 보여 줍니다
help-cases-problem = 문제의 번호, 제목, 링크 또는 problem.toml의 경로
help-cases-count = 보여 줄 입력의 개수(기본값 5)
help-cases-seed = 다른 무작위 입력을 고릅니다(기본값 1)
help-cases-examples =
    puri cases 2178
    puri cases problem.toml --count 10 --seed 2
cases-total = `puri check`가 만드는 입력 { $total }개 중 { $shown }개입니다

progress-solving = 푸는 중

help-problems = 내장된 문제의 목록이나 한 문제의 내용을 보여 줍니다
help-problems-examples =
    puri problems
    puri problems 16173
help-problems-topic = 한 유형의 문제만 보여 줍니다(예: grid-search)
help-problems-search = 번호, 제목, 유형에 이 단어가 들어간 문제만 보여 줍니다
problems-topic = { $topic } (쉬운 것부터)
problems-none = 조건에 맞는 문제가 없습니다. 전체 목록은 `puri problems`로 보세요.
unknown-topic = `{ $name }` 유형은 없습니다
unknown-topic-help = { $topics } 중에서 고르세요
problems-next = 문제는 `puri problems 11729`로 읽고, 풀이는 `puri explain 11729`로 배워 보세요.
problems-next-start =
    문제는 `puri problems { $id }` 명령으로 읽고,
    `puri init { $folder } --problem { $id }` 명령으로 시작해 보세요.
    유형 설명은 `puri explain { $topic }` 명령으로 볼 수 있습니다.
problem-try = 다음에 해 볼 것
problem-try-commands =
    puri { $first } { $id }
    puri check 내_파일 --problem { $id }
problem-try-hint = puri explain { $id } --hint 1
cases-none = { $problem }에는 입력을 만드는 방법이 적혀 있지 않습니다
cases-none-help = `input`을 채우거나 `generator`를 지정하세요
