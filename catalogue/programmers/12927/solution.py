import heapq


def solution(n: int, works: list[int]) -> int:
    if sum(works) <= n:
        return 0

    # heapq gives the smallest item, so the largest job is stored as the most negative.
    heap = [-work for work in works]
    heapq.heapify(heap)
    for _ in range(n):
        largest = -heap[0]
        heapq.heapreplace(heap, -(largest - 1))

    fatigue = 0
    for work in heap:
        fatigue += work * work
    return fatigue
