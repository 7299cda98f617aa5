/* Values with labels, as a statement, a program, a settings file or JSON gives them. This is the
 * reader of json, problem, leetcode and moves, which differ only in the labels that they use.
 *
 * Words that label nothing are passed over, since code is full of them. Numbers never are. */
#include "formats/readers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What the board so far has shown. */
typedef struct {
    size_t depth;
    const char *bracket;  /* the outermost */
    bool is_json;         /* it is one JSON object */
    bool closed;          /* it was one bracketed value, and that has just ended */
    bool anything;        /* a size, a rule or a list */
    bool listed;          /* a list, even an empty one */
    unsigned lists;       /* a bit for each jump_kind that has had jumps */
    bool counted;         /* it has GeeksforGeeks' `arr`, where N counts the jumps */
    bool native;          /* it has `jumps`, or no list at all, and so has no usual size */
    const char *per_cell; /* "leetcode" or "moves", if it gave a value for every cell */
} labelled;

static const char label_advice[] = "Label the size cells or n, and the lists ladders and snakes.";

/* Whether brackets here belong to a type, as in lad[] =, arr[16] =, new int[]{ or []int{. */
static bool skip_type_brackets(scanner *at, bool may_hold_size) {
    if (at->type != T_OPEN || *at->first != '[')
        return false;
    scanner next = scan_peek(*at);
    if (may_hold_size && next.type == T_NUMBER)
        scan_next(&next);
    for (int depth = 1; depth > 0; scan_next(&next)) {
        if (next.type != T_WORD && next.type != T_OPEN && next.type != T_CLOSE)
            return false;
        depth += (next.type == T_OPEN) - (next.type == T_CLOSE);
        if (next.end - at->first > 64)
            return false;
    }
    bool goes_on = next.type == T_ASSIGN || next.type == T_OPEN || next.first == next.gap;
    if (!goes_on || next.new_line || next.commas || next.type == T_CLOSE)
        return false;
    *at = next;
    return true;
}

/* If the word or string here is a label, moves to its value. */
static bool skip_label(scanner *at, const label *name) {
    scanner next = scan_peek(*at);
    while (next.first == next.gap && skip_type_brackets(&next, true))
        continue;
    bool assigns = next.type == T_ASSIGN || (next.type == T_ARROW && *next.first == '=');
    if (!assigns) {
        /* cells 36, and C++'s lad{3, 22}. */
        bool follows = name->type == SETTING_LABEL ? is_numeric(&next) : next.type == T_OPEN;
        if (name->type == UNKNOWN_LABEL || !follows || next.new_line || next.commas ||
            *next.first == '(')
            return false;
    }
    bool typed = name->type != NAME_LABEL && name->type != UNKNOWN_LABEL;
    for (*at = assigns ? scan_peek(next) : next; typed && !at->new_line;)
        if (at->type == T_ASSIGN || is_type_word(at))
            scan_next(at);
        else if (!skip_type_brackets(at, false))
            break;
    return true;
}

static bool read_text(reading *in, const labelled *seen, char **text) {
    scanner *at = &in->at;
    free(*text);
    *text = NULL;
    if (at->type == T_STRING ||
        (is_numeric(at) && *at->first == '"' && at->end[-1] == '"' && at->end - at->first > 1)) {
        *text = copy_string(at);
        scan_next(at);
    } else if (seen->depth > 0) {
        if (!is_named(at->first, at->end, " null none "))
            return fail_expected(in, "text in quotes", "Put the name in quotes.");
        scan_next(at);
        return true;
    } else {
        const char *first = at->first;
        while (!at->new_line && (at->first == first || scan_peek(*at).type != T_ASSIGN))
            scan_next(at);
        *text = strndup(first, at->first == first ? 0 : (size_t)(at->gap - first));
    }
    return *text || fail_memory(in);
}

