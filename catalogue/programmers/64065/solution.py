def solution(s: str) -> list[int]:
    counts: dict[int, int] = {}
    for text in s.replace("{", "").replace("}", "").split(","):
        number = int(text)
        counts[number] = counts.get(number, 0) + 1

    # The first number is in every set, and each later one is in one set fewer.
    answer = [0] * len(counts)
    for number, count in counts.items():
        answer[len(counts) - count] = number
    return answer
