// The hooks of a traced C++ program. Values are shown by their shape, so no library header is needed.
#include "puri_log.h"

namespace puri_trace {

// Overloads of `show` are tried from the highest rank down.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<6>;
using Size = decltype(sizeof 0);

static int nesting, fields;
// Arrays are shown only among a call's arguments.
static bool shows_arrays;

// The arrays that were last passed by name.
static struct {
    const volatile void *at;
    Size bytes;
} arrays[61];

inline void show(bool v, Best) { puri_text(v ? "true" : "false"); }
inline void show(char v, Best) { puri_character(v); }
inline void show(signed char v, Best) { puri_signed(v); }
inline void show(short v, Best) { puri_signed(v); }
inline void show(int v, Best) { puri_signed(v); }
inline void show(long v, Best) { puri_signed(v); }
inline void show(long long v, Best) { puri_signed(v); }
inline void show(unsigned char v, Best) { puri_unsigned(v); }
inline void show(unsigned short v, Best) { puri_unsigned(v); }
inline void show(unsigned v, Best) { puri_unsigned(v); }
inline void show(unsigned long v, Best) { puri_unsigned(v); }
inline void show(unsigned long long v, Best) { puri_unsigned(v); }
inline void show(float v, Best) { puri_real(v); }
inline void show(double v, Best) { puri_real(v); }
inline void show(long double v, Best) { puri_real(static_cast<double>(v)); }

inline void unknown() { puri_text("\xE2\x80\xA6"); }

template <class T> void shape(const T &, Rank<0>) { unknown(); }

// Anything that is not exactly one of the types above.
template <class T> void show(const T &v, Best best) { shape(v, best); }

template <class T> void item(const char *before, const T &v) {
    puri_text(before);
    nesting++;
    if (nesting > 3) unknown();
    else show(v, Best());
    nesting--;
}

// Called by the `puri_fields` that the rewriter adds to each struct.
template <class T> void field(const char *name, const T &v) {
    int count = fields;
    puri_text(count ? ", " : "");
    puri_text(name);
    item("=", v);
    fields = count + 1;
}

template <class T> auto shape(const T &v, Rank<6>) -> decltype(v.puri_fields()) {
    puri_text("{");
    fields = 0;
    v.puri_fields();
    puri_text("}");
}

template <class T> auto shape(const T &v, Rank<5>) -> decltype(puri_string(v.c_str())) { puri_string(v.c_str()); }

template <class T> auto shape(const T &v, Rank<4>) -> decltype(void(v.first), void(v.second)) {
    item("(", v.first);
    item(", ", v.second);
    puri_text(")");
}

template <class Iterator> void sequence(Iterator at, Iterator end) {
    int count = 0;
    puri_text("[");
    for (; at != end && count <= 8; ++at, ++count) {
        if (count < 8) item(count ? ", " : "", *at);
        else puri_text(", \xE2\x80\xA6");
    }
    puri_text("]");
}

template <class T> auto shape(const T &v, Rank<3>) -> decltype(void(v.get_allocator()), void(v.begin() != v.end())) {
    sequence(v.begin(), v.end());
}

// A derived class may name the container inside a queue or stack.
template <class Adaptor> struct Adapted : Adaptor {
    static const typename Adaptor::container_type &of(const Adaptor &adaptor) { return adaptor.*&Adapted::c; }
};
template <class T, class = typename T::container_type, class = typename T::size_type> void shape(const T &v, Rank<2>) {
    show(Adapted<T>::of(v), Best());
}

template <class T> void array(const T *first, Size count) {
    if (shows_arrays && count) sequence(first, first + count);
    else unknown();
}

inline void array(const char *first, Size count) {
    Size length = 0;
    while (length < count && (first[length] >= ' ' || first[length] < 0)) length++;
    if (shows_arrays && length && length < count && !first[length]) puri_string(first);
    else array<char>(first, count);
}

template <class T, Size N> void shape(const T (&v)[N], Rank<2>) { array(v, N); }

template <class T, Size Bytes = sizeof(T)> auto pointer(const T *v, int) -> decltype(void(Bytes)) {
    const auto &known = arrays[reinterpret_cast<Size>(v) % 61];
    array(v, known.at == v ? known.bytes / Bytes : 0);
}
template <class Pointer> void pointer(Pointer, long) { unknown(); }
template <class T> void shape(T *const &v, Rank<2>) { pointer(static_cast<const T *>(v), 0); }

template <template <Size> class Bitset, Size N> auto shape(const Bitset<N> &v, Rank<3>) -> decltype(void(v.to_ullong())) {
    for (Size bit = N < 40 ? N : 40, first = bit; bit; bit--) {
        puri_text(bit != first ? "" : N > 40 ? "\xE2\x80\xA6" : "0b");
        puri_text(v[bit - 1] ? "1" : "0");
    }
}

// An element of vector<bool>.
template <class T> auto shape(const T &v, Rank<2>) -> decltype(const_cast<T &>(v).flip(), void(bool(v))) {
    show(bool(v), Best());
}

// Lets `get<I>(v)` parse; the call itself finds the one in std.
template <int> void get();
template <int I, int N> struct Items {
    template <class T> static void list(const T &v) {
        item(I ? ", " : "(", get<I>(v));
        Items<I + 1, N>::list(v);
    }
};
template <int N> struct Items<N, N> {
    template <class T> static void list(const T &) { puri_text(")"); }
};

template <template <class...> class Tuple, class... T>
auto shape(const Tuple<T...> &v, Rank<1>) -> decltype(void(get<0>(v))) {
    Items<0, sizeof...(T)>::list(v);
}

template <template <class, Size> class Array, class T, Size N>
auto shape(const Array<T, N> &v, Rank<1>) -> decltype(void(get<0>(v))) {
    if (N > 8) sequence(v.begin(), v.end());
    else Items<0, (N > 8 ? 0 : int(N))>::list(v);
}

// `T` is a reference for an lvalue, and a value otherwise, so that nothing dangles.
template <class T> T value(int operand, T &&seen) {
    puri_operand(operand);
    item("\t", seen);
    puri_end();
    return static_cast<T &&>(seen);
}

class Frame {
  public:
    template <class... T> explicit Frame(int function, const T &...arguments) : depth(puri_enter(function)) {
        shows_arrays = true;
        int in_order[] = {0, (item("\t", arguments), 0)...};
        (void)in_order;
        shows_arrays = false;
        puri_end();
    }

    template <class T> T result(T &&v) {
        left = true;
        puri_leave(depth);
        item("\t", v);
        puri_end();
        return static_cast<T &&>(v);
    }

    ~Frame() {
        if (left) return;
        puri_leave(depth);
        puri_end();
    }

  private:
    int depth;
    bool left = false;
};

// A derived class may name the protected members of a stream buffer.
template <class Buffer> struct Inside : Buffer {
    static long held(Buffer *buffer) {
        return buffer ? static_cast<long>((buffer->*&Inside::pptr)() - (buffer->*&Inside::pbase)()) : 0;
    }
};

} // namespace puri_trace

inline void puri_note_array(const volatile void *at, puri_trace::Size bytes) {
    puri_trace::arrays[reinterpret_cast<puri_trace::Size>(at) % 61] = {at, bytes};
}

#define PURI_WATCH_COUT                    \
    auto puri_watching = puri_held_output = \
        [] { return ::puri_trace::Inside<std::streambuf>::held(std::cout.rdbuf()); };
