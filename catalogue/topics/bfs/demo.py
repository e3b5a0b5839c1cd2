from collections import deque

graph = [[1, 2], [0, 3], [0, 4], [1, 4], [2, 3, 5], [4]]

distance = [-1] * len(graph)
distance[0] = 0
queue = deque([0])
while queue:
    node = queue.popleft()
    for neighbour in graph[node]:
        if distance[neighbour] == -1:
            distance[neighbour] = distance[node] + 1
            queue.append(neighbour)
print(distance)
