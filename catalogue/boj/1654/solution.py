k, n = map(int, input().split())
cables = [int(input()) for _ in range(k)]

best = 0
low, high = 1, max(cables)
while low <= high:
    length = (low + high) // 2
    pieces = 0
    for cable in cables:
        pieces += cable // length
    if pieces >= n:
        best = length
        low = length + 1
    else:
        high = length - 1

print(best)
