text = "가\t\"나\"\\"
stack = []
for letter in text:
    if stack and stack[-1] == '"':
        stack.pop()
    elif letter != "\t":
        stack.append(letter)
big = 2 ** 53
big += 1
ratio = 7 / 2
best = float("inf")
nothing = None
while (size := len(stack)) > 1:
    text = stack.pop() + text
print(text)
