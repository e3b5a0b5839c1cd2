// A learner's breadth-first search over an open square grid.

#include <stdio.h>
#include <string.h>

int distance[100][100], queue[10000], head, tail = 1;

int main(void) {
    int n, down[] = {1, 0, -1}, right[] = {0, 1, 0};
    if (scanf("%d", &n) != 1) return 1;
    memset(distance, -1, sizeof distance);
    distance[0][0] = 0;
    while (head < tail) {
        int row = queue[head] / n, col = queue[head] % n;
        head++;
        for (int way = 0; way < 3; way++) {
            int y = row + down[way], x = col + right[way];
            if (y >= 0 && y < n && x < n && distance[y][x] < 0) {
                distance[y][x] = distance[row][col] + 1;
                queue[tail++] = y * n + x;
            }
        }
    }
    printf("%d\n", distance[n - 1][n - 1]);
}
