weights = [2, 3, 4, 5]
chosen: list[int] = []


def choose(start: int, left: int) -> None:
    if left == 0:
        print(chosen)
        return
    for i in range(start, len(weights)):
        if weights[i] > left:
            break
        chosen.append(weights[i])
        choose(i + 1, left - weights[i])
        chosen.pop()


choose(0, 7)
