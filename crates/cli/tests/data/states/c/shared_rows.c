#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    int *row = calloc(3, sizeof(int)); // +row=ITEMS(row,3)
    int **grid = (int **)malloc(3 * sizeof(int *));
    grid[0] = grid[1] = row;
    grid[2] = calloc(3, sizeof(int)); // +grid=GRID(grid,3,3)
    grid[0][1] = 4;
    int *middle = grid[2] + 1; // +middle=ITEMS(middle,2)
    *middle = 8;
    memcpy(row, grid[2], 3 * sizeof(int));
    middle[1]--;
    int count = 0, *grown = NULL; // +count
    while (count < 4) {
        grown = realloc(grown, (count + 1) * sizeof *grown);
        count++;
        grown[count - 1] = count * count; // +grown=ITEMS(grown,count)
    }
    printf("%d\n", grown[3]);
}
