// The hooks that record a C++ program's data. Library types are told by their members, so no library
// header is needed, and the program's own classes are read only through the fields that they list.
#include "puri_state.h"

namespace puri_state {

// Overloads of `describe` are tried from the highest rank down.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<9>;

template <bool> struct If {};
template <> struct If<true> {
    using Type = puri_type *;
};

template <class T> struct IsEnum { static const bool value = __is_enum(T); };
template <class T> struct IsReference { static const bool value = false; };
template <class T> struct IsReference<T &> { static const bool value = true; };
template <class T> struct IsReference<T &&> { static const bool value = true; };
template <class... T> struct AreValues { static const bool value = true; };
template <class T, class... Rest> struct AreValues<T, Rest...> {
    static const bool value = !IsReference<T>::value && AreValues<Rest...>::value;
};

template <class T> puri_type *type_of();

template <class T, puri_size = sizeof(T)> puri_type *type_behind(const volatile T *) { return type_of<T>(); }
// A function, `void`, or a class that is not defined.
inline puri_type *type_behind(...) { return puri_scalar(PURI_FORM_OPAQUE, 0); }
template <class T> puri_type *type_at() { return type_behind(static_cast<T *>(nullptr)); }

// Stands in for a `T` of which only the fields' addresses are wanted.
template <class T> const T &dummy() {
    static const char *volatile somewhere = reinterpret_cast<const char *>(4096);
    return *reinterpret_cast<const T *>(somewhere);
}

struct Fields {
    puri_type *record;
    const void *start;

