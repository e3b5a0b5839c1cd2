from collections import deque

grid = ["..#.", ".##.", "#..."]
rows, cols = len(grid), len(grid[0])
directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]

wet = [[0] * cols for _ in range(rows)]
wet[0][3] = 1
queue = deque([(0, 3)])
while queue:
    row, col = queue.popleft()
    for down, right in directions:
        r, c = row + down, col + right
        if not (0 <= r < rows and 0 <= c < cols):
            continue
        if grid[r][c] == "." and not wet[r][c]:
            wet[r][c] = 1
            queue.append((r, c))
print(sum(map(sum, wet)))
