def to_days(date: str) -> int:
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today: str, terms: list[str], privacies: list[str]) -> list[int]:
    months = {}
    for term in terms:
        letter, count = term.split()
        months[letter] = int(count)

    now = to_days(today)
    expired = []
    for number, record in enumerate(privacies, start=1):
        date, letter = record.split()
        expires = to_days(date) + months[letter] * 28
        if expires <= now:
            expired.append(number)
    return expired
