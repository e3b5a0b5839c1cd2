from collections import deque


def solution(maps: list[list[int]]) -> int:
    rows, cols = len(maps), len(maps[0])
    distance = [[-1] * cols for _ in range(rows)]
    distance[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and maps[r][c] == 1 and distance[r][c] == -1:
                distance[r][c] = distance[row][col] + 1
                queue.append((r, c))
    return distance[rows - 1][cols - 1]
