help-collection = 내장 문제 외에 문제 모음을 추가합니다
help-collection-examples =
    puri collection add ../our-problems
    puri collection add GIT_URL --name baekjoon
    puri collection list
    {""}
    testcase.ac가 백준 문제 약 7,000개를 git 저장소로 공개하고 있습니다.
    주소는 설명서의 docs/group.ko.md에 있습니다.
help-collection-add = 폴더나 git 주소를 추가합니다. 검사할 때 그 안의 프로그램이 실행됩니다
help-collection-add-examples =
    puri collection add ../our-problems
    puri collection add GIT_URL --name baekjoon
help-collection-add-source = testcase.ac 형식, problem.toml 폴더, Kattis 패키지로 된 문제들
help-collection-add-name = 문제 모음의 이름 (기본값: 경로의 마지막 부분)
help-collection-list = 문제 모음을 검색 순서대로 보여 줍니다
help-collection-list-examples =
    puri collection list
    puri collection list --json
help-collection-update = 바뀐 내용을 받아 오거나 폴더를 다시 읽습니다
help-collection-update-examples =
    puri collection update
    puri collection update baekjoon
help-collection-update-name = 문제 모음의 이름 (기본값: 모두)
help-collection-remove = 문제 모음을 목록에서 뺍니다. 직접 지정한 폴더는 지우지 않습니다
help-collection-remove-examples = puri collection remove baekjoon
help-collection-remove-name = 문제 모음의 이름

collection-fetching = 문제 모음을 읽는 중
collection-count = 문제 { $count }개
collection-added = 문제 모음 { $name } 추가 완료: { collection-count }
collection-updated = 문제 모음 { $name } 갱신 완료: { collection-count }
collection-unchanged = 문제 모음 { $name }에 바뀐 내용이 없습니다: { collection-count }
collection-removed = 문제 모음 { $name } 제거 완료
collection-folder-kept = 폴더는 그대로 두었습니다: { $path }
collection-edits-kept = 받아 둔 복사본에 고친 내용이 있어서 따로 남겨 두었습니다: { $path }
collection-faults = 그 밖에 쓸 수 없는 문제가 { $count }개 있습니다.
collection-broken = 사용할 수 없음
collection-runs-confined = 이 모음의 문제를 검사하면 그 안의 프로그램이 이 컴퓨터에서 컴파일되고 실행됩니다. 풀이와 똑같이 격리되어 내 파일과 네트워크에는 접근하지 못하지만, 믿을 수 있는 문제 모음만 추가하세요.
collection-runs-unconfined = 주의: 이 모음의 문제를 검사하면 그 안의 프로그램이 이 컴퓨터에서 컴파일되고 실행됩니다. { $warning } 믿을 수 없다면 `puri collection remove`로 되돌리세요.
collection-no-compiler = C++ 컴파일러가 없어서 C++ 프로그램은 실행할 수 없습니다. 이대로는 예제만 돌려 보는 문제가 많습니다. { $advice }.
collection-next = 이제 검사해 보세요: puri check 폴더
collection-list-empty = 추가한 문제 모음이 없습니다. 추가하는 방법은 `puri collection --help`에 있습니다.

problems-in-collections = 추가한 문제 모음
problems-more-in-collections = 문제 모음에 { $count }개가 더 있습니다. --search로 찾아보세요.
problems-more-found = … 외 { $count }개
problem-from-collection = 문제 모음 { $name }의 문제입니다. 문제 설명은 들어 있지 않습니다.
problem-only-checked = { $problem } 문제는 문제 모음에 있는 것이라 검사만 할 수 있고, 풀거나 설명하지는 못합니다
problem-only-checked-help = `puri check 내_파일 --problem { $problem }` 명령으로 검사하세요
check-collection = 문제 모음 { $name }
