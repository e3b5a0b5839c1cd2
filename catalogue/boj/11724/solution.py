import sys

n, m = map(int, sys.stdin.readline().split())
graph: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, sys.stdin.readline().split())
    graph[a].append(b)
    graph[b].append(a)

visited = [False] * (n + 1)
components = 0
for start in range(1, n + 1):
    if visited[start]:
        continue
    components += 1
    visited[start] = True
    stack = [start]
    while stack:
        vertex = stack.pop()
        for neighbour in graph[vertex]:
            if not visited[neighbour]:
                visited[neighbour] = True
                stack.append(neighbour)

print(components)