    void add(const char *name, const volatile void *at, puri_type *type) const {
        puri_add_field(record, name, reinterpret_cast<puri_size>(at) - reinterpret_cast<puri_size>(start), type);
    }
    template <class T> void puri_member(const char *name, const T &field) const { add(name, &field, type_at<T>()); }
    void puri_name(const char *name) const { record->name = name; }
};

// A derived class may name the container inside a queue or stack.
template <class Adaptor> struct Inside : Adaptor {
    static const typename Adaptor::container_type &of(const Adaptor &adaptor) { return adaptor.*&Inside::c; }
};
template <class T> auto unwrap(const T &v, int) -> const typename T::container_type & { return Inside<T>::of(v); }
template <class T> const T &unwrap(const T &v, long) { return v; }

template <class T> puri_span dense_items(const void *at, const void **, puri_size) {
    const auto &items = unwrap(*static_cast<const T *>(at), 0);
    return {items.data(), items.size()};
}

template <class T> puri_span linked_items(const void *at, const void **places, puri_size most) {
    const auto &items = unwrap(*static_cast<const T *>(at), 0);
    puri_size count = items.size(), index = 0;
    for (auto item = items.begin(); index < count && index < most; ++item) places[index++] = &*item;
    return {index ? places[0] : nullptr, count};
}

template <class T> puri_span map_items(const void *at, const void **places, puri_size most) {
    const T &map = *static_cast<const T *>(at);
    puri_size count = map.size(), index = 0;
    for (auto entry = map.begin(); index < count && index < most; ++entry, ++index) {
        places[2 * index] = &entry->first;
        places[2 * index + 1] = &entry->second;
    }
    return {nullptr, count};
}

// In every library, an iterator of `vector<bool>` starts with a pointer to the bits.
template <class T> puri_span packed_items(const void *at, const void **, puri_size) {
    const T &bits = *static_cast<const T *>(at);
    const auto begin = bits.begin();
    puri_span span = {nullptr, bits.size()};
    __builtin_memcpy(&span.first, &begin, sizeof span.first);
    return span;
}

template <class T> puri_span bitset_items(const void *at, const void **, puri_size) {
    return {at, static_cast<const T *>(at)->size()};
}

using Items = puri_span (*)(const void *, const void **, puri_size);

inline puri_type *container(puri_type *type, puri_form form, const char *kind, Items items, puri_type *item) {
    type->form = form;
    type->name = kind;
    type->items = items;
    type->item = item;
    return type;
}

// Each `describe` fills in `type`, or gives an equal type that exists already.
template <class T> puri_type *describe(const T *, puri_type *type, Rank<0>) { return type; }

#define PURI_SCALAR(Type, form) \
    template <> inline puri_type *type_of<Type>() { return puri_scalar(PURI_FORM_##form, sizeof(Type)); }
PURI_SCALAR(bool, BOOL)
PURI_SCALAR(char, CHAR)
PURI_SCALAR(signed char, SIGNED)
PURI_SCALAR(short, SIGNED)
PURI_SCALAR(int, SIGNED)
PURI_SCALAR(long, SIGNED)
PURI_SCALAR(long long, SIGNED)
PURI_SCALAR(unsigned char, UNSIGNED)
PURI_SCALAR(unsigned short, UNSIGNED)
PURI_SCALAR(unsigned, UNSIGNED)
PURI_SCALAR(unsigned long, UNSIGNED)
PURI_SCALAR(unsigned long long, UNSIGNED)
PURI_SCALAR(float, REAL)
PURI_SCALAR(double, REAL)
PURI_SCALAR(long double, REAL)
#ifdef __SIZEOF_INT128__
PURI_SCALAR(__int128_t, SIGNED)
PURI_SCALAR(__uint128_t, UNSIGNED)
#endif
#undef PURI_SCALAR

template <class T> typename If<IsEnum<T>::value>::Type describe(const T *, puri_type *, Rank<9>) {
    return puri_scalar(PURI_FORM_SIGNED, sizeof(T));
}

template <class T> puri_type *describe(T *const *, puri_type *, Rank<9>) { return puri_pointer_to(type_at<T>()); }

template <class T, puri_size N> puri_type *describe(const T (*)[N], puri_type *, Rank<9>) {
    return puri_array_of(type_at<T>(), sizeof(T) * N);
}

template <class T> auto describe(const T *v, puri_type *type, Rank<8>) -> decltype(v->puri_members(Fields()), +type) {
    type->form = PURI_FORM_RECORD;
    dummy<T>().puri_members(Fields{type, &dummy<T>()});
    return type;
}

template <class T>
auto describe(const T *, puri_type *type, Rank<7>) -> typename If<sizeof(typename T::traits_type::char_type) == 1 && sizeof(&T::npos)>::Type {
    return container(type, PURI_FORM_STRING, "text", dense_items<T>, type_of<char>());
}

template <class T>
auto describe(const T *v, puri_type *type, Rank<6>) -> decltype(const_cast<T *>(v)->flip(), v->get_allocator(), +type) {
    if (sizeof v->begin() > 2 * sizeof(void *)) return type;
    return container(type, PURI_FORM_BITS, "list", packed_items<T>, type_of<bool>());
}

template <template <puri_size> class Bitset, puri_size N>
auto describe(const Bitset<N> *v, puri_type *type, Rank<6>) -> decltype(v->to_ullong(), +type) {
    return container(type, PURI_FORM_BITS, "list", bitset_items<Bitset<N>>, type_of<bool>());
}

template <template <class, puri_size> class Array, class T, puri_size N>
auto describe(const Array<T, N> *v, puri_type *type, Rank<6>) -> decltype(v->max_size(), +type) {
    return puri_array_of(type_at<T>(), sizeof(T) * N);
}

template <class T, class Store> auto sequence(const Store *store, puri_type *type, const char *kind, Rank<2>)
    -> decltype(static_cast<const typename Store::value_type *>(store->data()), +type) {
    return container(type, PURI_FORM_VECTOR, kind ? kind : "list", dense_items<T>, type_at<typename T::value_type>());
}
template <class T, class Store> auto sequence(const Store *store, puri_type *type, const char *kind, Rank<1>)
    -> decltype(static_cast<const typename Store::value_type *>(&*store->begin()), store->size(), +type) {
    return container(type, PURI_FORM_LINKED, kind ? kind : "queue", linked_items<T>, type_at<typename T::value_type>());
}
template <class T> puri_type *sequence(const void *, puri_type *type, const char *, Rank<0>) { return type; }

template <class T, class = decltype(dummy<T>().front())> const char *adaptor_kind(const T *, Rank<1>) { return "queue"; }
template <class T> const char *adaptor_kind(const T *, Rank<0>) { return "stack"; }
template <template <class, class, class> class Heap, class T, class Store, class Order>
const char *adaptor_kind(const Heap<T, Store, Order> *, Rank<2>) { return "heap"; }

template <class T, class Store = typename T::container_type, class = typename T::size_type>
puri_type *describe(const T *v, puri_type *type, Rank<5>) {
    return sequence<T>(static_cast<const Store *>(nullptr), type, adaptor_kind(v, Best()), Best());
}

template <class T, class Value = typename T::mapped_type, class = typename T::allocator_type>
auto describe(const T *v, puri_type *type, Rank<4>) -> decltype(static_cast<const Value *>(&v->begin()->second), +type) {
    type->value = type_at<Value>();
    return container(type, PURI_FORM_MAP, "map", map_items<T>, type_at<typename T::key_type>());
}

template <class T, class = typename T::key_type, class = typename T::allocator_type>
puri_type *describe(const T *v, puri_type *type, Rank<3>) {
    return sequence<T>(v, type, "set", Best());
}

template <class T, class = typename T::value_type, class = typename T::allocator_type>
puri_type *describe(const T *v, puri_type *type, Rank<2>) {
    return sequence<T>(v, type, nullptr, Best());
}

// Lets `get<I>(v)` parse; the call itself finds the one in std.
template <int> void get();
template <class T, int I, int N> struct Elements {
    static void add(const Fields &fields) {
        fields.puri_member("", get<I>(dummy<T>()));
        Elements<T, I + 1, N>::add(fields);
    }
};
template <class T, int N> struct Elements<T, N, N> {
    static void add(const Fields &) {}
};

// A pair or a tuple.
template <template <class...> class Tuple, class... T>
auto describe(const Tuple<T...> *v, puri_type *type, Rank<1>)
    -> decltype(void(get<0>(*v)), typename If<AreValues<T...>::value>::Type()) {
    type->form = PURI_FORM_TUPLE;
    Elements<Tuple<T...>, 0, sizeof...(T)>::add(Fields{type, &dummy<Tuple<T...>>()});
    return type;
}

// A variant answers to `get` too, but throws.
template <class T> auto describe(const T *v, puri_type *type, Rank<7>) -> decltype(v->valueless_by_exception(), +type) {
    return type;
}

template <class T> puri_type *type_of() {
    static puri_type own, *found;
    if (found) return found;
    // A class that holds itself gets its unfinished description. A pointer to it or an array of those,
    // whose description is not `own`, is described once more.
    static int entries;
    if (own.form != PURI_FORM_OPAQUE || ++entries > 2) return &own;
    own.size = sizeof(T);
    own.has_constructor = !__is_trivially_constructible(T);
    return found = describe(static_cast<const T *>(nullptr), &own, Best());
}

struct Scope {
    puri_size scope = puri_open_scope();
    ~Scope() { puri_close_scope(&scope); }
};

struct Body {
    puri_body body;
    ~Body() { puri_close_body(&body); }
};

// The lengths of the `new T[n]` that are under way.
static puri_size lengths[64], length_count;

} // namespace puri_state

using puri_scope_guard = puri_state::Scope;
using puri_body_guard = puri_state::Body;
using puri_member_list = const puri_state::Fields &;

#define PURI_SCOPE(name) puri_scope_guard name
#define PURI_BODY(is_logged) puri_body_guard puri_this_body{puri_open_body(is_logged)}
#define PURI_AT_START(name, hooks) static const bool name = (hooks, true);
#define PURI_TARGET puri_target_of

template <class Pointer> puri_type *puri_type_at(Pointer at) { return puri_state::type_behind(at); }
// A row of an array whose length is a variable, which no template takes.
inline puri_type *puri_type_at(...) { return puri_scalar(PURI_FORM_OPAQUE, 0); }

// For a local that a jump may pass, and that therefore has no scope of its own to end it in time.
inline puri_type *puri_if_trivial(puri_type *type) { return type->has_constructor ? puri_scalar(PURI_FORM_OPAQUE, 0) : type; }

template <class T> T &puri_target_of(T &target) {
    puri_store(&reinterpret_cast<const volatile char &>(target), sizeof target);
    return target;
}
// A proxy, as for an item of `vector<bool>`.
template <class T> T &&puri_target_of(T &&target) { return static_cast<T &&>(target); }

// Only what lies between two pointers can have been uninitialised.
inline void puri_filled(const volatile void *from, const volatile void *to) {
    puri_size start = reinterpret_cast<puri_size>(from), end = reinterpret_cast<puri_size>(to);
    if (end > start) puri_store(from, end - start);
}
template <class Iterator> void puri_filled(const Iterator &, const Iterator &, typename Iterator::value_type * = nullptr) {}

template <class T> T *puri_new(puri_origin origin, T *at) {
    puri_type *type = puri_state::type_at<T>();
    puri_add_block(at, sizeof(T), type->form >= PURI_FORM_RECORD ? type : puri_array_of(type, sizeof(T)), origin);
    return at;
}

template <class Length> Length puri_length(Length length) {
    puri_state::lengths[puri_state::length_count++ % 64] = static_cast<puri_size>(length);
    return length;
}

template <class T> T *puri_new_array(puri_origin origin, T *at) {
    puri_size bytes = puri_state::lengths[--puri_state::length_count % 64] * sizeof(T);
    puri_add_block(at, bytes, puri_array_of(puri_state::type_at<T>(), bytes), origin);
    return at;
}

template <class T> T *puri_deleted(T *at) {
    puri_remove_block(at);
    return at;
}
