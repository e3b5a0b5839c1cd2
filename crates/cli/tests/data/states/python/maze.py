from collections import deque
maze = ["110", "011", "001"]
dist = [[-1] * 3 for _ in maze]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    y, x = queue.popleft()
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        ny, nx = y + dy, x + dx
        if 0 <= ny < 3 and 0 <= nx < 3 and maze[ny][nx] == "1" and dist[ny][nx] < 0:
            dist[ny][nx] = dist[y][x] + 1
            queue.append((ny, nx))
print(dist[-1][-1])
