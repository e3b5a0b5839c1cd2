import sys
from collections import deque

n, m = map(int, input().split())
followers: list[list[int]] = [[] for _ in range(n + 1)]
waits_for = [0] * (n + 1)
for _ in range(m):
    ahead, behind = map(int, sys.stdin.readline().split())
    followers[ahead].append(behind)
    waits_for[behind] += 1

queue: deque[int] = deque()
for student in range(1, n + 1):
    if waits_for[student] == 0:
        queue.append(student)

line = []
while queue:
    student = queue.popleft()
    line.append(student)
    for follower in followers[student]:
        waits_for[follower] -= 1
        if waits_for[follower] == 0:
            queue.append(follower)

print(*line)
