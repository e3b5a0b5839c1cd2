// Input: 3 110 011 001
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n; // +n
    vector<string> maze(n); // +maze
    for (string &row : maze) { // +row
        cin >> row;
    }
    vector<vector<bool>> seen(n, vector<bool>(n)); // +seen
    queue<pair<int, int>> waiting; // +waiting
    const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1}; // +down +right
    waiting.push({0, 0});
    seen[0][0] = true;
    while (!waiting.empty()) {
        auto [row, column] = waiting.front(); // +row +column
        waiting.pop();
        maze[row][column] = '*';
        for (int way = 0; way < 4; way++) { // +way
            int y = row + down[way], x = column + right[way]; // +y +x
            if (y >= 0 && y < n && x >= 0 && x < n && maze[y][x] == '1' && !seen[y][x]) {
                seen[y][x] = true;
                waiting.emplace(y, x);
            }
        }
    }
    cout << seen[n - 1][n - 1] << '\n';
}
