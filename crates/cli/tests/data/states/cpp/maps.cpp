// Input: to be or not to be
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

int main() {
    map<string, int> counts; // +counts
    unordered_map<int, vector<string>> by_length; // +by_length
    multiset<char> initials; // +initials
    unordered_set<string> distinct; // +distinct
    string word; // +word
    while (cin >> word) {
        counts[word]++;
        by_length[word.size()].push_back(word);
        initials.insert(word[0]);
        distinct.insert(word);
    }
    int missing = counts["is"]; // +missing
    for (auto &[text, count] : counts) { // +text +count
        count *= 10;
    }
    counts.erase("not");
    initials.erase('t');
    map<int, set<int>> nested; // +nested
    nested[2] = {3, 1};
    nested[1].insert(5);
    nested.erase(2);
    nested[7];
    cout << missing << '\n';
}
