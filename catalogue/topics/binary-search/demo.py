numbers = [2, 5, 8, 12, 16, 23, 38, 56, 72, 91]
wanted = 20

low, high = 0, len(numbers)
while low < high:
    middle = (low + high) // 2
    if numbers[middle] >= wanted:
        high = middle
    else:
        low = middle + 1
print(low)
