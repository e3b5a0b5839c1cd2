// Input: 3 5 2 3 3 4 1 2
#include <stdio.h>
#include <string.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ll long long

int main(void) {
    int n, room;
    scanf("%d %d", &n, &room); // +n +room
    ll best[n + 1][room + 1];
    memset(best, 0, sizeof best); // +best=GRID(best,n+1,room+1)
    register int item;
    for (item = 1; item <= n; item++) {
        int weight, worth;
        scanf("%d%d", &weight, &worth); // +weight +worth +item
        for (int size = 0; size <= room; size++) { // +size
            best[item][size] = size < weight ? best[item - 1][size] : MAX(best[item - 1][size], best[item - 1][size - weight] + worth);
        }
    }
    printf("%lld\n", best[n][room]);
}
