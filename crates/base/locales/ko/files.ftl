word-error = 오류
word-help = 도움말

cannot-read = { $path } 파일을 읽을 수 없습니다: { $cause }
cannot-write = { $path } 파일을 쓸 수 없습니다: { $cause }
cannot-write-output = 결과를 출력할 수 없습니다: { $cause }
cause-not-found = 그런 파일이나 폴더가 없습니다
cause-no-permission = 권한이 없습니다
cause-is-folder = 파일이 아니라 폴더입니다
cause-disk-full = 디스크가 가득 찼습니다
cause-other = { $text }
check-the-path = 경로가 맞는지 확인해 보세요
write-elsewhere = 폴더와 남은 공간을 확인하거나 다른 곳에 저장해 보세요
file-too-large = { $path } 파일이 크기 제한({ $limit })을 넘습니다
not-ours-to-replace = { $path } 파일이 이미 있는데, puri가 만든 것이 아니거나 그 뒤에 수정되었습니다
use-force = 다른 이름을 쓰세요. 덮어쓰려면 --force를 붙이세요

progress-share = { $label }: { $percent }% ({ $seconds }초)
progress-time = { $label } ({ $seconds }초)

toml-malformed = 파일에 잘못된 곳이 있습니다: { $cause }
toml-malformed-help = 한 줄에 `키 = 값` 하나씩 적고, 문자열은 큰따옴표로 감싸세요
toml-number-help = 수는 `1.5`처럼 단위와 따옴표 없이 적고, 문자열은 큰따옴표로 감싸세요
toml-version-missing = 파일에 형식 버전이 적혀 있지 않습니다
toml-version-missing-help = 첫 줄에 `version = 1`을 넣으세요
toml-version-unknown = 이 puri는 형식 버전 1만 읽을 수 있는데, 이 파일은 버전 { $version }입니다
toml-version-unknown-help = 새 버전의 puri로 만든 파일이면 puri를 업데이트하고, 아니면 `version = 1`로 고치세요

output-too-large = 출력은 { $needed }인데 저장할 곳에 남은 공간은 { $free }뿐입니다
output-too-large-help = 크기를 줄이거나, 출력을 파이프로 `head` 같은 프로그램에 넘겨 보세요
progress-writing = 출력하는 중
