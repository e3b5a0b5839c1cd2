people = 6
friendships = [(0, 2), (3, 5), (2, 4)]

graph: list[list[int]] = [[] for _ in range(people)]
for a, b in friendships:
    graph[a].append(b)
    graph[b].append(a)

group = [0] * people
groups = 0
for start in range(people):
    if group[start] == 0:
        groups += 1
        group[start] = groups
        stack = [start]
        while stack:
            person = stack.pop()
            for friend in graph[person]:
                if group[friend] == 0:
                    group[friend] = groups
                    stack.append(friend)
print(groups)
