def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    answers = []
    for i, j, k in commands:
        part = array[i - 1 : j]
        part.sort()
        answers.append(part[k - 1])
    return answers
