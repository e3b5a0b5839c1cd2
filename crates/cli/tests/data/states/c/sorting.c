#include <stdio.h>
#include <stdlib.h>

int numbers[6] = {5, 2, 9, 1, 5, 0}; // +numbers=ITEMS(numbers,6)

void swap(int *one, int *other) {
    int kept = *one; // +kept
    *one = *other;
    *other = kept;
}

void quick(int *part, int count) { // +count +part=ITEMS(part,numbers+6-part)
    if (count < 2) return;
    int smaller = 0; // +smaller
    for (int at = 1; at < count; at++) { // +at
        if (part[at] < part[0]) {
            swap(part + ++smaller, part + at);
        }
    }
    swap(part, part + smaller);
    quick(part, smaller);
    if (count - smaller > 1) quick(part + smaller + 1, count - smaller - 1);
}

int falling(const void *one, const void *other) { return *(const int *)other - *(const int *)one; }

int main(void) {
    quick(numbers, 6);
    qsort(numbers, 6, sizeof numbers[0], falling);
    int low = 1, high = 2; // +low +high
    swap(&low, &high);
    printf("%d\n", numbers[low]);
}
