#include <stdbool.h>
#include <stdio.h>

bool taken[3][8]; // +taken=GRID(taken,3,8)
int found; // +found

void place(int row, int columns[]) { // +row +columns=ITEMS(columns,4)
    static int calls; // +calls
    calls++;
    found += row == 4;
    for (int column = 0; column < 4 && row < 4; column++) { // +column
        bool is_free = !taken[0][column] && !taken[1][row + column] && !taken[2][row - column + 3]; // +is_free
        if (is_free) {
            columns[row] = column;
            taken[0][column] = taken[1][row + column] = taken[2][row - column + 3] = true;
            place(row + 1, columns);
            taken[0][column] = taken[1][row + column] = taken[2][row - column + 3] = false;
        }
    }
}

int main(void) {
    int columns[4] = {0}; // +columns=ITEMS(columns,4)
    place(0, columns);
    printf("%d\n", found);
}
