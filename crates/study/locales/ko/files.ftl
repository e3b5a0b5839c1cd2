warning-unused-test-file = 테스트로 쓰지 않은 파일이 있습니다: { $files }. 이 문제의 테스트라면 `test` 폴더에 이름.in과 이름.out으로 두세요.

## Kattis packages

package-malformed = 이 파일에 잘못된 곳이 있습니다: { $cause }
package-kind = { $path }에 적힌 문제 유형({ $kind })은 puri가 채점할 수 없습니다
package-limits = { $path }의 제한이 puri가 지원하는 범위({ $seconds }초, { $megabytes } MB까지)를 벗어납니다
package-validator = { $path }의 문제는 전용 채점 프로그램(output validator)을 쓰는데, puri는 이를 실행할 수 없습니다
package-flags = { $path }의 채점 옵션을 해석할 수 없습니다: { $flags }
package-groups = { $path }의 문제는 테스트마다 출력 비교 방식이 달라서 puri가 채점할 수 없습니다
package-help = 같은 폴더에 problem.toml을 만들고 `checker`, `tolerance`, `compare` 중 하나를 적어 주세요
