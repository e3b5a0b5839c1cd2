/* The hooks that record a C program's data. The rewriter spells out each variable's type. */
#include "puri_state.h"

/* Every variable needs an address. */
#define register

#define PURI_SCOPE(name) puri_size name __attribute__((cleanup(puri_close_scope))) = puri_open_scope()
#define PURI_BODY(is_logged) puri_body puri_this_body __attribute__((cleanup(puri_close_body))) = puri_open_body(is_logged)
#define PURI_AT_START(name, hooks) __attribute__((constructor)) static void name(void) { hooks; }
#define PURI_TARGET PURI_STORED

static inline puri_type *puri_number(int kind, puri_size size) {
    return puri_scalar(kind == PURI_SIGNED     ? PURI_FORM_SIGNED
                       : kind == PURI_UNSIGNED ? PURI_FORM_UNSIGNED
                       : kind == PURI_REAL     ? PURI_FORM_REAL
                       : kind == PURI_CHAR     ? PURI_FORM_CHAR
                       : kind == PURI_BOOL     ? PURI_FORM_BOOL
                                               : PURI_FORM_OPAQUE,
                       size);
}

#define PURI_NUMBER(v) puri_number(PURI_KIND(v), sizeof(v))
#define PURI_FIELD(record, v, name, type) puri_add_field(record, #name, __builtin_offsetof(__typeof__(v), name), type)

/* Whether the struct is yet to be described. */
static inline int puri_begin_struct(puri_type *record, const char *name, puri_size size) {
    if (record->form == PURI_FORM_RECORD) return 0;
    record->form = PURI_FORM_RECORD;
    record->name = name;
    record->size = size;
    return 1;
}
