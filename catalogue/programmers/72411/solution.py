from itertools import combinations


def solution(orders: list[str], course: list[int]) -> list[str]:
    menus = []
    for size in course:
        counts: dict[str, int] = {}
        for order in orders:
            # Sorted, so that the same dishes always make the same key.
            for dishes in combinations(sorted(order), size):
                menu = "".join(dishes)
                counts[menu] = counts.get(menu, 0) + 1
        highest = max(counts.values(), default=0)
        for menu, count in counts.items():
            if count == highest and count >= 2:
                menus.append(menu)
    return sorted(menus)
