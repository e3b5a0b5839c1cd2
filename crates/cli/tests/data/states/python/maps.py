from collections import Counter, defaultdict
graph = defaultdict(list)
for a, b in (1, 2), (1, 3), (3, 2):
    graph[a].append(b)
if graph[9]:
    print("never")
counts = Counter("hello")
counts["z"] += 2
del counts["l"]
counts.update("he")
seen = set()
for word in "b", "a", "b", "c":
    seen.add(word)
seen.discard("a")
seen |= {"q"}
cost = {(0, 1): 5}
cost[1, 1] = cost.pop((0, 1)) + 1
cost.setdefault((2, 2), []).append(3)
print(len(seen))
