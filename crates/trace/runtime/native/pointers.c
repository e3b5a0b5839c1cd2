/* Finds the variable that a pointer points into. */
#include "puri_recorder.h"

enum { SEARCHED_ROWS = 1000 };

typedef puri_target (*locator)(const puri_variable *var, const char *pointer, puri_type *pointee);

static puri_target locate_in(const puri_variable *var, const char *pointer, puri_type *pointee) {
    puri_target nothing = {NULL, 0};
    puri_now.work += 3;
    /* One that is yet to be compared would get a new number after the pointer had taken its old one. */
    int is_near = var->type->form == PURI_FORM_VECTOR || (size_t)pointer - (size_t)var->at < var->type->size;
    if (is_near && var->origin != PURI_KNOWN && var->type->form >= PURI_FORM_RECORD) {
        puri_reach(var->at, var->type, var->origin, 0);
    }
    return is_near ? puri_locate(var->at, var->type, pointer, pointee) : nothing;
}

static puri_target search(locator locate, const char *pointer, puri_type *pointee) {
    puri_target target = {NULL, 0};
    for (size_t index = 0; index < puri_statics.count && !target.object; index++) {
        target = locate(&puri_statics.items[index], pointer, pointee);
    }
    for (size_t index = 0; index < puri_locals.count && !target.object; index++) {
        if (index == PURI_WATCHED_LOCALS && puri_first_inner_local() > 2 * PURI_WATCHED_LOCALS) index = puri_first_inner_local() - PURI_WATCHED_LOCALS;
        target = locate(&puri_locals.items[index], pointer, pointee);
    }
    return target;
}

static puri_target locate_in_rows(const puri_variable *var, const char *pointer, puri_type *pointee) {
    puri_target target = {NULL, 0};
    puri_type *type = var->type;
    int is_dense = type->form == PURI_FORM_ARRAY || type->form == PURI_FORM_VECTOR;
    if (!is_dense || type->item->form != PURI_FORM_VECTOR || var->origin != PURI_KNOWN) return target;
    puri_span rows = puri_items(type, var->at, NULL, 0);
    for (size_t row = 0; row < rows.count && row < SEARCHED_ROWS && !target.object; row++) {
        puri_now.work += 10;
        target = puri_locate((const char *)rows.first + row * type->item->size, type->item, pointer, pointee);
    }
    return target;
}

puri_target puri_locate_in_variables(const char *pointer, puri_type *pointee) {
    puri_target target = search(locate_in, pointer, pointee);
    return target.object ? target : search(locate_in_rows, pointer, pointee);
}
