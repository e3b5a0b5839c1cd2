// Prints a C++ program's variables as JSON, for the copy that native_states.rs makes.
#include <bitset>
#include <cstdio>
#include <iterator>
#include <map>
#include <queue>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>

static const char *watch_comma;
#define PUT(...) std::fprintf(stderr, __VA_ARGS__)
#define BEGIN(line) PUT("{\"line\":%d,\"variables\":{", line), watch_comma = ""
#define NAME(name) PUT("%s\"" #name "\":", watch_comma), watch_comma = ","
#define END() PUT("}}\n")
// The first argument lets a program add an overload for a struct of its own.
#define SHOW(v) show(Watch(), v)
#define ITEMS(first, count) items(first, (first) + (count))
#define FIELD(before, record, name) PUT(before "\"" #name "\":"), SHOW((record).name)

struct Watch {};

inline void show(Watch, bool v) { PUT(v ? "true" : "false"); }
inline void show(Watch, char v) { PUT(v < ' ' ? "%d" : "\"%c\"", v); }
inline void show(Watch, int v) { PUT("%d", v); }
inline void show(Watch, long long v) { PUT("%lld", v); }
inline void show(Watch, double v) { PUT("%g", v); }
inline void show(Watch, const std::string &v) { PUT("\"%s\"", v.c_str()); }

template <class Iterator> void items(Iterator first, Iterator end) {
    PUT("[");
    for (Iterator at = first; at != end; ++at) PUT(at == first ? "%s" : ",%s", ""), SHOW(*at);
    PUT("]");
}

template <class T> auto show(Watch, const T &v) -> decltype(void(std::begin(v))) { items(std::begin(v), std::end(v)); }

template <class A, class B> void show(Watch, const std::pair<A, B> &v) {
    PUT("["), SHOW(v.first), PUT(","), SHOW(v.second), PUT("]");
}

template <class A, class B, class C> void show(Watch, const std::tuple<A, B, C> &v) {
    PUT("["), SHOW(std::get<0>(v)), PUT(","), SHOW(std::get<1>(v)), PUT(","), SHOW(std::get<2>(v)), PUT("]");
}

inline std::string key(const std::string &v) { return v; }
inline std::string key(int v) { return std::to_string(v); }

template <class Map> void entries(const Map &v) {
    PUT("{");
    for (auto at = v.begin(); at != v.end(); ++at) PUT(at == v.begin() ? "\"%s\":" : ",\"%s\":", key(at->first).c_str()), SHOW(at->second);
    PUT("}");
}
template <class K, class V> void show(Watch, const std::map<K, V> &v) { entries(v); }
template <class K, class V> void show(Watch, const std::unordered_map<K, V> &v) { entries(v); }

// Adaptors are emptied through their public methods.
template <class T> void show(Watch, std::queue<T> v) {
    std::deque<T> all;
    for (; !v.empty(); v.pop()) all.push_back(v.front());
    SHOW(all);
}

template <class T> void show(Watch, std::stack<T> v) {
    std::deque<T> all;
    for (; !v.empty(); v.pop()) all.push_front(v.top());
    SHOW(all);
}

template <class T, class Store, class Order> void show(Watch, std::priority_queue<T, Store, Order> v) {
    std::deque<T> all;
    for (; !v.empty(); v.pop()) all.push_back(v.top());
    PUT("{\"in any order\":"), SHOW(all), PUT("}");
}

template <std::size_t N> void show(Watch, const std::bitset<N> &v) {
    std::deque<bool> all;
    for (std::size_t bit = 0; bit < N; bit++) all.push_back(v[bit]);
    SHOW(all);
}
