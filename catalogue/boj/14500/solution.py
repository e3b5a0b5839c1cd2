# Each shape is four (row, column) offsets from the top left of the rectangle around it.
SHAPES = (
    # I
    ((0, 0), (0, 1), (0, 2), (0, 3)),
    ((0, 0), (1, 0), (2, 0), (3, 0)),
    # O
    ((0, 0), (0, 1), (1, 0), (1, 1)),
    # L, and its mirror image
    ((0, 0), (1, 0), (2, 0), (2, 1)),
    ((0, 0), (0, 1), (0, 2), (1, 0)),
    ((0, 0), (0, 1), (1, 1), (2, 1)),
    ((0, 2), (1, 0), (1, 1), (1, 2)),
    ((0, 1), (1, 1), (2, 0), (2, 1)),
    ((0, 0), (1, 0), (1, 1), (1, 2)),
    ((0, 0), (0, 1), (1, 0), (2, 0)),
    ((0, 0), (0, 1), (0, 2), (1, 2)),
    # S, and its mirror image
    ((0, 1), (0, 2), (1, 0), (1, 1)),
    ((0, 0), (1, 0), (1, 1), (2, 1)),
    ((0, 0), (0, 1), (1, 1), (1, 2)),
    ((0, 1), (1, 0), (1, 1), (2, 0)),
    # T
    ((0, 0), (0, 1), (0, 2), (1, 1)),
    ((0, 1), (1, 0), (1, 1), (2, 1)),
    ((0, 1), (1, 0), (1, 1), (1, 2)),
    ((0, 0), (1, 0), (1, 1), (2, 0)),
)


def best_sum(paper: list[list[int]]) -> int:
    n, m = len(paper), len(paper[0])
    best = 0
    for shape in SHAPES:
        (r1, c1), (r2, c2), (r3, c3), (r4, c4) = shape
        for top in range(n - max(r1, r2, r3, r4)):
            row1, row2, row3, row4 = paper[top + r1], paper[top + r2], paper[top + r3], paper[top + r4]
            for left in range(m - max(c1, c2, c3, c4)):
                total = row1[left + c1] + row2[left + c2] + row3[left + c3] + row4[left + c4]
                best = max(best, total)
    return best


n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
print(best_sum(paper))
