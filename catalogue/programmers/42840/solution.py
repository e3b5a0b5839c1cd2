PATTERNS = [
    [1, 2, 3, 4, 5],
    [2, 1, 2, 3, 2, 4, 2, 5],
    [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
]


def solution(answers: list[int]) -> list[int]:
    scores = []
    for pattern in PATTERNS:
        score = 0
        for index, answer in enumerate(answers):
            if answer == pattern[index % len(pattern)]:
                score += 1
        scores.append(score)

    highest = max(scores)
    return [student for student, score in enumerate(scores, start=1) if score == highest]
