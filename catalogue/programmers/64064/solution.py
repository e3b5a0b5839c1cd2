def matches(pattern: str, user: str) -> bool:
    if len(pattern) != len(user):
        return False
    for index, shown in enumerate(pattern):
        if shown not in ("*", user[index]):
            return False
    return True


def solution(user_id: list[str], banned_id: list[str]) -> int:
    candidates = [[user for user in user_id if matches(pattern, user)] for pattern in banned_id]
    found: set[frozenset[str]] = set()

    def choose(chosen: list[str]) -> None:
        if len(chosen) == len(banned_id):
            found.add(frozenset(chosen))
            return
        for user in candidates[len(chosen)]:
            if user not in chosen:
                choose(chosen + [user])

    choose([])
    return len(found)
