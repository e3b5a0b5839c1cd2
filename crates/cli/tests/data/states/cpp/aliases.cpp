#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

void add(vector<int> &shared, vector<int> copied, int &total) { // +shared +copied +total
    copied.push_back(100);
    shared.push_back(total);
    total += copied.size();
}

int main() {
    vector<vector<int>> rows(2, vector<int>(3)), others; // +rows +others
    int total = 1; // +total
    {
        vector<int> &row = rows[1]; // +row
        int &cell = rows[0][2]; // +cell
        iota(row.begin(), row.end(), 5);
        cell++;
        cell = 6;
        int *second = &rows[0][1]; // +second=ITEMS(second,2)
        *second = 4;
        add(row, row, total);
    }
    for (int more = 0; more < 3; more++) { // +more
        rows.push_back({more, -more});
    }
    sort(rows.begin(), rows.end());
    swap(rows, others);
    rows = others;
    rows.erase(rows.begin() + 1);
    reverse(rows[1].begin(), rows[1].end());
    others.insert(others.begin(), vector<int>(2, 9));
    swap(others[0], rows[2]);
    others.clear();
    printf("%d\n", total);
}
