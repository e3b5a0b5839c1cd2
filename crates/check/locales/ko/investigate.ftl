diagnosis-out-of-time = 시간 부족
diagnosis-broke = puri 내부 오류
warning-diagnosis-stopped = 원인 찾기를 도중에 멈췄습니다({ $reason }). 채점 결과는 그대로입니다.

cure-passes = 코드 { $lines }줄을 고친 복사본은 검사 전체(케이스 { $cases }개)를 통과했습니다.
cure-is-lead = 코드 { $lines }줄을 고친 복사본은 케이스 { $cases }개를 모두 통과했습니다. 다만 { $gap }. 확실한 답이 아니라 단서로만 보세요.
cure-budget-ran-out = 나머지는 시간이 모자라 돌려 보지 못했습니다
cure-examples-only = 주어진 테스트로만 확인했습니다
cure-few-valid-inputs = 조건에 맞는 입력을 몇 개밖에 만들지 못했습니다
cure-no-large-input = 큰 입력은 돌려 보지 못했습니다
cure-not-all-compared = 정답을 몰라 비교하지 못한 케이스도 있습니다
