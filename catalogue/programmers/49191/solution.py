def count_reached(graph: dict[int, list[int]], start: int) -> int:
    reached: set[int] = set()
    stack = [start]
    while stack:
        player = stack.pop()
        for other in graph.get(player, []):
            if other not in reached:
                reached.add(other)
                stack.append(other)
    return len(reached)


def solution(n: int, results: list[list[int]]) -> int:
    beat: dict[int, list[int]] = {}
    lost_to: dict[int, list[int]] = {}
    for winner, loser in results:
        beat.setdefault(winner, []).append(loser)
        lost_to.setdefault(loser, []).append(winner)

    certain = 0
    for player in range(1, n + 1):
        weaker = count_reached(beat, player)
        stronger = count_reached(lost_to, player)
        if weaker + stronger == n - 1:
            certain += 1
    return certain
