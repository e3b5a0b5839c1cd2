import heapq


def solution(N: int, road: list[list[int]], K: int) -> int:
    neighbours: dict[int, list[tuple[int, int]]] = {village: [] for village in range(1, N + 1)}
    for a, b, length in road:
        neighbours[a].append((b, length))
        neighbours[b].append((a, length))

    least: dict[int, int] = {}
    heap = [(0, 1)]
    while heap:
        time, village = heapq.heappop(heap)
        if village in least:
            continue
        least[village] = time
        for other, length in neighbours[village]:
            heapq.heappush(heap, (time + length, other))

    served = 0
    for time in least.values():
        if time <= K:
            served += 1
    return served
