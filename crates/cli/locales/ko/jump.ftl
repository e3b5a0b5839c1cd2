help-jump = 점프 게임판의 경로를 구하거나 새 게임판을 만듭니다
help-jump-examples =
    puri jump generate 8 --winnable | puri jump path
    puri jump count --input "[[1,1],[1,0]]"
help-jump-file = 크기와 각 행을 적은 게임판 파일 (기본값: 표준 입력)
help-jump-reach = 도착 칸에 갈 수 있는지 yes나 no로 답합니다
help-jump-reach-examples = puri jump reach --input "[[1,1,10],[1,5,1],[2,2,-1]]"
help-jump-path = 점프 횟수가 가장 적은 경로를 한 줄에 `행 열` 하나씩 출력합니다
help-jump-path-examples = puri jump path --input "[[1,1,10],[1,5,1],[2,2,-1]]"
help-jump-count = 경로의 개수를 정확히 셉니다
help-jump-count-examples = puri jump generate 100 --max 2 | puri jump count
help-jump-generate = 16173 형식의 게임판을 만듭니다. 어느 컴퓨터에서나 같은 판이 나옵니다
help-jump-generate-size = 행과 열의 수 (2 이상 50000 이하)
help-jump-generate-seed = 시드를 바꾸면 다른 판이 나옵니다 (기본값: 1)
help-jump-generate-max = 칸에 적을 가장 큰 수 (기본값: 9, N이 더 작으면 N)
help-jump-generate-winnable = 도착 칸에 갈 수 있는 판을 만듭니다
help-jump-generate-unwinnable = 가까이는 가지만 도착할 수는 없는 판을 만듭니다
help-jump-generate-examples =
    puri jump generate 5 --seed 7 --unwinnable
    puri jump generate 6 --winnable | puri explain 16174
jump-waiting = 게임판 입력을 기다립니다. 크기와 각 행을 적거나 붙여 넣으세요(취소는 Ctrl-C).
jump-no-route = 도착 칸으로 가는 경로가 없습니다. 이 판을 `puri explain jump`에 넣어 이유를 확인해 보세요
jump-out-of-range = { $name }의 값은 { $min } 이상 { $max } 이하여야 하는데 { $found }입니다
