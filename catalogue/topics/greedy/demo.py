holes = [7, 1, 12, 3, 9, 4]
length = 3

holes.sort()
tapes: list[int] = []
covered_to = -1
for hole in holes:
    if hole > covered_to:
        tapes.append(hole)
        covered_to = hole + length
print(len(tapes))
