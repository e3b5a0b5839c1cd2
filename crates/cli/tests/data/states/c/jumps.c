#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)

typedef int Layer[2][2];
enum state { RISING, FALLING };
Layer cube[2]; // +cube=CUBE(cube,2,2,2)
int time, index; // +time +index

int main() {
    enum state state = RISING; // +state
again:
    time++;
    rep(layer, 2) { // +layer
        cube[layer][time % 2][state] += time;
    }
    switch (time) {
    case 1:
        index++;
        int bonus = 5;
        index += bonus;
        break;
    case 2:
        state = FALLING;
    default:
        index *= 2;
    }
    if (time == 3) goto done;
    int half = index / 2;
    index -= half;
    goto again;
done:
    printf("%d\n", index);
}
