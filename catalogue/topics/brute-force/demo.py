from itertools import combinations

prices = [9, 7, 6, 5, 2]
budget = 19

best = 0
for basket in combinations(prices, 3):
    total = sum(basket)
    if best < total <= budget:
        best = total
print(best)
