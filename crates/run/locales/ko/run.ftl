cannot-run = puri가 프로그램을 실행하지 못했습니다: { $cause }
cannot-run-help = 프로그램의 잘못이 아닙니다. 임시 폴더에 남은 공간이 있는지 확인하고 `puri doctor`를 실행해 보세요
no-cache = 빌드 결과를 저장할 폴더가 없습니다
cannot-cache = { $path } 폴더에 빌드 결과를 저장할 수 없습니다: { $cause }
no-cache-help = 공간을 비우거나, 쓸 수 있는 폴더를 PURI_CACHE_DIR로 지정하세요
cache-removed = 사용 중이던 puri의 캐시가 지워지거나 손상되었습니다
cache-removed-help = 명령을 다시 실행하세요
killed-from-outside = puri가 아닌 외부에서 프로그램을 강제로 종료했습니다
killed-from-outside-help = 컴퓨터의 메모리가 부족할 수 있습니다. 다른 프로그램을 닫고 다시 해 보세요
inherited-limit = puri를 실행한 환경의 `ulimit { $flag }` 제한이 너무 낮습니다
inherited-limit-help = 프로그램의 잘못이 아닙니다. 이 제한을 높이거나, 제한이 없는 터미널에서 실행하세요
machine-failed = 컴퓨터에 문제가 생겨 빌드나 실행을 마치지 못했습니다: { $cause }
machine-failed-help = 프로그램의 잘못이 아닙니다. 디스크 공간과 메모리를 확보하고 `ulimit -a`를 확인한 뒤 다시 해 보세요
compiler-stopped = 컴파일이 도중에 중단되었습니다
compiler-over-limit = 컴파일러가 제한({ $seconds }초, { $megabytes } MB)을 넘었습니다.

unknown-language = 파일 이름만으로는 { $path } 파일이 어떤 언어인지 알 수 없습니다
unknown-language-help = 소스 파일의 확장자는 { $known } 중 하나여야 합니다. 다른 언어는 설정 파일에 추가하세요
saved-as-text-help = 파일 이름에서 `.txt`를 지우세요. 메모장은 파일 형식이 “모든 파일”이 아니면 `.txt`를 붙입니다
too-many-headers = { $path } 파일이 포함하는 로컬 헤더가 { $limit }개를 넘습니다
too-many-headers-help = 채점 사이트에는 파일 하나만 제출하므로, 풀이에 필요한 것만 포함하세요
function-name-invalid = `{ $name }`{ PARTICLE($name, "은") } 함수 이름으로 쓸 수 없습니다
function-unsupported = 함수를 호출하는 문제인데, { $language } 함수는 puri가 호출할 수 없습니다
function-returns-c-array = 함수가 배열을 반환하는데, C에서는 그 길이를 알 수 없습니다
function-unsupported-help = 이 문제는 C++, Python, JavaScript, Java, Kotlin, Go 중 하나로 풀어 보세요

toolchain-missing = { $language } 실행 환경이 설치되어 있지 않습니다(찾아본 명령: { $tried })
toolchain-broken = { $path }에 있는 { $language } 실행 환경이 제대로 동작하지 않습니다: { $cause }
toolchain-broken-help = 작성한 프로그램의 잘못이 아닙니다. 다시 설치하려면 { $install }
toolchain-path-help = MinGW는 경로에 한글 등이 있으면 동작하지 않을 수 있습니다. C:\mingw64 같은 영문 경로로 옮기고 bin 폴더를 PATH에 추가하세요
toolchain-too-old = { $path }에 있는 { $version } 버전은 너무 오래되었습니다. { $oldest } 이상이 필요합니다
toolchain-too-old-help = 작성한 프로그램의 잘못이 아닙니다. 최신 버전을 설치해 PATH의 맨 앞에 두세요. 설치하려면 { $install }
warn-old-toolchain = 이 컴퓨터에는 { $version } 버전이 설치되어 있습니다. 새로 생긴 문법이나 함수에서 난 오류라면 프로그램은 맞을 수도 있으니, { $modern } 이상에서 다시 확인하세요.
only-gcc-accepts = 이 오류는 작성한 프로그램이 아니라 컴파일러 때문입니다. 채점 서버의 GCC에는 있는 기능이 이 컴퓨터의 Clang에는 없습니다. 코드를 고치지 않고 채점하려면 { $install }.
gcc-may-accept = 이 컴퓨터의 Clang은 거부했지만, 채점 서버의 GCC에서는 컴파일될 수도 있습니다. 코드에 잘못이 없어 보이면 { $install }.
install-gcc = { $system ->
    [windows] `winget install BrechtSanders.WinLibs.POSIX.UCRT` 명령을 실행하세요
    [macos] `brew install gcc` 명령을 실행한 뒤, 설정 파일의 [languages.{ $language }]에서 `command`에 설치된 이름(예: "{ $command }-15")을 적으세요
   *[linux] `sudo apt install { $command }` 또는 배포판에 맞는 명령을 실행하세요
}
tool-said = 출력된 내용: { $text }
proof-not-built = 정답이 확실한 프로그램을 빌드하지 못했습니다: { $text }
proof-failed = 정답이 확실한 프로그램의 실행 결과가 틀렸습니다: { $text }
kotlin-home-unknown = 근처에 lib/kotlin-compiler.jar 파일이 없습니다. Kotlin 폴더를 KOTLIN_HOME으로 지정하세요