/* Passes over a value that says nothing about the game. */
static bool skip_value(reading *in, const labelled *seen, const scanner *name, bool expected) {
    scanner *at = &in->at;
    bool skipped = false;
    for (size_t depth = 0; at->type != T_END; scan_next(at), skipped = true) {
        bool more = seen->depth > 0 ? !skipped : !at->new_line && scan_peek(*at).type != T_ASSIGN;
        if (depth == 0 && (!more || at->type == T_CLOSE))
            break;
        depth += (size_t)(at->type == T_OPEN) - (size_t)(at->type == T_CLOSE);
        bool numbers = is_numeric(at) || (at->type == T_STRING && has_digit(at->first, at->end));
        if (numbers && (!expected || (depth > 0 && is_numeric(at))))
            return fail(in, name->first, "'%s' labels numbers that snl cannot place\n%s",
                        notice_quote(name->first, name->end).text, label_advice);
    }
    if (skipped && !expected)
        remark_on(in, name->first, name->end, "is no part of a board, and was ignored");
    return true;
}

static bool fail_twice(reading *in, const char *at) {
    return fail(in, at,
                "the board's jumps are given twice\n"
                "Join the lists, or give each board a file of its own.");
}

static bool read_jumps(reading *in, labelled *seen, const label *name, const char *first) {
    size_t before = in->board->count;
    if (!read_list(in, name->kind))
        return false;
    unsigned bit = in->board->count > before ? 1U << name->kind : 0;
    if (seen->per_cell || seen->lists & bit)
        return fail_twice(in, first);
    seen->lists |= bit;
    seen->listed = true;
    seen->counted |= name->kind == ANY_JUMP && name->cells;
    seen->native &= name->kind == ANY_JUMP && !name->cells;
    if (name->cells)
        in->board->usual_cells = name->cells;
    return true;
}

static bool read_per_cell(reading *in, labelled *seen, label_type type) {
    const char *first = in->at.first;
    if (seen->per_cell || seen->lists)
        return fail_twice(in, first);
    bool is_matrix;
    if (in->at.type != T_OPEN)
        return fail_expected(in, "an array in brackets", "Give a value for every cell.");
    if (!read_cells(in, &is_matrix))
        return false;
    seen->per_cell = is_matrix ? "leetcode" : "moves";
    seen->anything = true;
    return type == UNKNOWN_LABEL || is_matrix == (type == MATRIX_LABEL) ||
           fail(in, first,
                "this array does not suit its label\n"
                "A board is a matrix, and moves are one flat array.");
}

/* Whether these brackets hold numbers alone, rather than more labels. */
static bool opens_array(scanner at) {
    for (int depth = 0; at.type == T_OPEN && depth < 3; depth++)
        scan_next(&at);
    if (at.type == T_WORD && scan_peek(at).commas) /* such as null, which its reader will name */
        scan_next(&at);
    return is_numeric(&at);
}

static bool read_value(reading *in, labelled *seen, const label *name, const scanner *word) {
    seen->anything |= name->type == SETTING_LABEL || name->type == LIST_LABEL;
    switch (name->type) {
    case SETTING_LABEL:
        return read_setting(in, name->setting);
    case LIST_LABEL:
        return read_jumps(in, seen, name, word->first);
    case NAME_LABEL:
        return read_text(in, seen, &in->board->name);
    case RECIPE_LABEL:
        return read_text(in, seen, &in->board->recipe);
    case MOVES_LABEL:
        return read_per_cell(in, seen, MOVES_LABEL);
    case MATRIX_LABEL:
        /* A board may also be a group of labels, or a matrix inside a call. */
        return in->at.type != T_OPEN || *in->at.first == '(' || !opens_array(in->at) ||
               read_per_cell(in, seen, MATRIX_LABEL);
    case GROUP_LABEL:
        return true;
    default:
        /* At the top, `anything = {` may hold the board. */
        return (seen->depth == 0 && in->at.type == T_OPEN && *in->at.first == '{' &&
                !opens_array(in->at)) ||
               skip_value(in, seen, word, name->type == REMARK_LABEL);
    }
}

