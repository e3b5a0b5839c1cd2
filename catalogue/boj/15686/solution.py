from itertools import combinations

Cell = tuple[int, int]
FAR = 10**9


def total_distance(houses: list[Cell], kept: tuple[Cell, ...]) -> int:
    total = 0
    for row, col in houses:
        nearest = FAR
        for shop_row, shop_col in kept:
            nearest = min(nearest, abs(row - shop_row) + abs(col - shop_col))
        total += nearest
    return total


n, m = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
houses = [(row, col) for row in range(n) for col in range(n) if city[row][col] == 1]
shops = [(row, col) for row in range(n) for col in range(n) if city[row][col] == 2]

least = FAR
for kept in combinations(shops, m):
    least = min(least, total_distance(houses, kept))
print(least)
