def count(numbers, target):
    ways = 0
    path = []
    def search(i, total):
        nonlocal ways
        if i == len(numbers):
            ways += total == target
            return total
        for sign in 1, -1:
            path.append(search(i + 1, total + sign * numbers[i]))
        return total
    search(0, 0)
    return ways
ways = "outer"
answer = count([1, 1], 0)
print(answer, ways)
