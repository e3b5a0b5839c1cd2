def solution(n: int, info: list[int]) -> list[int]:
    plan = [0] * 11
    best = [-1]
    widest = 0

    def shoot(first: int, arrows: int, margin: int) -> None:
        nonlocal best, widest
        # Ties go to the plan with the most arrows in the 0 ring, so all spare arrows land there.
        plan[10] = arrows
        if margin > 0 and (margin, plan[::-1]) > (widest, best[::-1]):
            best, widest = plan.copy(), margin
        if arrows == 0:
            return
        for ring in range(first, 10):
            needed = info[ring] + 1
            if needed <= arrows:
                # A ring taken from the rival counts twice: they lose its points and we gain them.
                gain = 2 * (10 - ring) if info[ring] > 0 else 10 - ring
                plan[ring] = needed
                shoot(ring + 1, arrows - needed, margin + gain)
                plan[ring] = 0

    rival_score = 0
    for ring in range(10):
        if info[ring] > 0:
            rival_score += 10 - ring
    shoot(0, n, -rival_score)
    return best
