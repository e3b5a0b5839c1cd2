def solution(phone_book: list[str]) -> bool:
    numbers = set(phone_book)
    for number in phone_book:
        for length in range(1, len(number)):
            prefix = number[:length]
            if prefix in numbers:
                return False
    return True
