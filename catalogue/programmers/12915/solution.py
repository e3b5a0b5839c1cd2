def solution(strings: list[str], n: int) -> list[str]:
    keyed = []
    for word in strings:
        keyed.append((word[n], word))
    # Pairs compare by the letter first, and by the whole word only on a tie.
    keyed.sort()

    answer = []
    for _, word in keyed:
        answer.append(word)
    return answer
