def solution(new_id: str) -> str:
    name = ""
    for letter in new_id.lower():
        if letter.isalnum() or letter in "-_.":
            name += letter
    while ".." in name:
        name = name.replace("..", ".")
    name = name.strip(".")
    if not name:
        name = "a"
    name = name[:15].rstrip(".")
    while len(name) < 3:
        name += name[-1]
    return name
