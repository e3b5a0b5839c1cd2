player-too-small = 창을 더 키우거나 q를 누르세요.
player-playing = 재생 중
player-paused = 일시 정지
player-ask-step = 단계 번호:
player-ask-move = 이동 번호:
player-ask-line = 찾아갈 줄 번호:
player-ask-place = 값이 바뀐 곳을 찾을 변수나 칸(예: dp[2][3]):
player-ask-variables = 볼 변수(비우면 자동 선택):
player-line-not-run = { $line }번 줄은 이 뒤로 실행되지 않습니다.
player-no-place = 이 단계에는 { JOSA($name, "이") } 없습니다.
player-no-change = 그 방향으로는 더 바뀌는 곳이 없습니다.
player-nothing-watched = 이 단계에서 바뀐 값이 없습니다. w 키로 변수나 칸을 고르세요.
player-no-loop = 이 단계는 반복문 안이 아닙니다.
player-key-turn = 다음 반복
player-key-over = 호출 건너뛰기
player-key-who = 바뀐 곳
player-key-variables = 변수
player-key-quit = 종료
player-key-lesson = 설명
player-key-play = 재생
player-key-step = 한 단계
player-key-speed = 속도
player-key-finish = 호출 끝으로
player-key-go = 바로 가기
player-key-wrong = 어긋난 곳
player-key-asked = 묻는 순간
player-reading-keys = ↑ ↓ Space 스크롤   ? 돌아가기   q 종료
player-keys-title = 단축키
player-all-keys =
    `Space` 키로 재생하고 멈춥니다. `-`, `+` 키로 속도를 바꿉니다.
    `←`, `→` 키로 한 단계씩 갑니다. `↑`, `↓` 키는 이전과 다음의 이동, 방문, 출력으로 갑니다.
    `f` 키는 지금 호출이 끝나는 곳으로 갑니다.
    `g` 키는 단계 번호로, `m` 키는 이동 번호로 바로 갑니다.
    `0`~`9` 키는 전체를 10등분한 지점으로 갑니다. `Home`, `End`, `PgUp`, `PgDn` 키도 쓸 수 있습니다.
    `d` 키는 처음 어긋난 곳이나 입력이 묻는 순간으로 갑니다.
    `?` 키로 이 화면을 열고 닫습니다. `q` 키로 종료합니다.
player-line-keys =
    `o` 키는 함수 호출을 한 번에 건너뜁니다. `t` 키는 다음 반복으로 갑니다.
    `n` 키는 지금 줄이, `r` 키는 고른 줄이 다음에 실행되는 곳으로 갑니다.
    `w` 키는 변수나 칸에 지금 값을 쓴 단계로 갑니다. `[`, `]` 키는 그 값이 바뀐 이전 단계와 다음 단계로 갑니다.
    `v` 키로 볼 변수를 고릅니다. `Home` 키는 입력을 읽기 전으로 돌아갑니다.
