from collections import deque

start, goal = map(int, input().split())
# Stepping back before doubling beats overshooting by two or more.
last_point = max(start, goal) + 1
seconds = [-1] * (last_point + 1)
seconds[start] = 0
queue = deque([start])
while seconds[goal] == -1:
    point = queue.popleft()
    for next_point in point - 1, point + 1, point * 2:
        if 0 <= next_point <= last_point and seconds[next_point] == -1:
            seconds[next_point] = seconds[point] + 1
            queue.append(next_point)

print(seconds[goal])
