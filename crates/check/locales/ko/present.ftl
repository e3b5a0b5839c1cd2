argument-unnamed = { $position }번째 인자

place-line = { $line }번째 줄
place-word = { $line }번째 줄의 { $position }번째 값
place-line-character = { $line }번째 줄의 { $position }번째 글자

differs = { $place }에서 처음 달라집니다. 정답은 `{ $expected }`, 내 출력은 `{ $actual }`입니다.
differs-missing = { $place }에서 처음 달라집니다. 정답은 `{ $expected }`인데 내 출력에는 없습니다.
differs-extra = { $place }에서 처음 달라집니다. 정답에는 없는 `{ $actual }`{ PARTICLE($actual, "이") } 내 출력에 있습니다.
differs-in-line-ends = { $place }의 줄바꿈에서 처음 달라집니다.
differs-in-length = { $place }의 길이가 다릅니다. 정답은 { $expected }, 내 출력은 { $actual }이고, 그 앞까지는 같습니다.
