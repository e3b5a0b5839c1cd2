// Problem: programmers/43165
// Input: [[1, 2, 1], 2]
#include <stddef.h>

int count(int numbers[], int left, int target) { // +left +target +numbers=ITEMS(numbers,3)
    int ways = left == 0 && target == 0; // +ways
    if (left > 0) {
        ways += count(numbers, left - 1, target - numbers[left - 1]);
        ways += count(numbers, left - 1, target + numbers[left - 1]);
    }
    return ways;
}

int solution(int numbers[], size_t numbers_len, int target) { // +numbers=ITEMS(numbers,numbers_len) +numbers_len +target
    numbers[0] = -numbers[0];
    int answer = count(numbers, numbers_len, target); // +answer
    return answer;
}

#ifdef WATCH
int main(void) { return solution((int[]){1, 2, 1}, 3, 2) != 2; }
#endif
