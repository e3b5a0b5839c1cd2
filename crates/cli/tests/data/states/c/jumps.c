#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)

typedef int Layer[2][2];
enum state { RISING, FALLING };
Layer cube[2]; // +cube=CUBE(cube,2,2,2)
int time, link; // +time +link

int main() {
    enum state state = RISING; // +state
again:
    time++;
    rep(layer, 2) { // +layer
        cube[layer][time % 2][state] += time;
    }
    switch (time) {
    case 1:
        link++;
        int bonus = 5;
        link += bonus;
        break;
    case 2:
        state = FALLING;
    default:
        link *= 2;
    }
    if (time == 3) goto done;
    int half = link / 2;
    link -= half;
    goto again;
done:
    printf("%d\n", link);
}
