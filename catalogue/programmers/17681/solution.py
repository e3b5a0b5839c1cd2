def solution(n: int, arr1: list[int], arr2: list[int]) -> list[str]:
    rows = []
    for first, second in zip(arr1, arr2):
        walls = first | second
        digits = format(walls, "b").zfill(n)
        rows.append(digits.replace("1", "#").replace("0", " "))
    return rows
