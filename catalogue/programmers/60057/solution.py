def compress(s: str, width: int) -> str:
    compressed = ""
    count = 1
    for start in range(0, len(s), width):
        piece = s[start : start + width]
        # Past the end the slice is empty, so the last run is written out like any other.
        if piece == s[start + width : start + 2 * width]:
            count += 1
        else:
            if count > 1:
                compressed += str(count)
            compressed += piece
            count = 1
    return compressed


def solution(s: str) -> int:
    shortest = len(s)
    for width in range(1, len(s) // 2 + 1):
        shortest = min(shortest, len(compress(s, width)))
    return shortest
