room = [list("..."), list("..#"), list("...")]
directions = [(-1, 0), (0, 1), (1, 0), (0, -1)]

row, col, facing = 2, 1, 0
room[row][col] = "o"
for command in "FRFLFFRF":
    if command == "R":
        facing = (facing + 1) % 4
    elif command == "L":
        facing = (facing + 3) % 4
    else:
        down, right = directions[facing]
        r, c = row + down, col + right
        if 0 <= r < 3 and 0 <= c < 3 and room[r][c] != "#":
            row, col = r, c
            room[row][col] = "o"
print(row, col)
