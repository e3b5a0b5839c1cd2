def contains(numbers: list[int], wanted: int) -> bool:
    low, high = 0, len(numbers) - 1
    while low <= high:
        middle = (low + high) // 2
        if numbers[middle] == wanted:
            return True
        if numbers[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    return False


input()
numbers = sorted(map(int, input().split()))
input()
answers = []
for wanted in map(int, input().split()):
    answers.append("1" if contains(numbers, wanted) else "0")
print("\n".join(answers))
