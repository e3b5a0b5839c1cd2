from heapq import heappop, heappush

graph = [[(1, 7), (2, 2)], [(3, 3)], [(1, 3), (3, 9)], []]
UNKNOWN = 99

distance = [UNKNOWN] * len(graph)
distance[0] = 0
heap = [(0, 0)]
while heap:
    minutes, town = heappop(heap)
    if minutes > distance[town]:
        continue
    for next_town, road in graph[town]:
        if minutes + road < distance[next_town]:
            distance[next_town] = minutes + road
            heappush(heap, (minutes + road, next_town))
print(distance)
