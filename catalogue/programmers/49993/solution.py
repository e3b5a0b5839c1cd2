def solution(skill: str, skill_trees: list[str]) -> int:
    possible = 0
    for plan in skill_trees:
        ordered = ""
        for letter in plan:
            if letter in skill:
                ordered += letter
        if skill.startswith(ordered):
            possible += 1
    return possible
