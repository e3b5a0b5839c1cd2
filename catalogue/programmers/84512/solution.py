def list_until(word: str, start: str, words: list[str]) -> bool:
    words.append(start)
    if start == word:
        return True
    if len(start) < 5:
        for vowel in "AEIOU":
            if list_until(word, start + vowel, words):
                return True
    return False


def solution(word: str) -> int:
    words: list[str] = []
    list_until(word, "", words)
    # The list begins with the empty word, which is not in the dictionary.
    return len(words) - 1
