/* Compares an object with what the log last said of it, and logs the difference as splices. */
#include "../puri_log.h"
#include "puri_recorder.h"

enum { MOST_ITEMS = 10000, MOST_CELLS = 20000, MOST_OBJECTS = 1000, GRID_SIDE = 128, CUBE_SIDE = 32 };

/* What an object holds now. */
typedef struct {
    puri_object *object;
    /* Whether the cells are the items themselves. If not, `places` and `digests` have them. */
    int is_flat;
    const char *cells;
    size_t width, count, whole_count;
    const void *first;
} contents;

static const void *places[2 * MOST_ITEMS];
static puri_digest digests[2 * MOST_ITEMS];

static const char *item_at(const contents *now, size_t index) {
    return now->is_flat ? now->cells + index * now->width : (const char *)places[index];
}

static puri_type *item_type(const puri_type *type, size_t index) {
    if (type->form == PURI_FORM_RECORD) return type->fields[index].type;
    return type->form == PURI_FORM_MAP && index % 2 ? type->value : type->item;
}

/* A store of more than these bytes is a fill, as by `memset`. */
int puri_is_stored(const void *at, size_t bytes, int counts_fills) {
    for (size_t index = 0; index < puri_now.store_count; index++) {
        const puri_stored_range *store = &puri_now.stores[index];
        int overlaps = (size_t)store->at < (size_t)at + bytes && (size_t)at < (size_t)store->at + store->bytes;
        if (overlaps && (counts_fills || store->bytes <= bytes)) return 1;
    }
    return 0;
}

/* How many items each level of a nested container may record, going by its first row; 0 for all. */
static size_t side_of(puri_type *item, puri_span rows) {
    double cells = (double)(item->form != PURI_FORM_ARRAY && rows.count > MOST_OBJECTS ? (size_t)MOST_OBJECTS : rows.count);
    int rank = 1;
    for (; rows.count; item = item->item, rank++) {
        if (item->form == PURI_FORM_POINTER && item->item->size && item->item->form != PURI_FORM_RECORD) {
            const puri_object *block = puri_find(*(const void *const *)rows.first, NULL);
            if (!block) break;
            rows.first = block->at;
            rows.count = block->count / item->item->size;
        } else if (item->form >= PURI_FORM_ARRAY && item->form <= PURI_FORM_BITS) {
            rows = puri_items(item, rows.first, NULL, 0);
        } else {
            break;
        }
        cells *= (double)rows.count;
    }
    return rank == 1 || cells <= MOST_CELLS ? 0 : rank == 2 ? GRID_SIDE : CUBE_SIDE;
}

static size_t most_items(const puri_type *type) {
    puri_type *item = type->form == PURI_FORM_MAP ? type->value : type->item;
    int is_simple = puri_is_plain(item) || item->form == PURI_FORM_STRING || item->form == PURI_FORM_ARRAY;
    return is_simple ? MOST_ITEMS : MOST_OBJECTS;
}

/* Rows keep their numbers when a vector moves them to a larger block. */
static void move_rows(const contents *now) {
    const puri_object *object = now->object;
    const puri_type *item = object->type->item;
    for (size_t index = 0; index < object->count && index < now->count; index++) {
        puri_object *row = puri_find((const char *)object->first + index * item->size, item);
        if (row && (puri_digest)row->id == ((const puri_digest *)object->cells)[index]) puri_move_object(row, places[index]);
    }
}

