def solution(citations: list[int]) -> int:
    ranked = sorted(citations, reverse=True)
    h_index = 0
    for place, count in enumerate(ranked, start=1):
        if count >= place:
            h_index = place
    return h_index
