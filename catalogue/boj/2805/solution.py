def wood(trees: list[int], saw: int) -> int:
    total = 0
    for tree in trees:
        if tree > saw:
            total += tree - saw
    return total


n, m = map(int, input().split())
trees = list(map(int, input().split()))

best = 0
low, high = 0, max(trees)
while low <= high:
    saw = (low + high) // 2
    if wood(trees, saw) >= m:
        best = saw
        low = saw + 1
    else:
        high = saw - 1

print(best)
