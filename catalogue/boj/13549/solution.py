from collections import deque


def fewest_seconds(start: int, goal: int) -> int:
    # Stepping back before a jump beats overshooting by two or more.
    last_point = max(start, goal) + 1
    # No way is slower than walking the whole line.
    never = last_point + 1
    seconds = [never] * (last_point + 1)
    seconds[start] = 0
    queue = deque([start])
    while queue[0] != goal:
        point = queue.popleft()
        for next_point, cost in (point * 2, 0), (point - 1, 1), (point + 1, 1):
            if 0 <= next_point <= last_point and seconds[point] + cost < seconds[next_point]:
                seconds[next_point] = seconds[point] + cost
                # A free move goes to the front, which keeps the queue in order of time.
                if cost == 0:
                    queue.appendleft(next_point)
                else:
                    queue.append(next_point)
    return seconds[goal]


start, goal = map(int, input().split())
print(fewest_seconds(start, goal))
