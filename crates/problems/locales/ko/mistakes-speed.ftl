## Mistakes that cost time.

mistake-slow-input-title = 입력을 읽는 속도가 너무 느립니다
mistake-slow-input-hint = 가장 큰 입력에서 입력을 몇 번 읽는지 세어 보고, 더 빠른 입력 방법이 있는지 찾아보세요.
mistake-slow-input-why = 실행 시간의 대부분을 계산이 아니라 입력을 읽는 데 씁니다.

mistake-slow-operation-title = 보기보다 오래 걸리는 연산이 있습니다
mistake-slow-operation-hint = 이 줄을 한 번 실행할 때 원소를 몇 개나 훑는지, 이 줄이 몇 번 실행되는지 따져 보세요.
mistake-slow-operation-why = 한 번에 끝나는 것처럼 보이지만, 실행할 때마다 원소 전체를 훑는 줄입니다.

mistake-late-visited-mark-title = 방문 표시를 너무 늦게 합니다
mistake-late-visited-mark-hint = 어떤 상태가 큐에서 기다리는 동안, 다른 이웃이 그 상태를 또 넣을 수 있는지 따라가 보세요.
mistake-late-visited-mark-why = 큐에서 꺼낼 때에야 방문 표시를 하므로, 같은 상태가 큐에 여러 번 들어가고 여러 번 처리됩니다.

mistake-no-memo-title = 같은 호출을 거듭 계산합니다
mistake-no-memo-hint = 작은 입력으로 호출 트리를 그려 보고, 두 번 이상 나오는 호출을 찾아보세요.
mistake-no-memo-why = 같은 인자로 함수를 여러 번 호출하고, 그때마다 처음부터 다시 계산합니다.

mistake-slow-algorithm-title = 풀이의 연산 횟수가 너무 많습니다
mistake-slow-algorithm-hint = 가장 큰 입력에서 가장 자주 실행되는 줄이 몇 번 실행될지 계산해 보고, 겹치거나 필요 없는 계산을 찾아보세요.
mistake-slow-algorithm-why = 입력이 커질수록 연산 횟수가 너무 빨리 늘어나서, 큰 입력은 제한 시간 안에 끝내지 못합니다.

mistake-endless-loop-title = 반복문이 끝나지 않습니다
mistake-endless-loop-hint = 이 반복문이 끝나려면 무엇이 참이 되어야 하는지, 한 바퀴마다 거기에 가까워지는지 확인해 보세요.
mistake-endless-loop-why = 이렇게 작은 입력에서도 반복문에 들어간 뒤 빠져나오지 못합니다.
