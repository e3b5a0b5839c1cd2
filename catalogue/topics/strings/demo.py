text = "a12bc7d305"

numbers: list[int] = []
digits = ""
for letter in text:
    if letter.isdigit():
        digits += letter
    elif digits:
        numbers.append(int(digits))
        digits = ""
if digits:
    numbers.append(int(digits))
print(numbers)
