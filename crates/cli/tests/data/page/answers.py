# Before each line that is asked about, it prints the answer, worked out in another way.
import heapq
from collections import deque

queue, stack, heap = deque(range(40, 49)), [3, 1, 4, 15, 9, 2, 6], []
table = [5, 3, 8, 1, 9, 2, 7, 4]
for item in stack:
    heapq.heappush(heap, item * 7 % 11)
for i in range(1, 7):
    print(list(queue)[0])
    queue.popleft()
    print(stack[-1])
    stack.pop()
    print(min(heap))
    heapq.heappop(heap)
    print(sorted([table[i], table[i - 1] + 2])[1])
    table[i] = max(table[i], table[i - 1] + 2)
    print(table[i] in range(0, 99, 3))
    if table[i] % 3 == 0:
        pass
