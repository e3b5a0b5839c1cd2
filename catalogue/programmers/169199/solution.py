from collections import deque


def solution(board: list[str]) -> int:
    rows, cols = len(board), len(board[0])

    def slide(row: int, col: int, down: int, right: int) -> tuple[int, int]:
        while 0 <= row + down < rows and 0 <= col + right < cols and board[row + down][col + right] != "D":
            row += down
            col += right
        return row, col

    moves = [[-1] * cols for _ in range(rows)]
    queue: deque[tuple[int, int]] = deque()
    for row in range(rows):
        if "R" in board[row]:
            col = board[row].index("R")
            moves[row][col] = 0
            queue.append((row, col))

    while queue:
        row, col = queue.popleft()
        if board[row][col] == "G":
            return moves[row][col]
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            stop_row, stop_col = slide(row, col, down, right)
            if moves[stop_row][stop_col] == -1:
                moves[stop_row][stop_col] = moves[row][col] + 1
                queue.append((stop_row, stop_col))
    return -1
