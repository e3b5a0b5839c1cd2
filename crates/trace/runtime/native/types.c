/* Descriptions of types. Equal types have one description, so an address and a type name an object. */
#include "../puri_log.h"
#include "puri_recorder.h"

void *puri_resize(void *items, size_t bytes) {
    items = realloc(items, bytes + 1);
    if (!items) puri_give_up();
    return items;
}

/* Finds or adds a type among those that are derived from `base`. */
static puri_type *derive(puri_type *base, puri_form form, size_t size) {
    puri_type *type = base->derived;
    while (type && (type->form != form || type->size != size)) type = type->next_derived;
    if (type) return type;
    type = (puri_type *)memset(puri_resize(NULL, sizeof *type), 0, sizeof *type);
    type->form = form;
    type->size = size;
    type->name = "list";
    type->item = base;
    type->next_derived = base->derived;
    return base->derived = type;
}

puri_type *puri_scalar(puri_form form, puri_size size) {
    static puri_type scalars;
    return derive(&scalars, form, size);
}

puri_type *puri_array_of(puri_type *item, puri_size bytes) {
    int is_shown = item->size && item->form != PURI_FORM_OPAQUE;
    puri_type *array = derive(item, is_shown ? PURI_FORM_ARRAY : PURI_FORM_OPAQUE, bytes);
    array->has_constructor = item->has_constructor;
    return array;
}

puri_type *puri_pointer_to(puri_type *item) { return derive(item, PURI_FORM_POINTER, sizeof(void *)); }

puri_type *puri_struct(int number) {
    static puri_type structs;
    puri_type *slot = derive(&structs, PURI_FORM_OPAQUE, (size_t)number);
    if (!slot->value) slot->value = (puri_type *)memset(puri_resize(NULL, sizeof *slot), 0, sizeof *slot);
    return slot->value;
}

void puri_add_field(puri_type *record, const char *name, puri_size offset, puri_type *type) {
    puri_field field = {name, offset, type};
    record->fields = (puri_field *)puri_resize(record->fields, (record->field_count + 1) * sizeof field);
    record->fields[record->field_count++] = field;
}

int puri_is_plain(puri_type *type) {
    if (!type->plainness) {
        int is_plain = type->form <= PURI_FORM_BOOL && type->form != PURI_FORM_OPAQUE;
        if (type->form == PURI_FORM_TUPLE || type->form == PURI_FORM_RECORD) is_plain = 1;
        for (size_t index = 0; index < type->field_count; index++) {
            is_plain &= puri_is_plain(type->fields[index].type);
        }
        type->plainness = is_plain ? 1 : -1;
    }
    return type->plainness > 0;
}

puri_span puri_items(const puri_type *type, const void *at, const void **places, size_t most) {
    if (type->items) return type->items(at, places, most);
    puri_span span = {at, type->form == PURI_FORM_ARRAY ? type->size / type->item->size : type->field_count};
    return span;
}
