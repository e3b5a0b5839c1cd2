def solution(n: int, costs: list[list[int]]) -> int:
    parent = list(range(n))

    def find(island: int) -> int:
        if parent[island] != island:
            parent[island] = find(parent[island])
        return parent[island]

    bridges = sorted(costs, key=lambda bridge: bridge[2])
    total = 0
    for one, other, cost in bridges:
        if find(one) != find(other):
            parent[find(one)] = find(other)
            total += cost
    return total
