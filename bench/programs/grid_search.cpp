// A learner's breadth-first search over an open square grid.

#include <iostream>
#include <queue>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> distance(n, std::vector<int>(n, -1));
    int down[] = {1, 0, -1}, right[] = {0, 1, 0};
    distance[0][0] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.push({0, 0});
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (int way = 0; way < 3; way++) {
            int y = row + down[way], x = col + right[way];
            if (y >= 0 && y < n && x < n && distance[y][x] < 0) {
                distance[y][x] = distance[row][col] + 1;
                queue.push({y, x});
            }
        }
    }
    std::cout << distance[n - 1][n - 1] << '\n';
}
