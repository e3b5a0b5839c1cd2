from itertools import product


def solution(users: list[list[int]], emoticons: list[int]) -> list[int]:
    best = [0, 0]
    for discounts in product([10, 20, 30, 40], repeat=len(emoticons)):
        offers = []
        for discount, price in zip(discounts, emoticons):
            offers.append((discount, price * (100 - discount) // 100))
        subscribers = sales = 0
        for rate, limit in users:
            total = 0
            for discount, price in offers:
                if discount >= rate:
                    total += price
            if total >= limit:
                subscribers += 1
            else:
                sales += total
        # Lists compare by their first items, and by the second on a tie.
        best = max(best, [subscribers, sales])
    return best
