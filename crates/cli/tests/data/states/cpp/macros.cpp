// Input: 3 4 0 6
#include <cstring>
#include <iostream>
#define int long long
#define rep(i, from, to) for (int i = from; i < (to); i++)
#define BUMP memo[0][0][0]++
using namespace std;

int memo[2][2][2]; // +memo

signed main() {
    int n;
    cin >> n; // +n
    int a[n], sums[2][n];
    rep(i, 0, n) cin >> a[i];
    memset(sums, 0, sizeof(sums)); // +a=ITEMS(a,n) +sums=PUT("["),ITEMS(sums[0],n),PUT(","),ITEMS(sums[1],n),PUT("]")
    memset(memo, -1, sizeof memo);
    rep(side, 0, 2) { // +side
        rep(i, 1, n) { // +i
            sums[side][i] = sums[side][i - 1] + a[side ? n - i : i];
            BUMP;
        }
    }
    switch (n) {
    case 3:
        int doubled;
        doubled = 2 * n;
        memo[1][1][1] = doubled;
        break;
    default:
        n = 0;
    }
    cout << sums[1][n - 1] << '\n';
}
