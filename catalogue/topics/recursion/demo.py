scores = [4, 9, 2, 7]


def best(first: int, last: int) -> int:
    if first == last:
        return scores[first]
    middle = (first + last) // 2
    left = best(first, middle)
    right = best(middle + 1, last)
    return max(left, right)


print(best(0, len(scores) - 1))
