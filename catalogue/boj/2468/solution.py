n = int(input())
height = [list(map(int, input().split())) for _ in range(n)]


def erase_area(dry: list[list[bool]], start_row: int, start_col: int) -> None:
    dry[start_row][start_col] = False
    stack = [(start_row, start_col)]
    while stack:
        row, col = stack.pop()
        for next_row, next_col in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= next_row < n and 0 <= next_col < n and dry[next_row][next_col]:
                dry[next_row][next_col] = False
                stack.append((next_row, next_col))


def count_areas(level: int) -> int:
    dry = [[cell > level for cell in line] for line in height]
    areas = 0
    for row in range(n):
        for col in range(n):
            if dry[row][col]:
                erase_area(dry, row, col)
                areas += 1
    return areas


# The areas change only when the water reaches some cell's height. Level 0 floods nothing.
levels = {0}
for line in height:
    levels.update(line)

most = 0
for level in sorted(levels):
    most = max(most, count_areas(level))
print(most)
