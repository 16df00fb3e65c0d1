// Strings in a class, with the ends as gaps in the outer wall.
#include <iostream>
#include <string>

struct Maze {
    std::string rows[6] = {"#######", "  #   #", "# # # #", "#   # #", "# ###  ", "#######"};

    bool go(int x, int y) {
        if (y < 0 || y > 6 || rows[x][y] != ' ') return false;
        rows[x][y] = '*';
        if ((x == 4 && y == 6) || go(x, y + 1) || go(x + 1, y) || go(x, y - 1) || go(x - 1, y)) return true;
        rows[x][y] = ' ';
        return false;
    }
};

void main() {
    Maze maze;
    if (maze.go(1, 0))
        for (auto row : maze.rows) std::cout << row << "\n";
    else
        std::cout << "Trapped!\n";
}
