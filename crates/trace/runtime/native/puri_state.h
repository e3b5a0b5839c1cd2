/* What the hooks of a C or C++ program call to record its data. Like puri_log.h, it includes no
   system header.

   A variable is declared here by its address and a description of its type. Before each step it is
   compared with what the log last said, so a write shows whoever made it: the program, a pointer,
   `memset` or `sort`. */
#ifndef PURI_STATE_H
#define PURI_STATE_H

typedef __SIZE_TYPE__ puri_size;

typedef enum {
    PURI_FORM_OPAQUE,
    PURI_FORM_SIGNED,
    PURI_FORM_UNSIGNED,
    PURI_FORM_REAL,
    PURI_FORM_CHAR,
    PURI_FORM_BOOL,
    PURI_FORM_POINTER,
    PURI_FORM_STRING,
    PURI_FORM_TUPLE,
    PURI_FORM_RECORD,
    /* The rest are containers. The items of the first three lie end to end. */
    PURI_FORM_ARRAY,
    PURI_FORM_VECTOR,
    PURI_FORM_BITS,
    PURI_FORM_LINKED,
    PURI_FORM_MAP
} puri_form;

typedef struct {
    const void *first;
    puri_size count;
} puri_span;

typedef struct puri_type puri_type;

typedef struct {
    const char *name;
    puri_size offset;
    puri_type *type;
} puri_field;

struct puri_type {
    puri_form form;
    puri_size size;
    /* A record's name, or a container's kind in the log. */
    const char *name;
    /* What a container holds or a pointer points to; for a map, the key and the value. */
    puri_type *item, *value;
    /* Finds a library container's items. Scattered ones are listed in `places`, up to `most`. */
    puri_span (*items)(const void *container, const void **places, puri_size most);
    puri_field *fields;
    puri_size field_count;
    /* Whether a variable with no initialiser still gets a value. */
    char has_constructor;
    /* Whether its bytes are all there is to it: 1 or -1, or 0 before anyone asks. */
    signed char plainness;
    /* The arrays of this type and the pointer to it, so that equal types are one. */
    puri_type *derived, *next_derived;
};

puri_type *puri_scalar(puri_form form, puri_size size);
puri_type *puri_array_of(puri_type *item, puri_size bytes);
puri_type *puri_pointer_to(puri_type *item);
/* The description of a C program's struct, which is empty until the hooks fill it in. */
puri_type *puri_struct(int number);
void puri_add_field(puri_type *record, const char *name, puri_size offset, puri_type *type);

/* How memory came to be where it is. */
typedef enum {
    /* Seen before. */
    PURI_KNOWN,
    /* Named by a reference, so someone else may own it. */
    PURI_BORROWED,
    PURI_INITIALISED,
    PURI_UNINITIALISED
} puri_origin;

void puri_local(int number, const volatile void *at, puri_type *type, puri_origin origin);
void puri_static(int number, const volatile void *at, puri_type *type);

/* A scope ends the locals that were declared since it opened. */
puri_size puri_open_scope(void);
void puri_close_scope(const puri_size *scope);

typedef struct {
    puri_size scope, callers_scope;
    int statement, depth, is_logged, is_caller_logged;
} puri_body;

/* Around a function's body. One whose calls are not logged has to say when it is back. */
puri_body puri_open_body(int is_logged);
void puri_close_body(const puri_body *body);

void puri_turn(int statement);

/* The step that has just begun changes nothing but variables that it names, so containers need no
   comparing after it. Indexing is such a change only if there is a map, which it may add to. */
void puri_calm(int has_index);

/* The step stores here, which comparing would miss if the value stays the same. */
void puri_store(const volatile void *at, puri_size bytes);

/* A pointer is followed only into a variable or one of these blocks. `type` may be null. */
void puri_add_block(const volatile void *at, puri_size bytes, puri_type *type, puri_origin origin);
void puri_remove_block(const volatile void *at);
/* Adds the blocks behind a parameter that the judge fills in: a string, an array, or an array of either. */
void puri_given(const volatile void *parameter, puri_type *type, puri_size length, puri_size inner_length);
void *puri_malloc(puri_size bytes);
void *puri_calloc(puri_size count, puri_size size);
void *puri_realloc(void *at, puri_size bytes);
void puri_free(void *at);

#define PURI_STORED(target) \
    (*({ __typeof__(&target) puri_stored = &target; puri_store(puri_stored, sizeof *puri_stored); puri_stored; }))

#endif