/* Gives 0 if the object is known to be unchanged. */
static int read_contents(puri_object *object, contents *now) {
    static const char truths[] = {0, 1};
    puri_type *type = object->type;
    int is_dense = type->form == PURI_FORM_ARRAY || type->form == PURI_FORM_VECTOR;
    size_t most = type->form == PURI_FORM_RECORD ? (size_t)MOST_ITEMS : object->side ? object->side : most_items(type);
    puri_span span = puri_items(type, object->at, places, most);
    now->is_flat = is_dense && puri_is_plain(type->item);
    size_t side = is_dense && !now->is_flat && !object->side ? side_of(type->item, span) : object->side;
    size_t per_item = type->form == PURI_FORM_MAP ? 2 : 1;
    if (side) most = side;
    now->object = object;
    now->first = span.first;
    now->whole_count = span.count * per_item;
    now->count = (span.count < most ? span.count : most) * per_item;
    now->cells = now->is_flat ? (const char *)span.first : (const char *)digests;
    now->width = now->is_flat ? type->item->size : sizeof *digests;
    if (now->is_flat) return 1;

    const char *first = (const char *)span.first;
    if (type->form == PURI_FORM_BITS) {
        puri_digest bits = puri_digest_bytes(first, (now->count + 7) / 8);
        if (bits == object->bits && now->count == object->count && now->whole_count == object->whole_count) return 0;
        object->bits = bits;
    }
    for (size_t index = 0; index < now->count && type->form <= PURI_FORM_BITS; index++) {
        if (type->form == PURI_FORM_BITS) places[index] = &truths[first[index / 8] >> index % 8 & 1];
        else places[index] = first + (is_dense ? index * type->item->size : type->fields[index].offset);
    }
    if (is_dense && type->item->form >= PURI_FORM_ARRAY && object->first != first) move_rows(now);
    for (size_t index = 0; index < now->count; index++) {
        int is_added = is_dense && index >= object->count && object->origin == PURI_KNOWN;
        puri_origin origin = is_added ? PURI_BORROWED : object->origin;
        digests[index] = puri_digest_value(places[index], item_type(type, index), origin, side);
    }
    return 1;
}

/* Items `at` to `at + added` of what the object holds now take the place of `removed` old ones. */
static void splice(const contents *now, size_t at, size_t removed, size_t added) {
    puri_object *object = now->object;
    const puri_type *type = object->type;
    size_t width = now->width, count = object->count - removed + added;
    if (count > object->capacity) {
        object->capacity = count + count / 2;
        object->cells = (char *)puri_resize(object->cells, object->capacity * width);
    }
    memmove(object->cells + (at + added) * width, object->cells + (at + removed) * width, (count - at - added) * width);
    memcpy(object->cells + at * width, now->cells + at * width, added * width);
    object->count = count;

    int has_names = type->form == PURI_FORM_RECORD && !removed;
    puri_record('P', object->id);
    puri_text("\t");
    puri_unsigned(type->form == PURI_FORM_RECORD && removed ? 2 * at + 1 : at);
    puri_text("\t");
    puri_unsigned(removed);
    for (size_t index = at; index < at + added; index++) {
        if (has_names) {
            puri_text("\t\"");
            puri_text(type->fields[index].name);
            puri_text("\"");
        }
        puri_text("\t");
        puri_put_value(item_at(now, index), item_type(type, index), object->unset ? object->unset[index] : 0);
    }
    puri_end();
}

static int are_same(const contents *now, size_t old_index, size_t index, size_t count) {
    size_t width = now->width;
    return !count || !memcmp(now->object->cells + old_index * width, now->cells + index * width, count * width);
}

/* How many of the items from `index` up to `end` are as they were. */
static size_t count_same(const contents *now, size_t index, size_t end) {
    size_t next = index;
    for (size_t stride = 512; stride; stride /= 8) {
        while (next + stride <= end && are_same(now, next, next, stride)) next += stride;
    }
    return next - index;
}

/* Logs items that came or went at one place, so that those after them do not count as changed. */
static void log_shift(const contents *now) {
    const puri_object *object = now->object;
    size_t common = object->count < now->count ? object->count : now->count;
    size_t removed = object->count - common, added = now->count - common;
    int has_new_front = object->type->form == PURI_FORM_LINKED && object->first != now->first;
    if ((removed || added) && has_new_front && are_same(now, removed, added, common)) {
        splice(now, 0, removed, added);
    } else if (removed || added) {
        size_t at = count_same(now, 0, common);
        if (object->type->form == PURI_FORM_MAP) at -= at % 2;
        if (are_same(now, at + removed, at + added, common - at)) splice(now, at, removed, added);
    } else if (has_new_front && common > 1 && are_same(now, 1, 0, common - 1)) {
        splice(now, 0, 1, 0);
    }
}

