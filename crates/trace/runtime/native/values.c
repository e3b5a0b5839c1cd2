/* Values, as digests to compare and as text for the log.

   A value is digested before it is written. That reads all of its memory and announces the objects
   in it, so neither a fault nor another record can come in the middle of its text. */
#include "../puri_log.h"
#include "puri_recorder.h"

enum { MOST_CHARACTERS = 10000, MOST_STRING_BYTES = 4 * MOST_CHARACTERS + 1 };

static puri_digest mix(puri_digest digest, puri_digest word) {
    digest = (digest ^ word) * 0x9E3779B97F4A7C15ull;
    return digest ^ digest >> 29;
}

puri_digest puri_digest_bytes(const void *at, size_t bytes) {
    const unsigned char *rest = (const unsigned char *)at;
    puri_digest digest = mix(1, bytes), word = 0;
    puri_now.work += bytes / 4;
    for (; bytes >= sizeof word; rest += sizeof word, bytes -= sizeof word) {
        memcpy(&word, rest, sizeof word);
        digest = mix(digest, word);
    }
    for (word = 0; bytes; bytes--) word = word << 8 | *rest++;
    return mix(digest, word);
}

puri_digest puri_digest_value(const void *at, puri_type *type, puri_origin origin, size_t side) {
    puri_now.work += 8;
    if (type->form >= PURI_FORM_ARRAY) return (puri_digest)puri_reach(at, type, origin, side)->id;
    if (puri_is_plain(type)) return puri_digest_bytes(at, type->size);
    if (type->form == PURI_FORM_STRING) {
        puri_span text = puri_items(type, at, NULL, 0);
        return puri_digest_bytes(text.first, text.count < MOST_STRING_BYTES ? text.count : (size_t)MOST_STRING_BYTES);
    }
    if (type->form == PURI_FORM_POINTER) {
        const char *pointer = *(const char *const *)at;
        puri_target target = puri_follow(pointer, type->item, side);
        return target.object ? mix(mix(0, (puri_digest)target.object->id), target.index) : pointer != NULL;
    }
    puri_digest digest = 1;
    for (size_t index = 0; index < type->field_count; index++) {
        const puri_field *field = &type->fields[index];
        digest = mix(digest, puri_digest_value((const char *)at + field->offset, field->type, origin, 0));
    }
    return digest;
}

static void put_json(const char *text, size_t bytes) {
    size_t index = 0;
    puri_text("\"");
    for (size_t characters = 0; index < bytes && index < MOST_STRING_BYTES; index++) {
        unsigned char byte = (unsigned char)text[index];
        char spelling[8] = {(char)byte};
        if ((byte & 0xC0) != 0x80 && characters++ == MOST_CHARACTERS) break;
        if (byte < ' ') snprintf(spelling, sizeof spelling, "\\u%04x", byte);
        if (byte == '"' || byte == '\\') puri_text("\\");
        puri_text(spelling);
    }
    puri_text(index < bytes ? "\xE2\x80\xA6\"" : "\"");
}

/* Of any width up to 128 bits. Every supported machine is little-endian. */
static void put_integer(const void *at, size_t size, int is_signed) {
#ifdef __SIZEOF_INT128__
    __extension__ unsigned __int128 bits = 0;
#else
    unsigned long long bits = 0;
#endif
    char digits[48], *first = digits + sizeof digits;
    int is_negative = is_signed && ((const signed char *)at)[size - 1] < 0;
    if (is_negative) bits = ~bits;
    memcpy(&bits, at, size < sizeof bits ? size : sizeof bits);
    if (is_negative) bits = 0 - bits;
    *--first = 0;
    do *--first = (char)('0' + bits % 10);
    while (bits /= 10);
    if (is_negative) *--first = '-';
    puri_text(first);
}

static void put_real(const void *at, size_t size) {
    char text[40];
    double number = size == sizeof(float)    ? (double)*(const float *)at
                    : size == sizeof(double) ? *(const double *)at
                                             : (double)*(const long double *)at;
    snprintf(text, sizeof text, "%.*g", size == sizeof(float) ? 7 : 15, number);
    puri_text(number != number ? "NaN" : text);
}

static void put_pointer(const char *pointer, puri_type *pointee) {
    puri_target target = puri_follow(pointer, pointee, 0);
    if (!target.object) {
        puri_text(pointer ? "?\"pointer\"" : "null");
        return;
    }
    puri_text("@");
    puri_signed(target.object->id);
    if (!target.index) return;
    puri_text("+");
    puri_unsigned(target.index);
}

static void put_fields(const char *at, const puri_type *type, unsigned unset) {
    int is_record = type->form == PURI_FORM_RECORD;
    puri_text(is_record ? "{" : "(");
    for (size_t index = 0; index < type->field_count; index++, unset >>= 1) {
        const puri_field *field = &type->fields[index];
        if (index) puri_text(",");
        if (is_record) {
            put_json(field->name, strlen(field->name));
            puri_text(":");
        }
        puri_put_value(at + field->offset, field->type, unset & 1 ? ~0u : 0);
    }
    puri_text(is_record ? "}" : ")");
}

/* `unset` has a bit for the value, or for each of its fields, that holds nothing yet. */
void puri_put_value(const void *at, puri_type *type, unsigned unset) {
    const char *bytes = (const char *)at;
    if (unset && type->form < PURI_FORM_TUPLE) {
        puri_text("?\"\"");
        return;
    }
    switch (type->form) {
    case PURI_FORM_OPAQUE: puri_text("?\"object\""); break;
    case PURI_FORM_SIGNED:
    case PURI_FORM_UNSIGNED: put_integer(at, type->size, type->form == PURI_FORM_SIGNED); break;
    case PURI_FORM_REAL: put_real(at, type->size); break;
    case PURI_FORM_CHAR:
        /* A char that cannot be printed is being used as a small number. */
        if ((*bytes >= ' ' && *bytes <= '~') || *bytes == '\n') put_json(bytes, 1);
        else put_integer(at, 1, 1);
        break;
    case PURI_FORM_BOOL: puri_text(*bytes ? "true" : "false"); break;
    case PURI_FORM_POINTER: put_pointer(*(const char *const *)at, type->item); break;
    case PURI_FORM_STRING: {
        puri_span text = puri_items(type, at, NULL, 0);
        put_json((const char *)text.first, text.count);
        break;
    }
    case PURI_FORM_TUPLE:
    case PURI_FORM_RECORD: put_fields(bytes, type, unset); break;
    default: puri_text("@"); puri_signed(puri_find(at, type)->id);
    }
}
