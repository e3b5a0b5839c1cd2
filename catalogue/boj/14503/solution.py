DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n, m = map(int, input().split())
row, col, direction = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]

cleaned = 0
while True:
    if room[row][col] == DIRTY:
        room[row][col] = CLEAN
        cleaned += 1
    for _ in range(4):
        direction = (direction - 1) % 4
        down, right = STEPS[direction]
        if room[row + down][col + right] == DIRTY:
            row, col = row + down, col + right
            break
    else:
        # After four turns, the robot faces the way that it did before.
        row, col = row - down, col - right
        if room[row][col] == WALL:
            break

print(cleaned)
