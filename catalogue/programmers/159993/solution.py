from collections import deque


def least_time(maps: list[str], start: str, goal: str) -> int:
    rows, cols = len(maps), len(maps[0])
    seconds = [[-1] * cols for _ in range(rows)]
    queue: deque[tuple[int, int]] = deque()
    for row in range(rows):
        if start in maps[row]:
            col = maps[row].index(start)
            seconds[row][col] = 0
            queue.append((row, col))

    while queue:
        row, col = queue.popleft()
        if maps[row][col] == goal:
            return seconds[row][col]
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and maps[r][c] != "X" and seconds[r][c] == -1:
                seconds[r][c] = seconds[row][col] + 1
                queue.append((r, c))
    return -1


def solution(maps: list[str]) -> int:
    to_lever = least_time(maps, "S", "L")
    to_exit = least_time(maps, "L", "E")
    if to_lever == -1 or to_exit == -1:
        return -1
    return to_lever + to_exit
