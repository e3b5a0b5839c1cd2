def solution(board: list[list[int]], moves: list[int]) -> int:
    # Each column is read from the bottom up, so that pop() takes its top doll.
    columns: list[list[int]] = [[] for _ in board]
    for row in reversed(board):
        for column, doll in enumerate(row):
            if doll != 0:
                columns[column].append(doll)

    basket: list[int] = []
    vanished = 0
    for move in moves:
        dolls = columns[move - 1]
        if not dolls:
            continue
        doll = dolls.pop()
        if basket and basket[-1] == doll:
            basket.pop()
            vanished += 2
        else:
            basket.append(doll)
    return vanished
