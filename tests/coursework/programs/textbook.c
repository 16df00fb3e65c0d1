/* 迷宫: a ringed array, sizes as macros, and the ends as a call's arguments. */
#include <conio.h>
#include <stdio.h>
#define M 4
#define N 5

int maze[M + 2][N + 2] = {
    {1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 1, 0, 0, 1}, // {0, 0}
    {1, 0, 1, 0, 0, 1, 1},
    {1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1},
};

int go(int x, int y, int exit_x, int exit_y) {
    if (maze[x][y] != 0) return 0;
    maze[x][y] = 2;
    if ((x == exit_x && y == exit_y) || go(x, y + 1, exit_x, exit_y) || go(x + 1, y, exit_x, exit_y) ||
        go(x, y - 1, exit_x, exit_y) || go(x - 1, y, exit_x, exit_y)) {
        printf("(%d,%d) ", x, y);
        return 1;
    }
    return 0;
}

void main() {
    if (!go(M, 1, 1, N)) printf("老鼠被困住了\n");
    getch();
}
