def pattern(size: int) -> list[str]:
    if size == 1:
        return ["*"]
    third = size // 3
    smaller = pattern(third)
    outer = []
    middle = []
    for line in smaller:
        outer.append(line + line + line)
        middle.append(line + " " * third + line)
    return outer + middle + outer


print("\n".join(pattern(int(input()))))
