/* A table with a header, as a spreadsheet saves it. The header says which columns matter; snakes
 * and ladders may have columns of their own, side by side. */
#include "formats/readers.h"
#include "formats/utf8.h"

#include <csv.h>
#include <string.h>

enum { MOST_COLUMNS = 256, SPACES = ' ' };

typedef struct {
    const char *first, *end;
} field;

typedef struct {
    const char *first, *end; /* all of its text; a quoted field may make that several lines */
    field fields[MOST_COLUMNS];
    size_t count; /* may be more than are kept */
    bool ended;
} row;

typedef struct {
    char delimiter;
    size_t count;
    struct {
        field_role role;
        jump_kind kind;
    } columns[MOST_COLUMNS];
} header;

static void keep_field(row *into, const char *first, const char *end) {
    if (into->count < MOST_COLUMNS)
        into->fields[into->count] = (field){first, end};
    into->count++;
}

/* libcsv gives a copy, and messages need the place. A field with a doubled quote is not found, but
 * nor is it a number, so the row's start will do for it. */
static void take_field(void *copy, size_t length, void *context) {
    row *into = context;
    bool any = into->count > 0 && into->count <= MOST_COLUMNS;
    const char *from = any ? into->fields[into->count - 1].end : into->first;
    const char *first = length ? memmem(from, (size_t)(into->end - from), copy, length) : from;
    if (first)
        keep_field(into, first, first + length);
    else
        keep_field(into, from, from);
}

static void take_row_end(int terminator, void *context) {
    (void)terminator;
    ((row *)context)->ended = true;
}

/* Returns libcsv's error, or CSV_SUCCESS. */
static int split_row(const char *line, const char *limit, char delimiter, row *into) {
    into->first = into->end = line;
    into->count = 0;
    into->ended = false;
    if (delimiter == SPACES) {
        into->end = next_line(line, limit);
        for (scanner at = scan_start(line, into->end); at.type != T_END; scan_next(&at))
            if (!is_link(&at))
                keep_field(into, at.first, at.end);
        return CSV_SUCCESS;
    }
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)delimiter);
    /* libcsv would take a byte-order mark for the start of an unquoted field. */
    if (limit - line >= 3 && memcmp(line, UTF8_BOM, 3) == 0)
        into->end += 3;
    while (!into->ended && into->end < limit && !csv_error(&parser)) {
        const char *piece = into->end;
        into->end = next_line(piece, limit);
        csv_parse(&parser, piece, (size_t)(into->end - piece), take_field, take_row_end, into);
    }
    if (!into->ended && !csv_error(&parser))
        csv_fini(&parser, take_field, take_row_end, into);
    int error = csv_error(&parser);
    csv_free(&parser);
    return error;
}

/* A header names both ends of a jump, and holds no cell. */
static bool name_columns(const row *names, header *table) {
    unsigned roles = 0;
    table->count = names->count;
    for (size_t i = 0; i < names->count && i < MOST_COLUMNS; i++) {
        const field *name = &names->fields[i];
        table->columns[i].role = field_named(name->first, name->end, &table->columns[i].kind);
        roles |= 1U << table->columns[i].role;
    }
    return names->count <= MOST_COLUMNS &&
           (roles & roles >> 1 & (1U << FROM | 1U << HEAD | 1U << TOP));
}

static bool find_columns(const char *line, const char *limit, header *table) {
    row names;
    limit = next_line(line, limit);
    for (const char *delimiter = ",;\t| "; *delimiter; delimiter++) {
        table->delimiter = *delimiter;
        if (split_row(line, limit, *delimiter, &names) != CSV_SUCCESS ||
            !name_columns(&names, table))
            continue;
        /* "ladder from 3 to 22" is a jump, and not a header. */
        return *delimiter != SPACES || !has_digit(line, limit);
    }
    return false;
}

bool is_table(const char *line, const char *limit) {
    header table;
    return find_columns(line, limit, &table);
}

