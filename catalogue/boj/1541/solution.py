pieces = input().split("-")
sums = []
for piece in pieces:
    total = 0
    for number in piece.split("+"):
        total += int(number)
    sums.append(total)

answer = sums[0]
for total in sums[1:]:
    answer -= total
print(answer)
