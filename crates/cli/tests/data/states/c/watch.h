/* Prints a C program's variables as JSON, for the copy that native_states.rs makes. */
#include <stdio.h>

static const char *watch_comma;
#define PUT(...) fprintf(stderr, __VA_ARGS__)
#define BEGIN(line) PUT("{\"line\":%d,\"variables\":{", line), watch_comma = ""
#define NAME(name) PUT("%s\"" #name "\":", watch_comma), watch_comma = ","
#define END() PUT("}}\n")

static void watch_integer(long long v) { PUT("%lld", v); }
static void watch_real(double v) { PUT("%g", v); }
static void watch_truth(_Bool v) { PUT(v ? "true" : "false"); }
static void watch_char(char v) { PUT(v < ' ' ? "%d" : "\"%c\"", v); }
#define SHOW(v) _Generic((v), double: watch_real, _Bool: watch_truth, char: watch_char, default: watch_integer)(v)

#define EACH(index, count, printing)                      \
    do {                                                  \
        PUT("[");                                         \
        for (int index = 0; index < (int)(count); index++) { \
            if (index) PUT(",");                          \
            printing;                                     \
        }                                                 \
        PUT("]");                                         \
    } while (0)
#define ITEMS(a, count) EACH(item_, count, SHOW((a)[item_]))
#define GRID(a, rows, columns) EACH(row_, rows, ITEMS((a)[row_], columns))
#define CUBE(a, layers, rows, columns) EACH(layer_, layers, GRID((a)[layer_], rows, columns))
