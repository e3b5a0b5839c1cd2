#include <array>
#include <bitset>
#include <cstdio>
#include <deque>
#include <list>
#include <stack>
#include <string>
#include <tuple>
using namespace std;

int main() {
    deque<int> ring = {1, 1, 2}; // +ring
    list<char> typed; // +typed
    stack<tuple<int, string, double>> history; // +history
    array<array<int, 2>, 2> matrix{}; // +matrix
    bitset<70> bits; // +bits
    deque<array<int, 2>> steps; // +steps
    string text = "a"; // +text
    for (int turn = 0; turn < 3; turn++) { // +turn
        ring.push_back(ring.front()), ring.pop_front();
        ring.push_front(turn);
        typed.insert(next(typed.begin(), turn / 2), 'x' + turn);
        history.emplace(turn, text, turn + 0.5);
        matrix[turn % 2].fill(turn + 1);
        bits[turn] = true;
        bits <<= 22;
        steps.push_back({turn, turn});
        text += "bc";
    }
    steps.pop_front();
    ring.pop_back();
    typed.reverse();
    get<1>(history.top()) = "top";
    history.pop();
    printf("%d\n", ring[0]);
}
