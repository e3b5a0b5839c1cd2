from itertools import permutations
from math import isqrt


def is_prime(number: int) -> bool:
    if number < 2:
        return False
    for divisor in range(2, isqrt(number) + 1):
        if number % divisor == 0:
            return False
    return True


def solution(numbers: str) -> int:
    made = set()
    for length in range(1, len(numbers) + 1):
        for cards in permutations(numbers, length):
            made.add(int("".join(cards)))
    primes = 0
    for number in made:
        if is_prime(number):
            primes += 1
    return primes
