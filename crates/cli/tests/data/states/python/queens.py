def place(row):
    global found
    if row == n:
        found += 1
        return
    for column in range(n):
        if all(column != c and abs(column - c) != row - r for r, c in enumerate(placed)):
            placed.append(column)
            place(row + 1)
            placed.pop()
n = 4
found = 0
placed = []
place(0)
print(found)
