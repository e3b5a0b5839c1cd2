/* Which object is at an address, and where a pointer leads.

   An entry stays after its memory is gone, since it is read only when something live reaches it.
   Whatever takes that memory next takes the entry too, under a new number. */
#include "../puri_log.h"
#include "puri_recorder.h"

enum { BUCKET_BITS = 16, ARRAY_BLOCKS = 1024 };

static puri_object *buckets[1 << BUCKET_BITS];
static puri_object *first_waiting, *last_waiting;
/* The newest blocks that hold several items, and so may be pointed into. */
static puri_object *array_blocks[ARRAY_BLOCKS];
static size_t array_block_count;

static puri_object **bucket_of(const void *at) {
    return &buckets[(puri_digest)(size_t)at * 0x9E3779B97F4A7C15ull >> (64 - BUCKET_BITS)];
}

puri_object *puri_find(const void *at, const puri_type *type) {
    puri_object *object = *bucket_of(at);
    while (object && (object->at != at || object->type != type)) object = object->next_in_bucket;
    return object;
}

static void link_object(puri_object *object, const void *at) {
    object->at = (const char *)at;
    object->next_in_bucket = *bucket_of(at);
    *bucket_of(at) = object;
}

static void unlink_object(puri_object *object) {
    puri_object **link = bucket_of(object->at);
    while (*link != object) link = &(*link)->next_in_bucket;
    *link = object->next_in_bucket;
}

static puri_object *add_object(const void *at, puri_type *type) {
    puri_object *object = (puri_object *)memset(puri_resize(NULL, sizeof *object), 0, sizeof *object);
    object->type = type;
    link_object(object, at);
    return object;
}

void puri_move_object(puri_object *object, const void *to) {
    puri_object *other = puri_find(to, object->type);
    /* A live object is there if two containers have swapped their items. */
    if (other && other->reached >= puri_now.last_whole) return;
    if (other) {
        unlink_object(other);
        link_object(other, object->at);
    }
    unlink_object(object);
    link_object(object, to);
}

static void announce(puri_object *object, puri_origin origin) {
    static long last_id;
    object->id = ++last_id;
    object->origin = origin;
    object->count = object->whole_count = object->side = 0;
    object->first = NULL;
    free(object->unset);
    object->unset = NULL;
    puri_record('N', object->id);
    puri_text(object->type->form == PURI_FORM_RECORD ? "\trecord\t" : "\t");
    puri_text(object->type->name);
    puri_end();
    if (object->type->form == PURI_FORM_MAP) puri_now.has_map = 1;
}

/* The object at an address, which now waits to be compared unless it is up to date. */
puri_object *puri_reach(const void *at, puri_type *type, puri_origin origin, size_t side) {
    puri_object *object = puri_find(at, type);
    if (!object) object = add_object(at, type);
    if (object->reached == puri_now.number) return object;
    int is_stale = object->reached < puri_now.last_whole;
    if (!object->id || origin > PURI_BORROWED || (origin == PURI_BORROWED && is_stale)) {
        announce(object, origin == PURI_KNOWN ? PURI_BORROWED : origin);
    } else if (puri_now.is_calm && !is_stale) {
        return object;
    }
    if (side) object->side = side;
    object->reached = puri_now.number;
    object->next_waiting = NULL;
    *(first_waiting ? &last_waiting->next_waiting : &first_waiting) = object;
    return last_waiting = object;
}

puri_object *puri_next_waiting(void) {
    puri_object *object = first_waiting;
    if (object) first_waiting = object->next_waiting;
    return object;
}

/* Looks for what `pointer` points to within the value at `at`. */
puri_target puri_locate(const char *at, puri_type *type, const char *pointer, puri_type *pointee) {
    puri_target target = {NULL, 0};
    if (type == pointee && at == pointer && type->form >= PURI_FORM_RECORD) {
        target.object = puri_reach(at, type, PURI_KNOWN, 0);
    } else if (type->form == PURI_FORM_ARRAY || type->form == PURI_FORM_VECTOR) {
        puri_span span = puri_items(type, at, NULL, 0);
        size_t size = type->item->size, index = ((size_t)pointer - (size_t)span.first) / size;
        if (index >= span.count) return target;
        const char *item = (const char *)span.first + index * size;
        if (type->item != pointee || item != pointer) return puri_locate(item, type->item, pointer, pointee);
        target.object = puri_reach(at, type, PURI_KNOWN, 0);
        target.index = index;
    } else if (type == pointee && at == pointer) {
        /* A lone number is shown as an array of one, which is how C sees it. */
        puri_now.has_box = 1;
        target.object = puri_reach(at, puri_array_of(type, type->size), PURI_KNOWN, 0);
    } else if ((size_t)pointer - (size_t)at < type->size) {
        for (size_t index = 0; index < type->field_count && !target.object; index++) {
            target = puri_locate(at + type->fields[index].offset, type->fields[index].type, pointer, pointee);
        }
    }
    return target;
}

