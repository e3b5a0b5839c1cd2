pay = [0, 5, 8, 6, 2, 3, 7]

best = [0] * len(pay)
best[1] = pay[1]
for day in range(2, len(pay)):
    rest = best[day - 1]
    work = best[day - 2] + pay[day]
    best[day] = max(rest, work)
print(best[-1])
