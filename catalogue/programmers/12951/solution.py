def solution(s: str) -> str:
    letters = []
    # Pretending that a space came first makes the first character start a word.
    previous = " "
    for letter in s:
        if previous == " ":
            letters.append(letter.upper())
        else:
            letters.append(letter.lower())
        previous = letter
    return "".join(letters)
