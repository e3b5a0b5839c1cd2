/* The live variables, and when they are compared with the log.

   A reference can outlive what it names, so a fault during a comparison is caught, and the variable
   that led to it is given up. */
#include "../puri_log.h"
#include "puri_recorder.h"

enum { MOST_STORES = 128 };
static const unsigned long long MOST_WORK = 5000000000ull;

puri_comparison puri_now;
puri_variable_list puri_statics, puri_locals;

static puri_stored_range *stores;
static size_t store_count, store_capacity;
/* Of the innermost function's body: where its locals start, and how many bodies are open. */
static size_t body_scope;
static int statement = -1;
static int level, is_body_logged, is_step_calm, has_finished;
static puri_variable *volatile compared;
static jmp_buf on_fault;

static void compare_variable(puri_variable *var) {
    puri_type *type = var->type;
    int is_calm = puri_now.is_calm, is_new = var->origin != PURI_KNOWN;
    int is_stored = puri_now.store_count && puri_is_stored(var->at, type->size, var->is_unset);
    if (is_new || (is_stored && type->form >= PURI_FORM_TUPLE)) puri_now.is_calm = 0;
    compared = var;
    int is_record = type->form == PURI_FORM_RECORD;
    puri_digest digest = is_record ? (puri_digest)puri_reach(var->at, type, var->origin, 0)->id
                                   : puri_digest_value(var->at, type, var->origin, 0);
    if (is_new || digest != var->digest || (is_stored && type->form < PURI_FORM_RECORD)) {
        if (!is_new || is_stored) var->is_unset = 0;
        puri_record('S', var->number);
        puri_text(is_record ? "\t@" : "\t");
        if (is_record) puri_unsigned(digest);
        else puri_put_value(var->at, type, var->is_unset ? ~0u : 0);
        if (var->is_of_call && var->depth != puri_depth()) {
            puri_text("\t");
            puri_signed(var->depth);
        }
        puri_end();
    }
    var->digest = digest;
    var->origin = PURI_KNOWN;
    for (puri_object *object; (object = puri_next_waiting());) puri_compare_object(object);
    compared = NULL;
    puri_now.is_calm = is_calm;
}

static void compare_list(const puri_variable_list *list, size_t from, size_t to) {
    volatile size_t index = from;
    if (setjmp(on_fault)) {
        while (puri_next_waiting()) {}
        compared->type = puri_scalar(PURI_FORM_OPAQUE, 0);
        compared->origin = PURI_BORROWED;
    }
    for (; index < to; index = index + 1) {
        /* A call's return is logged before its locals end. */
        if (list->items[index].depth <= puri_depth()) compare_variable(&list->items[index]);
    }
}

static size_t first_open_store(void) {
    size_t first = store_count;
    while (first && stores[first - 1].level >= level) first--;
    return first;
}

/* A store is announced before its value is worked out, so it waits for any call that does that. */
static void begin_comparison(int are_stores_done) {
    size_t first = are_stores_done ? first_open_store() : store_count;
    puri_now.number++;
    puri_now.is_calm = is_step_calm && !puri_now.has_box;
    puri_now.stores = stores + first;
    puri_now.store_count = store_count - first;
}

size_t puri_first_inner_local(void) {
    size_t first = puri_locals.count > PURI_WATCHED_LOCALS ? puri_locals.count - PURI_WATCHED_LOCALS : 0;
    return first < body_scope ? first : body_scope;
}

static void compare_all(int are_stores_done) {
    if (has_finished) return;
    size_t inner = puri_first_inner_local();
    begin_comparison(are_stores_done);
    int is_whole = !puri_now.is_calm;
    compare_list(&puri_statics, 0, puri_statics.count);
    if (inner) compare_list(&puri_locals, 0, inner < PURI_WATCHED_LOCALS ? inner : (size_t)PURI_WATCHED_LOCALS);
    compare_list(&puri_locals, inner, puri_locals.count);
    if (is_whole) puri_now.last_whole = puri_now.number;
    store_count -= puri_now.store_count;
    puri_now.store_round++;
    is_step_calm = 0;
    if (puri_now.work > MOST_WORK) puri_give_up();
}

