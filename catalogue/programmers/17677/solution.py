def count_pairs(text: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for i in range(len(text) - 1):
        pair = text[i : i + 2].lower()
        if pair.isalpha():
            counts[pair] = counts.get(pair, 0) + 1
    return counts


def solution(str1: str, str2: str) -> int:
    first = count_pairs(str1)
    second = count_pairs(str2)
    shared = 0
    for pair, count in first.items():
        shared += min(count, second.get(pair, 0))
    # Adding both sides counts the shared pairs twice.
    union = sum(first.values()) + sum(second.values()) - shared
    if union == 0:
        return 65536
    return shared * 65536 // union
