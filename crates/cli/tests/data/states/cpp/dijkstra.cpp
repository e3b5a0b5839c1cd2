// Input: 5 0 1 7 0 2 1 2 1 2 1 3 1 2 3 9
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
#define X first
#define Y second
using namespace std;
typedef pair<int, int> pii;

vector<pii> roads[4]; // +roads
int best[4]; // +best

int main() {
    int count;
    scanf("%d", &count); // +count
    while (count--) {
        int from, to, cost;
        scanf("%d %d %d", &from, &to, &cost); // +from +to +cost
        roads[from].push_back({to, cost});
    }
    fill(best, best + 4, 1000);
    priority_queue<pii, vector<pii>, greater<pii>> heap; // +heap
    heap.push({best[0] = 0, 0});
    while (heap.size()) {
        pii top = heap.top(); // +top
        heap.pop();
        for (const auto &road : roads[top.Y]) { // +road
            if (top.X + road.Y < best[road.X]) {
                best[road.X] = top.X + road.Y;
                heap.push({best[road.X], road.X});
            }
        }
    }
    printf("%d\n", best[3]);
}
