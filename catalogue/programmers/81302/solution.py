SIZE = 5


def neighbours(row: int, col: int) -> list[tuple[int, int]]:
    around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return [(r, c) for r, c in around if 0 <= r < SIZE and 0 <= c < SIZE]


def has_someone_near(room: list[str], row: int, col: int) -> bool:
    for near_row, near_col in neighbours(row, col):
        if room[near_row][near_col] == "P":
            return True
        if room[near_row][near_col] == "O":
            for far_row, far_col in neighbours(near_row, near_col):
                if room[far_row][far_col] == "P" and (far_row, far_col) != (row, col):
                    return True
    return False


def keeps_distance(room: list[str]) -> bool:
    for row in range(SIZE):
        if "P" not in room[row]:
            continue
        for col in range(SIZE):
            if room[row][col] == "P" and has_someone_near(room, row, col):
                return False
    return True


def solution(places: list[list[str]]) -> list[int]:
    verdicts = []
    for room in places:
        verdicts.append(1 if keeps_distance(room) else 0)
    return verdicts
