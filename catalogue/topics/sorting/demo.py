minutes = [41, 8, 27, 55, 30, 14]

minutes.sort()
closest = minutes[-1] - minutes[0]
for i in range(1, len(minutes)):
    gap = minutes[i] - minutes[i - 1]
    closest = min(closest, gap)
print(closest)
