def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]
def union(a, b):
    parent[find(a)] = find(b)
parent = list(range(5))
for a, b in (0, 1), (1, 2), (3, 4), (0, 4):
    union(a, b)
else:
    roots = {find(x) for x in range(1)}
print(roots)
