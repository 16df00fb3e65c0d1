// A student's breadth-first solver, which prompts, echoes the maze and prints from the exit back.
#include <iostream>
#include <queue>
#include <vector>

int main() {
    int rows, cols;
    std::cout << "Enter rows and columns: ";
    std::cin >> rows >> cols;
    std::vector<int> wall(rows * cols), parent(rows * cols, -1);
    std::cout << "\nThe maze:\n";
    for (int cell = 0; cell < rows * cols; cell++) {
        std::cin >> wall[cell];
        std::cout << wall[cell] << (cell % cols == cols - 1 ? "\n" : " ");
    }

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    std::queue<int> waiting;
    waiting.push(0);
    parent[0] = 0;
    for (; !waiting.empty(); waiting.pop()) {
        for (int way = 0; way < 4; way++) {
            int row = waiting.front() / cols + down[way], col = waiting.front() % cols + right[way];
            int next = row * cols + col;
            if (row < 0 || row >= rows || col < 0 || col >= cols || wall[next] || parent[next] >= 0) continue;
            parent[next] = waiting.front();
            waiting.push(next);
        }
    }

#ifndef FORGET_NO_ROUTE
    if (parent.back() < 0) {
        std::cout << "-1\n";
        return 0;
    }
#endif
    std::cout << "Path:\n";
    for (int cell = rows * cols - 1; cell != 0; cell = parent.at(cell))
        std::cout << "(" << cell / cols + 1 << "," << cell % cols + 1 << ") <- ";
    std::cout << "(1,1)\n";
}
