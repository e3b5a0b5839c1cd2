inferred-collected = 문제 모음 { $collection }의 { $problem } 문제로 보고 검사합니다. 다른 문제라면 --problem으로 지정하세요
warning-collection-unusable = 이 문제가 들어 있을지도 모르는 문제 모음을 쓸 수 없었습니다: { $cause }
collections-lack = 내장 문제와 추가한 문제 모음 어디에도 없는 문제입니다: `{ $name }`
collections-lack-help = 제목으로 찾으려면 `puri problems --search 단어`, 새 문제를 준비하려면 `puri init 폴더`를 쓰세요
no-data-folder = 문제 모음을 어디에 보관할지 알 수 없습니다
no-data-folder-help = PURI_DATA_DIR 환경 변수에 쓰기 가능한 폴더를 지정하세요

collection-no-source = 폴더도 git 주소도 아닙니다: `{ $source }`
collection-no-source-help = 경로를 확인하세요. git 주소는 https:// 또는 git@ 등으로 시작합니다
collection-odd-path = { $path } 경로는 유니코드가 아니라서 저장할 수 없습니다
collection-bad-name = 문제 모음의 이름으로 쓸 수 없습니다: `{ $name }`
collection-bad-name-help = --name으로 다른 이름을 지정하세요. 글자나 숫자로 시작하고 글자, 숫자, `-`, `_`, `.` 기호를 { $limit }자까지 쓸 수 있습니다
collection-name-taken = 같은 이름의 문제 모음이 이미 있습니다: { $name }
collection-name-taken-help = `puri collection update { $name }` 명령으로 갱신하거나, --name으로 다른 이름을 지정하세요
collection-unknown = 그런 이름의 문제 모음이 없습니다: `{ $name }`
collections-none = 아직 추가한 문제 모음이 없습니다. `puri collection add`로 추가하세요
collection-names = 추가한 문제 모음: { $names }

collection-no-git = git 주소를 쓰려면 git이 필요한데 실행할 수 없습니다
collection-no-git-help = git을 설치하거나, 저장소를 ZIP 파일로 내려받아 압축을 푼 폴더를 추가하세요
collection-git-failed = git이 { $address } 주소에서 받아 오지 못했습니다:{ $words }
collection-git-failed-help = 주소와 인터넷 연결을 확인하세요. 기존 문제 모음은 그대로입니다

collection-empty = 문제 모음 { $name }에서 문제를 하나도 찾지 못했습니다
collection-too-large = 문제 모음 { $name }의 폴더 수가 한도({ $limit }개)를 넘습니다
collection-layouts = problem.toml, Kattis의 problem.yaml, testcase.ac의 correct_* 파일 중 하나가 든 폴더를 문제로 봅니다. clone이 중간에 끊겼다면 다시 받으세요
collection-not-a-file = 일반 파일이 아닙니다: { $path }
collection-same-id = { $folder } 폴더는 { $first } 폴더와 id({ $id })가 같아서 쓰지 않습니다
collection-missing = 문제 모음 { $name }의 폴더가 없어졌습니다: { $path }
collection-missing-help = 폴더를 제자리에 두거나, `puri collection remove { $name }` 명령으로 뺀 뒤 새 위치를 추가하세요
collection-not-whole = 문제 모음 { $name }의 복사본이 온전하지 않습니다
collection-clone-again-help = `puri collection update { $name }` 명령으로 다시 받으세요
collection-changed = 문제 모음 { $name }에 있는 { $problem } 문제의 파일이 목록을 만들 때와 다릅니다
collection-changed-help = `puri collection update { $name }` 명령으로 갱신하세요
collection-bad-record = 문제 모음 { $name }의 등록 정보를 읽을 수 없습니다: { $cause }
collection-add-again-help = `puri collection remove { $name }` 명령으로 뺀 뒤 다시 추가하세요
