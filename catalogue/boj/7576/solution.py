from collections import deque


def days_to_ripen(box: list[list[int]], n: int, m: int) -> int:
    queue: deque[tuple[int, int]] = deque()
    for row in range(n):
        for col in range(m):
            if box[row][col] == 1:
                queue.append((row, col))

    while queue:
        row, col = queue.popleft()
        for next_row, next_col in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= next_row < n and 0 <= next_col < m and box[next_row][next_col] == 0:
                # The box doubles as a calendar: 1 is ripe at the start, 2 a day later, and so on.
                box[next_row][next_col] = box[row][col] + 1
                queue.append((next_row, next_col))

    days = 0
    for line in box:
        if 0 in line:
            return -1
        days = max(days, max(line) - 1)
    return days


m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
print(days_to_ripen(box, n, m))
