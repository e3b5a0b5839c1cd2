def solution(k: int, tangerine: list[int]) -> int:
    count_of: dict[int, int] = {}
    for size in tangerine:
        count_of[size] = count_of.get(size, 0) + 1
    counts = sorted(count_of.values(), reverse=True)

    packed = 0
    sizes = 0
    for count in counts:
        packed += count
        sizes += 1
        if packed >= k:
            break
    return sizes