static puri_target locate_in_block(puri_object *block, const char *pointer, puri_type *pointee, size_t side) {
    puri_target nothing = {NULL, 0};
    if (!block->seen_as) {
        size_t count = block->count / pointee->size;
        if (!count) return nothing;
        int is_single = count == 1 && pointee->form == PURI_FORM_RECORD;
        block->seen_as = is_single ? pointee : puri_array_of(pointee, count * pointee->size);
    }
    if (block->origin != PURI_KNOWN && block->seen_as->form == PURI_FORM_ARRAY) {
        array_blocks[array_block_count++ % ARRAY_BLOCKS] = block;
    }
    if (block->seen_as->form >= PURI_FORM_RECORD) puri_reach(block->at, block->seen_as, block->origin, side);
    block->origin = PURI_KNOWN;
    return puri_locate(block->at, block->seen_as, pointer, pointee);
}

puri_target puri_follow(const char *pointer, puri_type *pointee, size_t side) {
    puri_target target = {NULL, 0};
    if (!pointer || pointee->form == PURI_FORM_OPAQUE || !pointee->size) return target;
    puri_object *block = puri_find(pointer, NULL);
    if (block && block->count) return locate_in_block(block, pointer, pointee, side);
    target = puri_locate_in_variables(pointer, pointee);
    for (size_t index = 0; index < array_block_count && index < ARRAY_BLOCKS && !target.object; index++) {
        block = array_blocks[index];
        puri_now.work++;
        if (block->seen_as && (size_t)pointer - (size_t)block->at < block->count) {
            target = locate_in_block(block, pointer, pointee, side);
        }
    }
    return target;
}

void puri_add_block(const volatile void *at, puri_size bytes, puri_type *type, puri_origin origin) {
    if (!at) return;
    puri_object *block = puri_find((const void *)at, NULL);
    if (!block) block = add_object((const void *)at, NULL);
    if (type && type->has_constructor) origin = PURI_INITIALISED;
    if (origin == PURI_UNINITIALISED) memset((void *)at, 0, bytes);
    block->count = bytes;
    block->seen_as = type;
    block->origin = origin;
}

void puri_remove_block(const volatile void *at) {
    puri_object *block = puri_find((const void *)at, NULL);
    if (block) block->count = 0;
}

void puri_given(const volatile void *parameter, puri_type *type, puri_size length, puri_size inner_length) {
    /* Any deeper, the caller is the program itself, whose arguments may mean something else. */
    if (puri_depth() != 1 || type->form != PURI_FORM_POINTER) return;
    const char *items = *(const char *const volatile *)parameter;
    puri_type *item = type->item;
    if (!items) return;
    if (item->form == PURI_FORM_CHAR) length = strlen(items) + 1;
    puri_add_block(items, length * item->size, NULL, PURI_INITIALISED);
    for (size_t index = 0; index < length; index++) puri_given(items + index * item->size, item, inner_length, 0);
}

void *puri_calloc(puri_size count, puri_size size) {
    void *at = calloc(count, size);
    puri_add_block(at, count * size, NULL, PURI_INITIALISED);
    return at;
}

/* `calloc` clears a large block without touching it, so the program's memory use stays the same. */
void *puri_malloc(puri_size bytes) {
    void *at = puri_calloc(1, bytes);
    if (at) puri_find(at, NULL)->origin = PURI_UNINITIALISED;
    return at;
}

void *puri_realloc(void *at, puri_size bytes) {
    if (!at) return puri_malloc(bytes);
    puri_object *block = puri_find(at, NULL);
    size_t before = block && block->count ? block->count : bytes;
    puri_remove_block(at);
    at = realloc(at, bytes);
    if (at && before < bytes) memset((char *)at + before, 0, bytes - before);
    puri_add_block(at, bytes, NULL, PURI_INITIALISED);
    return at;
}

void puri_free(void *at) {
    puri_remove_block(at);
    free(at);
}
