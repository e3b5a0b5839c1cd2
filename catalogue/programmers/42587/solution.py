from collections import deque


def solution(priorities: list[int], location: int) -> int:
    queue = deque(range(len(priorities)))
    order: list[int] = []
    while queue:
        process = queue.popleft()
        highest = 0
        for other in queue:
            highest = max(highest, priorities[other])
        if highest > priorities[process]:
            queue.append(process)
        else:
            order.append(process)
    return order.index(location) + 1
