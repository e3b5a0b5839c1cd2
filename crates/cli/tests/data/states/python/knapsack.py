items = [(2, 3), (3, 4), (1, 1)]
limit = 4
dp = [[0] * (limit + 1) for _ in range(len(items) + 1)]
for i, (weight, value) in enumerate(items, 1):
    for w in range(limit + 1):
        if w < weight:
            dp[i][w] = dp[i - 1][w]
        else:
            dp[i][w] = max(dp[i - 1][w], dp[i - 1][w - weight] + value)
print(dp[-1][-1])
