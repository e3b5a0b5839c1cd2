from collections import deque


def is_one_step(word: str, other: str) -> bool:
    differences = 0
    for i in range(len(word)):
        if word[i] != other[i]:
            differences += 1
    return differences == 1


def solution(begin: str, target: str, words: list[str]) -> int:
    steps = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        for other in words:
            if other not in steps and is_one_step(word, other):
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps.get(target, 0)