install-configured = 해당 명령을 설치하거나, 설정 파일의 [languages.{ $language }]에서 `command`를 고치세요
install-c = { $system ->
    [windows] `winget install BrechtSanders.WinLibs.POSIX.UCRT` 명령을 실행하세요
    [macos] `xcode-select --install` 명령을 실행하세요
   *[linux] `sudo apt install gcc` 또는 배포판에 맞는 명령을 실행하세요
}
install-cpp = { $system ->
    [windows] `winget install BrechtSanders.WinLibs.POSIX.UCRT` 명령을 실행하세요. 관리자 권한이 없다면 winlibs.com의 ZIP 파일을 풀고 그 안의 `bin` 폴더를 PATH에 추가하세요
    [macos] `xcode-select --install` 명령을 실행하세요. 관리자 권한이 없다면 홈 폴더에 Miniforge를 설치하고 `conda install cxx-compiler` 명령을 실행하세요
   *[linux] `sudo apt install g++` 또는 배포판에 맞는 명령을 실행하세요. 관리자 권한이 없다면 홈 폴더에 Miniforge를 설치하고 `conda install gxx` 명령을 실행하세요
}
install-python = { $system ->
    [windows] `winget install Python.Python.3.13` 명령을 실행하세요
    [macos] `brew install python` 명령을 실행하세요
   *[linux] `sudo apt install python3` 또는 배포판에 맞는 명령을 실행하세요
}
install-pypy = { $system ->
    [windows] https://pypy.org 에서 내려받고 그 폴더를 PATH에 추가하세요
    [macos] `brew install pypy3` 명령을 실행하세요
   *[linux] `sudo apt install pypy3` 또는 배포판에 맞는 명령을 실행하세요
}
install-javascript = { $system ->
    [windows] `winget install OpenJS.NodeJS.LTS` 명령을 실행하세요
    [macos] `brew install node` 명령을 실행하세요
   *[linux] `sudo apt install nodejs` 명령을 실행하거나, https://nodejs.org 에서 최신 버전을 받으세요
}
install-java = { $system ->
    [windows] `winget install EclipseAdoptium.Temurin.21.JDK` 명령을 실행하세요
    [macos] `brew install --cask temurin` 명령을 실행하세요
   *[linux] `sudo apt install default-jdk` 또는 배포판에 맞는 명령을 실행하세요
}
install-kotlin = { $system ->
    [windows] https://kotlinlang.org 에서 명령줄 컴파일러를 내려받고 bin 폴더를 PATH에 추가하세요
    [macos] `brew install kotlin` 명령을 실행하세요
   *[linux] `sudo snap install --classic kotlin` 명령을 실행하거나 https://kotlinlang.org 에서 내려받으세요
}
install-rust = https://rustup.rs 의 안내를 따르세요
install-go = { $system ->
    [windows] `winget install GoLang.Go` 명령을 실행하세요
    [macos] `brew install go` 명령을 실행하세요
   *[linux] `sudo apt install golang-go` 또는 배포판에 맞는 명령을 실행하세요
}

setting-missing = [languages.{ $language }]에 `{ $key }` 항목이 필요합니다
setting-out-of-range = `{ $key }` 값은 { $low } 이상 { $high } 이하여야 합니다
setting-bad-extension = 확장자는 "rb"처럼 적어야 하는데 "{ $text }"입니다
setting-help = 기본 언어는 { $known }입니다. 새 언어에는 `extensions`, `command`, `run`, `proof`를 모두 적으세요

warn-package-line = 백준은 `package` 줄이 있으면 채점하지 못합니다. 제출하기 전에 지우세요.
warn-class-not-main = 백준은 `Main` 클래스를 실행하는데, 이 코드의 클래스는 `{ $name }`입니다. 제출하기 전에 이름을 바꾸세요.
warn-main-inside-class = 백준은 최상위의 `fun main`을 실행하는데, 이 코드에서는 클래스 안에 있습니다. 제출하기 전에 밖으로 꺼내세요.
warn-local-header = 채점 사이트에는 파일 하나만 제출하므로 { $name } 파일이 없습니다. 제출하기 전에 내용을 소스에 붙여 넣으세요.
unconfined = 이 시스템에서는 프로그램을 격리할 수 없어, 프로그램이 파일을 읽고 바꾸거나 네트워크를 쓸 수 있습니다. 믿을 수 있는 코드만 검사하세요.
unconfined-files = 이 시스템에서는 프로그램이 파일을 읽고 바꾸는 것을 막을 수 없습니다. 믿을 수 있는 코드만 검사하세요.
unconfined-network = 이 시스템에서는 프로그램이 네트워크를 쓰는 것을 막을 수 없습니다. 믿을 수 있는 코드만 검사하세요.
