/* Writes the log of a traced C or C++ program, and compiles as either. The format is described in
   src/log.rs. */
#include "puri_log.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { CHARACTERS = 40, UNBUFFERED_BYTES = 16384 };

long (*puri_held_output)(void);
void (*puri_before_step)(char kind, long number);
void (*puri_before_crash)(int signal_number);

static FILE *file;
static char records[16384];
static size_t used, written, limit;
static long printed;
static int depth, exiting;

static void flush(void) {
    size_t size = used < limit - written ? used : limit - written;
    fwrite(records, 1, size, file);
    used = 0;
    written += size;
    if (written == limit) _Exit(0);
}

static void put(char character) {
    if (used == sizeof records) flush();
    records[used++] = character;
}

static void on_exit_flush(void) {
    exiting = 1;
    flush();
}

static void on_signal(int number) {
    if (puri_before_crash && number != SIGTERM) {
        /* If the fault is the recorder's own, this does not return, and Windows has reset the handler. */
        signal(number, on_signal);
        puri_before_crash(number);
    }
    flush();
    signal(number, SIG_DFL);
    raise(number);
}

/* On first use, because a global's constructor may run before any of ours would. */
static void start(void) {
    const char *bytes = getenv("PURI_SIDE_FILE_BYTES");
    file = fopen("puri-trace.log", "wb");
    if (!file || !bytes) abort();
    setvbuf(file, NULL, _IONBF, 0);
#ifdef _WIN32
    /* The counts of output must match the output as judged, which has no carriage returns. */
    _setmode(1, _O_BINARY);
#endif
    limit = (size_t)strtoul(bytes, NULL, 10);
    atexit(on_exit_flush);
    signal(SIGSEGV, on_signal);
    signal(SIGABRT, on_signal);
    signal(SIGFPE, on_signal);
    signal(SIGILL, on_signal);
    signal(SIGTERM, on_signal);
#ifdef SIGBUS
    signal(SIGBUS, on_signal);
#endif
}

void puri_record(char kind, long number) {
    if (!file) start();
    put(kind);
    puri_signed(number);
}

/* Opens a record, after any output that came before it. Counting flushes nothing, so printf and
   cout reach the output in the order they would have. */
void puri_step(char kind, long number) {
    long total = ftell(stdout) + (puri_held_output ? puri_held_output() : 0);
    if (total > printed) {
        puri_record('O', printed = total);
        puri_end();
    }
    if (puri_before_step) puri_before_step(kind, number);
    puri_record(kind, number);
}

int puri_depth(void) { return depth; }

void puri_give_up(void) {
    puri_record('X', 0);
    puri_end();
    flush();
    _Exit(0);
}

void puri_line(int number) {
    puri_step('L', number);
    puri_end();
}

int puri_enter(int function) {
    puri_step('C', function);
    return ++depth;
}

void puri_leave(int from) {
    puri_step('R', from);
    depth = from - 1;
}

void puri_operand(int operand) { puri_record('V', operand); }

void puri_end(void) {
    put('\n');
    if (exiting || written < UNBUFFERED_BYTES) flush();
}

void puri_text(const char *text) {
    while (*text) put(*text++);
}

void puri_unsigned(unsigned long long number) {
    if (number >= 10) puri_unsigned(number / 10);
    put((char)('0' + number % 10));
}

void puri_signed(long long number) {
    if (number < 0) put('-');
    puri_unsigned(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}

void puri_real(double number) {
    char text[32];
    snprintf(text, sizeof text, "%.15g", number);
    puri_text(text);
}

static void put_escaped(char character) {
    switch (character) {
    case '\n': puri_text("\\n"); break;
    case '\r': puri_text("\\r"); break;
    case '\t': puri_text("\\t"); break;
    case '\\': puri_text("\\\\"); break;
    default: put(character);
    }
}

/* A char that cannot be printed is being used as a small number. */
void puri_character(char character) {
    if (character < ' ' || character > '~') {
        puri_signed(character);
        return;
    }
    put('\'');
    put_escaped(character);
    put('\'');
}

void puri_string(const char *text) {
    put('"');
    /* The cut falls between the characters of UTF-8. */
    for (int count = 0; *text && (count < CHARACTERS || (*text & 0xC0) == 0x80); count++) put_escaped(*text++);
    puri_text(*text ? "\xE2\x80\xA6\"" : "\"");
}
