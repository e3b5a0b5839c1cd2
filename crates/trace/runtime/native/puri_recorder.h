/* What the parts of the C and C++ recorder share. They are joined into one file with puri_log.c,
   and compile as either language. */
#ifndef PURI_RECORDER_H
#define PURI_RECORDER_H

/* It is compiled for each trace, and more optimising would cost more than it saves. */
#if defined __GNUC__ && !defined __clang__
#pragma GCC optimize("O1")
#endif

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puri_state.h"

typedef unsigned long long puri_digest;

/* A container or record as the log knows it; or, with no type, a block of the heap. */
typedef struct puri_object {
    const char *at;
    puri_type *type;
    struct puri_object *next_in_bucket, *next_waiting;
    long id;
    /* Applies to what it holds, until it is first compared. */
    puri_origin origin;
    /* The comparison that last reached it, and the one whose stores it has shown. */
    unsigned long reached, stores_shown;
    /* A cell for each recorded item: its bytes if it is plain, else its digest. */
    char *cells;
    size_t count, capacity, whole_count;
    /* For each item, a bit for it or for each of its first fields that holds nothing yet; or null. */
    unsigned char *unset;
    /* How many items its owner lets it record, or 0. */
    size_t side;
    const void *first;
    puri_digest bits;
    /* For a block, whose `count` is its bytes: the type that it was first seen as. */
    puri_type *seen_as;
} puri_object;

/* What a pointer points to: an item of an object. */
typedef struct {
    puri_object *object;
    size_t index;
} puri_target;

typedef struct {
    const char *at;
    size_t bytes;
    int level;
} puri_stored_range;

typedef struct {
    int number, depth;
    /* Whether it belongs to a logged call, whose depth then tells it from other calls' variables. */
    char is_of_call, is_unset;
    puri_origin origin;
    const char *at;
    puri_type *type;
    puri_digest digest;
} puri_variable;

typedef struct {
    puri_variable *items;
    size_t count, capacity;
} puri_variable_list;

extern puri_variable_list puri_statics, puri_locals;

/* In a deep recursion, only this many locals at each end of the stack are compared at every step. The
   others catch up as their calls come near the top again. */
enum { PURI_WATCHED_LOCALS = 64 };

/* The comparison that is under way. */
typedef struct {
    unsigned long number;
    /* Objects that comparison `last_whole` or a later one reached are up to date in a calm step. */
    unsigned long last_whole;
    int is_calm;
    /* Whether the run has had a map, or a pointer to a lone number. */
    int has_map, has_box;
    const puri_stored_range *stores;
    size_t store_count;
    unsigned long store_round;
    /* Roughly the nanoseconds spent so far. */
    unsigned long long work;
} puri_comparison;

extern puri_comparison puri_now;

/* types.c */
void *puri_resize(void *items, size_t bytes);
int puri_is_plain(puri_type *type);
puri_span puri_items(const puri_type *type, const void *at, const void **places, size_t most);

/* objects.c */
puri_object *puri_find(const void *at, const puri_type *type);
puri_object *puri_reach(const void *at, puri_type *type, puri_origin origin, size_t side);
puri_object *puri_next_waiting(void);
void puri_move_object(puri_object *object, const void *to);
puri_target puri_locate(const char *at, puri_type *type, const char *pointer, puri_type *pointee);
puri_target puri_follow(const char *pointer, puri_type *pointee, size_t side);

/* values.c */
puri_digest puri_digest_bytes(const void *at, size_t bytes);
puri_digest puri_digest_value(const void *at, puri_type *type, puri_origin origin, size_t side);
void puri_put_value(const void *at, puri_type *type, unsigned unset);

/* changes.c */
int puri_is_stored(const void *at, size_t bytes, int counts_fills);
void puri_compare_object(puri_object *object);

/* variables.c */
size_t puri_first_inner_local(void);

/* pointers.c */
puri_target puri_locate_in_variables(const char *pointer, puri_type *pointee);

#endif
