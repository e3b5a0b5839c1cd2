from collections import deque
from heapq import heappop, heappush

stack: list[int] = []
queue: deque[int] = deque()
heap: list[int] = []
for number in [5, 2, 8, 4]:
    stack.append(number)
    queue.append(number)
    heappush(heap, number)

while stack:
    newest = stack.pop()
    oldest = queue.popleft()
    smallest = heappop(heap)
    print(newest, oldest, smallest)
