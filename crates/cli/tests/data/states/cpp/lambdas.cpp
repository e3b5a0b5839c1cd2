#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

template <class T> T largest(const vector<T> &items) { // +items
    T best = items[0]; // +best
    for (T item : items) { // +item
        best = max(best, item);
    }
    return best;
}

int main() {
    vector<int> picked, sums; // +picked +sums
    bool used[3] = {}; // +used
    auto choose = [&](auto &self, int sum) -> void { // +sum
        sums.push_back(sum);
        for (int next = 0; next < 3 && picked.size() < 2; next++) { // +next
            if (!used[next]) {
                used[next] = true, picked.push_back(next);
                self(self, 3 * sum + next);
                used[next] = false, picked.pop_back();
            }
        }
    };
    choose(choose, 0);
    sort(sums.begin(), sums.end(), [](int one, int other) { return one > other; });
    sums.erase(unique(sums.begin(), sums.end()), sums.end());
    for_each(sums.begin(), sums.end(), [&](int &sum) { // +sum
        sum += 1;
    });
    printf("%d %c\n", largest(sums), largest(vector<char>{'a', 'q'}));
}