/* The field as tokens. In a field, # starts no comment: #3 must not pass for an empty one. */
static scanner scan_field(field text) {
    scanner at = scan_start(text.first, text.end);
    if (at.type == T_END && memchr(text.first, '#', (size_t)(text.end - text.first)))
        return (scanner){T_OTHER, .first = text.first, .end = text.end, .limit = text.end};
    return at;
}

static bool read_end(reading *in, field text, field_role role, named_ends *jump) {
    in->at = scan_field(text);
    if (in->at.type == T_END)
        return true;
    if (in->at.type != T_NUMBER)
        return fail_expected(in, "a cell", "Give each end as a whole number.");
    if (scan_peek(in->at).type != T_END || in->at.commas)
        return fail(in, text.first,
                    "'%s' is not one whole number\nWrite it in digits alone, with no separator.",
                    notice_quote(text.first, text.end).text);
    return set_end(in, jump, role, in->at.value, in->at.first);
}

static bool read_row(reading *in, const header *table, const row *cells) {
    named_ends jumps[JUMP_KINDS] = {{0}};
    jump_kind named = ANY_JUMP;
    bool fits = cells->count <= MOST_COLUMNS &&
                (table->delimiter != SPACES || cells->count == table->count);
    for (size_t i = 0; fits && i < cells->count; i++) {
        field text = cells->fields[i];
        if (i >= table->count)
            fits = scan_field(text).type == T_END;
        else if (table->columns[i].role >= KIND && is_named(text.first, text.end, " total sum "))
            return fail(in, text.first, "this row is a total, and no jump\nDelete it.");
        else if (table->columns[i].role == KIND)
            named = kind_named(text.first, text.end);
        else if (table->columns[i].role < KIND &&
                 !read_end(in, text, table->columns[i].role, &jumps[table->columns[i].kind]))
            return false;
    }
    if (!fits)
        return fail(in, cells->first,
                    "this row has %zu fields, and the header has %zu\n"
                    "Check for a stray number or a digit separator.",
                    cells->count, table->count);
    size_t before = in->board->count;
    for (jump_kind kind = ANY_JUMP; kind < JUMP_KINDS; kind++)
        if (!add_named_jump(in, &jumps[kind], kind == ANY_JUMP ? named : kind))
            return false;
    return in->board->count > before ||
           fail(in, cells->first,
                "this row has numbers, but not in the columns of a jump's ends\n"
                "Move them there, or delete the row.");
}

/* A full row whose first field is only a tag, such as #1, is no comment. */
static bool is_comment(const header *table, const row *cells, const char *limit) {
    bool tagged = table->columns[0].role == OTHER_FIELD && cells->count >= table->count;
    return !tagged && scan_start(cells->first, next_line(cells->first, limit)).type == T_END;
}

bool read_table(reading *in, const char *line) {
    const char *limit = in->at.limit;
    header table;
    row cells;
    find_columns(line, limit, &table);
    const char *header_line = line;
    for (line = next_line(line, limit); line < limit; line = cells.end) {
        cells.end = next_line(line, limit);
        header again;
        if (!has_digit(line, cells.end) && find_columns(line, limit, &again)) {
            table = again;
            continue;
        }
        int error = split_row(line, limit, table.delimiter, &cells);
        if (error == CSV_ENOMEM)
            return fail_memory(in);
        if (is_comment(&table, &cells, limit)) {
            cells.end = next_line(line, limit);
            continue;
        }
        if (error != CSV_SUCCESS)
            return fail(in, line,
                        "this row has a quote out of place\n"
                        "Close every quoted field, and double any quote inside one.");
        /* A row without digits is blank, a rule or a subheading. */
        if (has_digit(line, cells.end) && !read_row(in, &table, &cells))
            return false;
    }
    if (in->board->count == 0)
        remark_on(in, header_line, limit, "is a header with no jumps under it");
    in->at = scan_start(limit, limit);
    return true;
}
