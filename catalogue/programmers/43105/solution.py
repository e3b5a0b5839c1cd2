def solution(triangle: list[list[int]]) -> int:
    # The greatest sum from each position of the current row down to the bottom.
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        below = best
        best = []
        for j, number in enumerate(row):
            best.append(number + max(below[j], below[j + 1]))
    return best[0]
