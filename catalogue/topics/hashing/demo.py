cards = [3, 8, 7, 3, 5, 7]

seen: dict[int, int] = {}
pairs = 0
for card in cards:
    partner = 10 - card
    pairs += seen.get(partner, 0)
    seen[card] = seen.get(card, 0) + 1
print(pairs)
