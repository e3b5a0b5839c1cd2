STEPS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def is_open(park: list[str], row: int, column: int) -> bool:
    return 0 <= row < len(park) and 0 <= column < len(park[0]) and park[row][column] != "X"


def solution(park: list[str], routes: list[str]) -> list[int]:
    row = 0
    while "S" not in park[row]:
        row += 1
    column = park[row].index("S")

    for route in routes:
        direction, distance = route.split()
        down, right = STEPS[direction]
        next_row, next_column = row, column
        for _ in range(int(distance)):
            next_row, next_column = next_row + down, next_column + right
            if not is_open(park, next_row, next_column):
                break
        else:
            # Nothing was in the way, so the robot really moves.
            row, column = next_row, next_column
    return [row, column]
