"""A learner's breadth-first search over an open square grid."""

from collections import deque

n = int(input())
distance = [[-1] * n for _ in range(n)]
distance[0][0] = 0
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for down, right in (1, 0), (0, 1), (-1, 0):
        y, x = row + down, col + right
        if 0 <= y < n and x < n and distance[y][x] < 0:
            distance[y][x] = distance[row][col] + 1
            queue.append((y, x))
print(distance[n - 1][n - 1])
