# Each argument has a bit for every cell of the next row that is attacked from above: straight down,
# or along a diagonal, which moves one column over with each row. Lists are too slow for N = 14.
def count_ways(columns: int, leftward: int, rightward: int) -> int:
    if columns == whole_row:
        return 1
    ways = 0
    safe = whole_row & ~(columns | leftward | rightward)
    while safe:
        queen = safe & -safe  # The lowest bit that is set.
        safe -= queen
        ways += count_ways(columns | queen, (leftward | queen) << 1, (rightward | queen) >> 1)
    return ways


def count_with_first_queen(column: int) -> int:
    queen = 1 << column
    return count_ways(queen, queen << 1, queen >> 1)


n = int(input())
whole_row = (1 << n) - 1
# A first queen in the right half gives the mirror images of one in the left half.
total = 0
for column in range(n // 2):
    total += 2 * count_with_first_queen(column)
if n % 2 == 1:
    total += count_with_first_queen(n // 2)
print(total)
