def solution(topping: list[int]) -> int:
    right: dict[int, int] = {}
    for kind in topping:
        right[kind] = right.get(kind, 0) + 1

    left: set[int] = set()
    fair_cuts = 0
    for kind in topping:
        left.add(kind)
        right[kind] -= 1
        # Without this, len(right) would still count a kind that has run out.
        if right[kind] == 0:
            del right[kind]
        if len(left) == len(right):
            fair_cuts += 1
    return fair_cuts
