mistake-index-out-of-range-title = 인덱스가 범위를 벗어납니다
mistake-index-out-of-range-hint = 이 줄에서 인덱스의 최솟값과 최댓값은 얼마인지, 그때 배열의 길이는 얼마인지 따져 보세요.
mistake-index-out-of-range-why = 없는 위치에 접근합니다. 인덱스가 범위를 넘었거나, 배열이 생각보다 짧습니다.

mistake-empty-container-title = 비어 있는데 꺼내려고 합니다
mistake-empty-container-hint = 이 줄에 왔을 때 남은 원소가 없는 경우는 언제인지, 그럴 때는 어떻게 해야 하는지 생각해 보세요.
mistake-empty-container-why = 스택, 큐, 힙, 리스트에 원소가 하나도 없을 때 원소를 꺼내거나 봅니다.

mistake-missing-module-title = 없는 모듈을 불러옵니다
mistake-missing-module-hint = 이름의 철자를 확인하고, 맞다면 표준 라이브러리로 같은 일을 할 수 있을지 생각해 보세요.
mistake-missing-module-why = 표준 라이브러리에 없는 것을 불러와서 풀이 자체는 검사하지 못했습니다.

mistake-invisible-character-title = 겉보기와 다른 문자가 섞여 있습니다
mistake-invisible-character-hint = 이 줄을 지우고 직접 다시 입력해 보세요. 웹 페이지에서 복사해 온 코드인가요?
mistake-invisible-character-why = 웹 페이지나 문서 편집기에는 공백, 따옴표, 기호처럼 보이거나 아예 보이지 않는 특수 문자가 쓰입니다. 컴파일러는 이런 문자를 받아들이지 않습니다.

mistake-missing-modulo-title = 나머지 연산이 빠졌습니다
mistake-missing-modulo-hint = 문제가 무엇을 구하라고 했는지 다시 읽고, 마지막 계산을 마친 답이 그 범위를 벗어날 수 있는지 확인해 보세요.
mistake-missing-modulo-why = 문제에서는 나머지를 구하라고 했습니다. 프로그램의 답에 나머지 연산을 하면 정답이 되는데, 그 연산이 빠져 있습니다.

mistake-wrong-order-title = 값의 순서가 다릅니다
mistake-wrong-order-hint = 문제가 요구하는 순서는 무엇이고, 내 프로그램에서는 무엇이 순서를 정하는지 비교해 보세요.
mistake-wrong-order-why = 값은 모두 맞지만 문제가 요구하는 순서와 다릅니다.

mistake-move-out-of-order-title = 원판을 옮기는 시점이 어긋납니다
mistake-move-out-of-order-hint = 한 호출에서 가장 큰 원판을 옮길 때 작은 원판들은 어디에 있어야 하나요? 그 이동을 출력하는 순간에 정말 그런지 확인해 보세요.
mistake-move-out-of-order-why = 필요한 이동은 모두 하지만 순서가 다릅니다. 각 호출이 맡은 원판을 옮길 차례가 아닌데 옮깁니다.
