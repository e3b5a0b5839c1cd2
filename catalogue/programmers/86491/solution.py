def solution(sizes: list[list[int]]) -> int:
    width = height = 0
    for card in sizes:
        long_side, short_side = max(card), min(card)
        width = max(width, long_side)
        height = max(height, short_side)
    return width * height
