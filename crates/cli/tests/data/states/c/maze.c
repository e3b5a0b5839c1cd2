// Input: 3 3 110 011 001
#include <stdio.h>
#include <string.h>

char maze[3][4]; // +maze=GRID(maze,3,4)
int distance[3][3], queue[9], head, tail; // +distance=GRID(distance,3,3) +queue=ITEMS(queue,9) +head +tail
static const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1}; // +down=ITEMS(down,4)

int main(void) {
    int rows, columns;
    scanf("%d %d", &rows, &columns); // +rows +columns
    for (int row = 0; row < rows; row++) { // +row
        scanf("%s", maze[row]);
    }
    memset(distance, -1, sizeof distance);
    distance[0][0] = 0;
    queue[tail++] = 0;
    while (head < tail) {
        int cell = queue[head++]; // +cell
        for (int way = 0; way < 4; way++) { // +way
            int y = cell / columns + down[way], x = cell % columns + right[way]; // +y +x
            if (y >= 0 && y < rows && x >= 0 && x < columns && maze[y][x] == '1' && distance[y][x] < 0) {
                distance[y][x] = distance[cell / columns][cell % columns] + 1;
                queue[tail++] = y * columns + x;
            }
        }
    }
    printf("%d\n", distance[rows - 1][columns - 1]);
}
