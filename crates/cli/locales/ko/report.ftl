help-report = 스터디에 올릴 PR 본문의 초안을 만듭니다
help-report-examples =
    puri report 16173.py -o pr.md
    puri report 11729.cpp --time 1시간 --template pseudocode --copy
    puri report 11729.cpp 16173.py -o pr.md --pictures
help-report-sources = 내 풀이 파일. 여러 개를 주면 PR 하나로 묶습니다
help-report-problem = 문제의 ID, 번호, URL, 제목 또는 problem.toml (기본값: 경로나 첫 주석에서 찾음)
help-report-template = 파일, `pseudocode`, `walkthrough` 중 하나 (기본값: 저장소의 템플릿, 없으면 문제에 맞는 양식)
help-report-time = 푸는 데 걸린 시간. 전체에 한 번, 또는 소스마다 한 번씩 씁니다
help-report-output = 초안을 이 파일에 UTF-8로 저장합니다
help-report-force = 직접 고친 파일이어도 덮어씁니다
help-report-copy = 초안을 클립보드에 복사합니다
help-report-pictures = 내 프로그램의 실행 과정을 그림과 애니메이션으로 만들어 초안과 같은 폴더에 저장합니다
help-report-thorough = `puri check --thorough`처럼 훨씬 많은 케이스로 검사합니다
help-report-budget = 소스 하나의 검사에서 이 시간이 지나면 새 케이스를 시작하지 않습니다 (기본값: 30, --thorough는 600)

report-too-many = 소스 { $count }개는 PR 하나에 넣기에 너무 많습니다. 최대 { $limit }개입니다
report-too-many-help = PR 여러 개로 나누세요
report-folder = { $path }{ PARTICLE($path, "은") } 폴더입니다
report-folder-help = 이번 PR에 넣을 소스 파일을 적으세요
report-times = --time은 { $times }번 나왔는데 소스는 { $sources }개입니다
report-time-long = --time이 { $limit }자를 넘습니다
report-time-help = --time "1시간 20분"처럼 전체에 한 번, 또는 소스마다 한 번씩 쓰세요
report-over-source = 초안이 소스 파일 { $path }{ PARTICLE($path, "을") } 덮어쓰게 됩니다
report-over-source-help = -o pr.md처럼 다른 파일을 고르세요
report-time-in-all = { $time } (모든 문제를 합쳐서)

report-running = { $source } 검사하고 추적하는 중
report-template-found = 저장소의 템플릿({ $path })을 씁니다
report-template-unclosed = { $path }:{ $line }에서 연 주석이나 코드 블록이 닫히지 않았습니다. 그대로 두면 아래 내용이 모두 가려지므로 초안에서는 닫았습니다.
report-template-unknown = { $path }에서 인식할 수 있는 제목을 찾지 못해 한 줄 요약만 맨 아래에 붙였습니다. .puri.toml의 [report.headings]에 "오늘의 문제" = "link"처럼 제목을 등록해 보세요.
report-template-short = 템플릿에 풀이를 적는 항목이 없어서 초안을 짧게 만들었습니다. 수도 코드와 예제까지 넣으려면 --template pseudocode를 붙이세요.
report-doubts = 템플릿의 아래 줄은 그대로 두었습니다. 채울 자리나 예시라면 올리기 전에 고치세요.
report-more-warnings = 리뷰어가 볼 필요 없는 주의 사항은 초안에서 뺐습니다. `puri check { $source }` 명령으로 확인하세요.
report-failing = { $source }의 검사 결과는 { $verdict }입니다. 초안에도 그대로 적고, 정답으로 표시하지 않았습니다.
report-unproved = { $source } 파일은 검사를 통과했지만 기준 풀이와 비교한 것은 아니어서 정답으로 표시하지 않았습니다.
report-gap = { $source } 파일은 정답으로 표시하지 않았습니다. { $gap }
report-code-cut = 코드가 PR 본문에 다 들어가지 않아서 앞부분만 싣고 파일 이름을 적었습니다.
report-picture = { $path } 파일을 만들었습니다. GitHub의 PR 본문 편집 창에 끌어다 놓으면 첨부됩니다.
report-no-picture = { $path } 파일은 만들지 못했습니다({ $cause })
report-no-run = 실행 기록 없음

report-copied = 초안을 클립보드에 복사했습니다.
report-not-copied = { $advice } 위에 출력된 초안을 복사하거나 -o pr.md로 저장하세요.
report-not-copied-file = { $advice } { $path } 파일을 열어서 복사하세요.
report-clipboard-missing = 복사하지 못했습니다. wl-copy, xclip, xsel 중 하나가 설치된 데스크톱이 필요합니다.
report-clipboard-refused = 시스템의 클립보드 명령이 실패해서 복사하지 못했습니다.
report-next-written = { $path } 파일에 초안을 저장했습니다. 주석의 질문에 답을 적은 뒤 PR을 올리세요.
report-next-printed = -o { $path } 옵션으로 초안을 저장하고, 주석의 질문에 답을 적은 뒤 PR을 올리세요.
