from itertools import combinations

Cell = tuple[int, int]


def count_safe(lab: list[list[int]], walls: tuple[Cell, ...], viruses: list[Cell], safe: int) -> int:
    n, m = len(lab), len(lab[0])
    trial = [line.copy() for line in lab]
    for row, col in walls:
        trial[row][col] = 1

    stack = viruses.copy()
    while stack:
        row, col = stack.pop()
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < n and 0 <= c < m and trial[r][c] == 0:
                trial[r][c] = 2
                safe -= 1
                stack.append((r, c))
    return safe


n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
empty = [(row, col) for row in range(n) for col in range(m) if lab[row][col] == 0]
viruses = [(row, col) for row in range(n) for col in range(m) if lab[row][col] == 2]

most = 0
for walls in combinations(empty, 3):
    most = max(most, count_safe(lab, walls, viruses, len(empty) - 3))
print(most)
