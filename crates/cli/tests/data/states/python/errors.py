def take(items):
    items.append(0)
    return 1 // items[-1]
items = [3]
total = 0
for turn in range(3):
    try:
        total += take(items)
    except ZeroDivisionError:
        items[0] -= 1
    if turn == 1:
        break
print(total)
