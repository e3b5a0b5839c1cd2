help-doctor = 검사할 수 있는 언어와, 없는 언어의 설치 방법을 보여 줍니다
help-doctor-examples =
    puri doctor
    puri doctor --json

doctor-wait = 언어마다 시험 삼아 실행해 보고 있습니다. 처음에는 조금 오래 걸립니다
doctor-languages = 언어
doctor-ready = 사용 가능
doctor-missing = 없음
doctor-broken = 오류

doctor-confinement = 검사하는 프로그램에 대한 보호 조치
doctor-guard-limits = 시간, 메모리, 출력, 프로세스를 끝없이 쓰기
doctor-guard-files = 내 파일을 읽거나 바꾸기
doctor-guard-network = 네트워크 쓰기
doctor-guard-signals = 다른 프로그램 종료하기
doctor-blocked = 차단됨
doctor-not-blocked = 차단 안 됨

doctor-files = 파일
doctor-settings = 설정
doctor-cache = 캐시
doctor-no-settings-yet = { $path } (아직 없음)
doctor-nowhere = 쓸 수 있는 폴더가 없습니다
