too-many-disks = 원판 { $disks }개는 이동이 너무 많아 추적할 수 없습니다. 최대 { $most }개입니다
too-many-disks-help = 실수는 대개 원판 3개로도 드러납니다. `--input 3`으로 해 보세요
moves-not-tied = 각 이동이 어느 호출에서 나왔는지 알 수 없어서, 출력되는 시점에 맞춰 보여 줍니다.

## The first wrong step

move-from-empty-peg = { $number }번째 이동({ $from } → { $to })은 비어 있는 { $from }번 기둥에서 원판을 꺼내려고 합니다.
move-to-same-peg = { $number }번째 이동({ $from } → { $to })은 출발 기둥과 도착 기둥이 같습니다.
move-onto-smaller = { $number }번째 이동({ $from } → { $to })은 { $disk }번 원판을 더 작은 { $onto }번 원판 위에 올립니다.
move-needless = { $number }번째 이동({ $from } → { $to })은 규칙에는 맞지만 3번 기둥으로 옮기는 최소 횟수 풀이에서 벗어납니다. 여기서 필요한 이동은 { $rightFrom } → { $rightTo }입니다.
move-after-finish = 탑을 이미 3번 기둥에 다 옮겼는데 { $number }번째 이동({ $from } → { $to })을 합니다.
move-with-advice = { $what }{ $advice ->
        [pegs] {" "}여기까지 온 호출에서 기둥을 넘긴 순서를 살펴보세요.
        [target] {" "}이 호출의 도착 기둥이 어디여야 할지 생각해 보세요.
        [order] {" "}필요한 이동은 모두 하지만 순서가 다릅니다. 이 이동보다 먼저 일어나야 할 일이 무엇인지 생각해 보세요.
       *[none] {""}
    }
move-missing = { $number }번째 이동({ $from } → { $to })을 하지 않고 끝납니다. 탈출 조건에 걸린 호출도 자기 원판을 옮기는지 확인해 보세요.
