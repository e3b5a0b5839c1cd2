def solution(nums: list[int]) -> int:
    kinds = set()
    for kind in nums:
        kinds.add(kind)
    picks = len(nums) // 2
    return min(len(kinds), picks)