static void before_step(char kind, long number) {
    compare_all(kind != 'C');
    if (kind == 'L' || kind == 'T') statement = (int)number;
}

static void before_crash(int number) {
    if (!compared) {
        is_step_calm = 0;
        compare_all(0);
        return;
    }
#ifdef SIG_UNBLOCK
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, number);
    sigprocmask(SIG_UNBLOCK, &blocked, NULL);
#endif
    longjmp(on_fault, number);
}

static void finish(void) {
    compare_all(1);
    has_finished = 1;
}

static void start_watching(void) {
    if (puri_before_step) return;
    puri_before_step = before_step;
    puri_before_crash = before_crash;
    puri_now.store_round = 1;
    atexit(finish);
}

/* Takes the place of an earlier run of the same declaration, if that is at `from` or later. */
static puri_variable *declare(puri_variable_list *list, size_t from, int number, const volatile void *at, puri_type *type) {
    size_t index = from;
    start_watching();
    while (index < list->count && list->items[index].number != number) index++;
    if (index == list->capacity) {
        list->capacity = 2 * list->capacity + 64;
        list->items = (puri_variable *)puri_resize(list->items, list->capacity * sizeof(puri_variable));
    }
    if (index == list->count) list->count++;
    puri_variable declared = {number, 0, 0, 0, PURI_INITIALISED, (const char *)at, type, 0};
    list->items[index] = declared;
    return &list->items[index];
}

void puri_local(int number, const volatile void *at, puri_type *type, puri_origin origin) {
    puri_variable *var = declare(&puri_locals, body_scope, number, at, type);
    if (origin == PURI_UNINITIALISED && type->has_constructor) origin = PURI_INITIALISED;
    /* Zero is what a program that forgot an initialiser most often finds, when it has no hooks. */
    if (origin == PURI_UNINITIALISED) memset((void *)at, 0, type->size);
    var->origin = origin;
    var->is_unset = origin == PURI_UNINITIALISED && type->form < PURI_FORM_RECORD;
    var->depth = puri_depth();
    var->is_of_call = (char)is_body_logged;
}

void puri_static(int number, const volatile void *at, puri_type *type) {
    for (size_t index = 0; index < puri_statics.count; index++) {
        if (puri_statics.items[index].number == number) return;
    }
    declare(&puri_statics, puri_statics.count, number, at, type);
    /* The last comparison must come before this variable's destructor. */
    if (type->has_constructor) atexit(finish);
}

puri_size puri_open_scope(void) { return puri_locals.count; }

void puri_close_scope(const puri_size *scope) {
    if (*scope >= puri_locals.count) return;
    begin_comparison(1);
    if (!has_finished) compare_list(&puri_locals, *scope, puri_locals.count);
    puri_locals.count = *scope;
}

puri_body puri_open_body(int is_logged) {
    puri_body body = {puri_locals.count, body_scope, statement, puri_depth(), is_logged, is_body_logged};
    start_watching();
    if (!is_logged) compare_all(0);
    body_scope = puri_locals.count;
    is_body_logged = is_logged;
    level++;
    return body;
}

void puri_close_body(const puri_body *body) {
    int is_open = puri_depth() >= body->depth;
    if (is_open) compare_all(1);
    puri_locals.count = body->scope;
    body_scope = body->callers_scope;
    is_body_logged = body->is_caller_logged;
    statement = body->statement;
    if (!body->is_logged && statement >= 0 && !has_finished) {
        puri_record('T', statement);
        puri_end();
    }
    /* Nothing more runs before the return is logged. */
    is_step_calm = is_open && body->is_logged;
    level--;
}

void puri_turn(int number) {
    puri_step('T', number);
    puri_end();
}

void puri_calm(int has_index) { is_step_calm = !(has_index && puri_now.has_map); }

void puri_store(const volatile void *at, puri_size bytes) {
    if (!bytes || has_finished || (store_count >= MOST_STORES && stores[store_count - MOST_STORES].level >= level)) return;
    if (store_count == store_capacity) {
        store_capacity = 2 * store_capacity + 64;
        stores = (puri_stored_range *)puri_resize(stores, store_capacity * sizeof *stores);
    }
    puri_stored_range store = {(const char *)at, bytes, level};
    stores[store_count++] = store;
}
