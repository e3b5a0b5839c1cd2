import sys


def erase_patch(field: list[list[int]], start_row: int, start_col: int) -> None:
    n, m = len(field), len(field[0])
    field[start_row][start_col] = 0
    stack = [(start_row, start_col)]
    while stack:
        row, col = stack.pop()
        for next_row, next_col in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= next_row < n and 0 <= next_col < m and field[next_row][next_col] == 1:
                field[next_row][next_col] = 0
                stack.append((next_row, next_col))


for _ in range(int(sys.stdin.readline())):
    m, n, k = map(int, sys.stdin.readline().split())
    field = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, sys.stdin.readline().split())
        field[y][x] = 1

    patches = 0
    for row in range(n):
        for col in range(m):
            if field[row][col] == 1:
                erase_patch(field, row, col)
                patches += 1
    print(patches)
