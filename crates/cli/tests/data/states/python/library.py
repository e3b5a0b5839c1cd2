import bisect
import heapq
import random
heap = [5, 3, 8, 1]
heapq.heapify(heap)
heapq.heappush(heap, 0)
least = heapq.heappop(heap)
ordered = sorted(heap)
bisect.insort(ordered, 4)
ordered.reverse()
ordered.sort(key=lambda v: v % 3)
random.Random(3).shuffle(ordered)
push = ordered.append
push(11)
list(map(ordered.append, (1, 2)))
[ordered.pop() for _ in range(2)]
ordered.insert(1, ordered.pop(0))
ordered.remove(11)
label = f"{ordered.pop()}" "!"
copied = [*map(abs, ordered)], [*[ordered.pop()].copy()]
print(*str(ordered.pop()).split())
