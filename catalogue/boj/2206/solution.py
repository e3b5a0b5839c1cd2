from collections import deque


def distances_from(maze: list[str], start_row: int, start_col: int) -> list[list[int]]:
    n, m = len(maze), len(maze[0])
    distance = [[0] * m for _ in range(n)]
    distance[start_row][start_col] = 1
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        further = distance[row][col] + 1
        for next_row, next_col in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= next_row < n and 0 <= next_col < m and distance[next_row][next_col] == 0:
                # A wall gets a distance too, but the search does not go on from it.
                distance[next_row][next_col] = further
                if maze[next_row][next_col] == "0":
                    queue.append((next_row, next_col))
    return distance


n, m = map(int, input().split())
maze = [input() for _ in range(n)]
from_start = distances_from(maze, 0, 0)
from_goal = distances_from(maze, n - 1, m - 1)

# The two halves of a walk meet on one cell, which may be a wall. Both of them count it.
shortest = -1
for row in range(n):
    for col in range(m):
        if from_start[row][col] and from_goal[row][col]:
            length = from_start[row][col] + from_goal[row][col] - 1
            if shortest == -1 or length < shortest:
                shortest = length
print(shortest)
