import heapq


def fares_from(start: int, roads: dict[int, list[tuple[int, int]]]) -> dict[int, int]:
    least: dict[int, int] = {}
    heap = [(0, start)]
    while heap:
        paid, place = heapq.heappop(heap)
        if place in least:
            continue
        least[place] = paid
        for other, fare in roads[place]:
            if other not in least:
                heapq.heappush(heap, (paid + fare, other))
    return least


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    roads: dict[int, list[tuple[int, int]]] = {place: [] for place in range(1, n + 1)}
    for c, d, fare in fares:
        roads[c].append((d, fare))
        roads[d].append((c, fare))

    # Roads cost the same both ways, so the fare from a place to `a` is the fare from `a` to it.
    shared = fares_from(s, roads)
    to_a = fares_from(a, roads)
    to_b = fares_from(b, roads)

    cheapest = to_a[s] + to_b[s]
    for parting in shared:
        total = shared[parting] + to_a[parting] + to_b[parting]
        cheapest = min(cheapest, total)
    return cheapest
