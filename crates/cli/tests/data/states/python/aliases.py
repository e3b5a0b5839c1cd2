rows = [[0] * 3] * 2
rows[0][1] = 7
first = rows[0]
first.append(9)
copy = first[:]
copy[-1] = True
copy[0] = False
copy[1:3] = [5]
rows[1] = copy
copy += [2, 2]
rows[0] += [4]
del first[0]
a = b = [1]
a *= 2
a[0], b[1] = 3, 4
pair = (a, "x")
b.clear()
print(pair)
