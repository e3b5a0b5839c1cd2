// Problem: programmers/43162
// Input: [4, [[1, 0, 1, 0], [0, 1, 0, 0], [1, 0, 1, 1], [0, 0, 1, 1]]]
#include <vector>
using namespace std;

vector<bool> reached; // +reached

void spread(int from, const vector<vector<int>> &links) { // +from +links
    reached[from] = true;
    for (int to = 0; to < (int)links.size(); to++) { // +to
        int is_new = links[from][to] && !reached[to]; // +is_new
        if (is_new) {
            spread(to, links);
        }
    }
}

int solution(int n, vector<vector<int>> computers) { // +n +computers
    int answer = 0; // +answer
    reached.assign(n, false);
    for (int start = 0; start < n; start++) { // +start
        answer += !reached[start];
        spread(start, computers);
    }
    return answer;
}

#ifdef WATCH
int main() { return solution(4, {{1, 0, 1, 0}, {0, 1, 0, 0}, {1, 0, 1, 1}, {0, 0, 1, 1}}) != 2; }
#endif
