CLOSER_OF = {"(": ")", "[": "]", "{": "}"}


def is_balanced(text: str) -> bool:
    awaited: list[str] = []
    for bracket in text:
        if bracket in CLOSER_OF:
            awaited.append(CLOSER_OF[bracket])
        elif not awaited or awaited.pop() != bracket:
            return False
    return not awaited


def solution(s: str) -> int:
    balanced = 0
    for x in range(len(s)):
        if is_balanced(s[x:] + s[:x]):
            balanced += 1
    return balanced
