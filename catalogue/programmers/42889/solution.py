def solution(N: int, stages: list[int]) -> list[int]:
    stuck = [0] * (N + 2)
    for stage in stages:
        stuck[stage] += 1

    reached = len(stages)
    rates: dict[int, float] = {}
    for stage in range(1, N + 1):
        rates[stage] = stuck[stage] / reached if reached > 0 else 0
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: (-rates[stage], stage))