/* Uninitialised memory was cleared, so what is still zero and was not stored to holds nothing. */
static int is_untouched(const char *at, const puri_type *type) {
    size_t zeros = 0;
    while (type->form < PURI_FORM_ARRAY && zeros < type->size && !at[zeros]) zeros++;
    return zeros == type->size && !puri_is_stored(at, type->size, 1);
}

static unsigned still_unset(const char *at, const puri_type *type) {
    unsigned unset = 0;
    for (size_t index = 0; index < type->field_count && index < 8; index++) {
        const puri_field *field = &type->fields[index];
        if (is_untouched(at + field->offset, field->type)) unset |= 1u << index;
    }
    return type->field_count ? unset : (unsigned)is_untouched(at, type);
}

static void find_unset(const contents *now) {
    puri_object *object = now->object;
    object->unset = (unsigned char *)puri_resize(NULL, now->count);
    for (size_t index = 0; index < now->count; index++) {
        object->unset[index] = (unsigned char)still_unset(item_at(now, index), item_type(object->type, index));
    }
}

static int is_written(const contents *now, size_t index, int has_stores) {
    const puri_object *object = now->object;
    const puri_type *type = item_type(object->type, index);
    unsigned unset = object->unset ? object->unset[index] : 0;
    int is_store = has_stores && type->form < PURI_FORM_ARRAY && puri_is_stored(item_at(now, index), type->size, unset != 0);
    if (!is_store && are_same(now, index, index, 1)) return 0;
    if (unset) object->unset[index] = (unsigned char)(unset & still_unset(item_at(now, index), type));
    return 1;
}

static void log_writes(const contents *now, int has_stores) {
    const puri_object *object = now->object;
    size_t common = object->count < now->count ? object->count : now->count;
    size_t from = 0, to = common;
    if (has_stores && now->is_flat && puri_now.store_count == 1) {
        /* Only the items under the one store need a closer look. */
        size_t start = (size_t)puri_now.stores->at, cells = (size_t)now->cells;
        from = start > cells ? (start - cells) / now->width : 0;
        to = (start + puri_now.stores->bytes - cells - 1) / now->width + 1;
    }
    for (size_t index = 0; index < common; index++) {
        if (!has_stores || index >= to) index += count_same(now, index, common);
        else if (index < from) index += count_same(now, index, from < common ? from : common);
        size_t start = index, end = object->type->form == PURI_FORM_RECORD ? index + 1 : common;
        while (index < end && index < common && is_written(now, index, has_stores)) index++;
        if (index > start) splice(now, start, index - start, index - start);
        if (index > start && index == end) index--;
    }
    if (object->count != now->count) splice(now, common, object->count - common, now->count - common);
}

void puri_compare_object(puri_object *object) {
    contents now;
    puri_now.work += 30;
    if (read_contents(object, &now)) {
        size_t bytes = now.count * now.width, count_before = object->count, whole_before = object->whole_count;
        int has_stores = puri_now.store_count && object->stores_shown != puri_now.store_round;
        if (has_stores && now.is_flat) has_stores = puri_is_stored(now.cells, bytes, 1);
        puri_now.work += bytes / 24;
        if (object->origin == PURI_UNINITIALISED) find_unset(&now);
        if (object->count != now.count || has_stores || !are_same(&now, 0, 0, now.count)) {
            log_shift(&now);
            log_writes(&now, has_stores && count_before == now.count);
            object->stores_shown = puri_now.store_round;
        }
        int is_or_was_cut = now.whole_count > now.count || whole_before > count_before;
        if (is_or_was_cut && (now.whole_count != whole_before || now.count != count_before)) {
            puri_record('W', object->id);
            puri_text("\t");
            puri_unsigned(now.whole_count);
            puri_end();
        }
        object->whole_count = now.whole_count;
        object->first = now.first;
    }
    object->origin = PURI_KNOWN;
}
