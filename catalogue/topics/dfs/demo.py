graph = [[1, 2], [0, 3], [0, 4], [1, 4], [2, 3, 5], [4]]
visited = [False] * len(graph)
order: list[int] = []


def dfs(node: int) -> None:
    visited[node] = True
    order.append(node)
    for neighbour in graph[node]:
        if not visited[neighbour]:
            dfs(neighbour)


dfs(0)
print(order)