static bool read_entry(reading *in, labelled *seen) {
    scanner word = in->at;
    scanner next = scan_peek(word);
    const label *name = is_text(&next) ? NULL : label_named(word.first, word.end);
    if (!name || !skip_label(&in->at, name)) {
        if (word.type == T_STRING && has_digit(word.first, word.end))
            return fail_expected(in, "a label", label_advice);
        scan_next(&in->at);
        return true;
    }
    if (!read_value(in, seen, name, &word))
        return false;
    const scanner *at = &in->at;
    if ((at->type == T_OTHER || at->type == T_DASH) && !at->new_line && *at->first != '.')
        return fail_expected(in, "the end of the value", "Write out the result of any arithmetic.");
    return true;
}

static bool read_bracket(reading *in, labelled *seen) {
    scanner next = scan_peek(in->at);
    if (opens_array(in->at) &&
        (*in->at.first != '(' || next.type != T_OPEN || *next.first == '(')) {
        seen->closed = seen->depth == 0;
        return read_per_cell(in, seen, UNKNOWN_LABEL);
    }
    if (seen->depth++ == 0) {
        seen->bracket = in->at.first;
        seen->is_json = *in->at.first == '{' && next.type != T_END && strchr("\"}", *next.first) &&
                        !seen->anything && strcmp(in->format->name, "problem") != 0;
        if (seen->is_json && !check_json(in))
            return false;
    }
    in->at = next;
    return true;
}

/* Where n is not the side, it is a count that must be right. */
static bool check_n(reading *in, const labelled *seen) {
    setting *n = &in->board->settings[SET_SIDE];
    bool moves = seen->per_cell && strcmp(seen->per_cell, "moves") == 0;
    if (!n->given || (!seen->counted && !moves))
        return true;
    int64_t found = moves ? in->board->settings[SET_CELLS].value : (int64_t)in->board->count;
    n->given = false;
    return n->value == found ||
           fail(in, in->text + n->place,
                "%" PRId64 " %s promised, %" PRId64 " found\nCorrect the count, or the list.",
                n->value, moves ? "moves" : "jumps", found);
}

static bool check_format(reading *in, const labelled *seen) {
    const char *wanted = in->format->name;
    const char *found = seen->per_cell ? seen->per_cell : seen->is_json ? "json" : "problem";
    if (in->detecting || strcmp(wanted, found) == 0 ||
        (strcmp(wanted, "json") == 0 && seen->is_json))
        return true;
    return fail(in, in->text + in->board->place,
                "this is not the %s format, but %s\nLeave out --format, or pass --format %s.",
                wanted, found, found);
}

static bool finish(reading *in, const labelled *seen) {
    if (seen->depth > 0 && seen->bracket)
        remark_left_open(in, seen->bracket);
    if (seen->native && seen->is_json)
        in->board->usual_cells = SIZE_REQUIRED;
    /* Of two jumps from one cell the snake wins, whichever list is written first. */
    if (!draft_snakes_last(in->board))
        return fail_memory(in);
    return check_n(in, seen) && check_format(in, seen) && finish_board(in);
}

static bool read_board(reading *in) {
    labelled seen = {.native = true};
    scanner *at = &in->at;
    const scanner first = *at;
    begin_board(in);
    while (at->type != T_END && !(seen.anything && at->new_example) &&
           !(seen.closed && at->type == T_OPEN)) {
        seen.closed = false;
        bool read = true;
        if (is_text(at)) {
            read = read_entry(in, &seen);
        } else if (at->type == T_OPEN) {
            read = read_bracket(in, &seen);
        } else if (is_numeric(at)) {
            read = fail_expected(in, "a label before any number", label_advice);
        } else {
            if (at->type == T_CLOSE && seen.depth > 0)
                seen.closed = --seen.depth == 0 && seen.is_json;
            scan_next(at);
        }
        if (!read)
            return false;
    }
    /* A size alone is too little to know the format by: the jumps may be in what was passed over.
     */
    if (seen.is_json || seen.per_cell || (in->detecting ? seen.listed : seen.anything))
        return finish(in, &seen);
    in->at = first;
    return fail(in, first.first, "there is no %s here\n%s",
                seen.anything ? "list of jumps" : "board", label_advice);
}

bool read_labelled(reading *in) {
    do {
        if (!read_board(in))
            return false;
    } while (in->at.type != T_END);
    return true;
}
