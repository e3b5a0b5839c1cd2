def sort_key(name: str) -> tuple[str, int]:
    start = 0
    while not name[start].isdigit():
        start += 1
    end = start
    while end < len(name) and name[end].isdigit():
        end += 1
    return name[:start].lower(), int(name[start:end])


def solution(files: list[str]) -> list[str]:
    keys = {}
    for name in files:
        keys[name] = sort_key(name)
    # Python's sort is stable: names with equal keys keep their order.
    return sorted(files, key=lambda name: keys[name])
