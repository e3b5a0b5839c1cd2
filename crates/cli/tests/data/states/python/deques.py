from collections import deque
ring = deque(range(1, 6))
window = deque(maxlen=2)
while len(ring) > 1:
    ring.append(ring.popleft())
    ring.rotate(-1)
    window.append(ring.pop())
    ring.appendleft(ring.pop())
cube = [[[0, 0] for _ in range(2)] for _ in range(2)]
cube[1][0][1] = window[0]
head, *rest = cube
print(*ring)
