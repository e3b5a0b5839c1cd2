#include <algorithm>
#include <cstdio>
#include <vector>

struct Ends {
    int from, to;
};

struct Edge : Ends {
    int cost;
    bool operator<(const Edge &other) const { return cost < other.cost; }
};

class Groups {
  public:
    explicit Groups(int count);
    int find(int member);
    std::vector<int> parent;
    int finds = 0;
};

#ifdef WATCH
void show(Watch, const Edge &v) { FIELD("{", v, from), FIELD(",", v, to), FIELD(",", v, cost), PUT("}"); }
void show(Watch, const Groups &v) { FIELD("{", v, parent), FIELD(",", v, finds), PUT("}"); }
#endif

Groups::Groups(int count) : parent(count) { // +this=SHOW(*this) +count
    while (count--) {
        parent[count] = count;
    }
}

int Groups::find(int member) { // +this=SHOW(*this) +member
    finds++;
    if (parent[member] != member) {
        parent[member] = find(parent[member]);
    }
    return parent[member];
}

int main() {
    std::vector<Edge> edges = {{{0, 1}, 5}, {{1, 2}, 1}, {{0, 2}, 2}, {{2, 3}, 9}}; // +edges
    std::sort(edges.begin(), edges.end());
    Groups groups(4); // +groups
    long long total = 0; // +total
    for (Edge &edge : edges) { // +edge
        int one = groups.find(edge.from), other = groups.find(edge.to); // +one +other
        groups.parent[one] = other;
        edge.cost *= one != other;
        total += edge.cost;
    }
    std::printf("%lld\n", total);
}
