#include "formats/comments.h"

#include "formats/words.h"

#include <string.h>

/* A mark that means something else in other languages opens a comment only at a line's start, or
 * only when it has the line to itself. */
typedef enum { ANYWHERE, LINE_START, OWN_LINE } position;

typedef struct {
    const char *open, *close;
    position where;
    const char *unclosed; /* NULL for quotes, since a field of a table may start with three */
} block;

#define BLOCK(open, close, where)                                                                  \
    { open, close, where, "opens a comment that is never closed\nClose it with " close "." }

static const block blocks[] = {
    BLOCK("/*", "*/", ANYWHERE),
    BLOCK("<!--", "-->", ANYWHERE),
    BLOCK("(* ", "*)", ANYWHERE),
    BLOCK("--[[", "]]", LINE_START),
    BLOCK("=begin", "=end", OWN_LINE),
    BLOCK("%{", "%}", OWN_LINE),
    BLOCK("#=", "=#", OWN_LINE),
    BLOCK("#if 0", "#endif", OWN_LINE),
    {"\"\"\"", "\"\"\"", LINE_START, NULL},
    {"'''", "'''", LINE_START, NULL},
};

static const char *skip_blanks(const char *at, const char *limit) {
    while (at < limit && (*at == ' ' || *at == '\t'))
        at++;
    return at;
}

static bool ends_line(const char *at, const char *limit) {
    at = skip_blanks(at, limit);
    return at == limit || *at == '\n' || *at == '\r' || *at == '/';
}

static const block *block_at(const scanner *token, const char *at) {
    for (const block *each = blocks; each < blocks + sizeof blocks / sizeof *blocks; each++)
        if (*at == *each->open && starts_with(at, token->limit, each->open) &&
            (each->where == ANYWHERE || token->new_line) &&
            (each->where != OWN_LINE || ends_line(at + strlen(each->open), token->limit)))
            return each;
    return NULL;
}

/* The end of the line where what #if 0 has switched off ends, or NULL. */
static const char *find_endif(const char *at, const char *limit) {
    for (size_t depth = 1; at < limit;) {
        at = skip_blanks(next_line(at, limit), limit);
        depth += starts_with(at, limit, "#if");
        depth -= starts_with(at, limit, "#endif") || (depth == 1 && starts_with(at, limit, "#el"));
        if (depth == 0)
            return line_end(at, limit);
    }
    return NULL;
}

/* Past the comment, or `at` if it is never closed. */
static const char *skip_block(const block *comment, const char *at, const char *limit) {
    const char *inside = at + strlen(comment->open);
    bool nests = starts_with(at, limit, "#if");
    size_t length = nests ? 0 : strlen(comment->close);
    const char *close = nests ? find_endif(inside, limit)
                              : memmem(inside, (size_t)(limit - inside), comment->close, length);
    return close ? close + length : at;
}

/* #N/A, #REF!, #DIV/0! and the like stand where a number should, and are no comment. */
static bool is_spreadsheet_error(const char *at, const char *limit) {
    const char *end = at + 1;
    while (end < limit && ((*end >= 'A' && *end <= 'Z') || *end == '/' || *end == '0'))
        end++;
    return starts_with(at, limit, "#N/A") ||
           (end - at > 3 && end < limit && (*end == '!' || *end == '?'));
}

/* Past the #1 or #1. at `at`, or `at` if the # has no number. A colon is left, as a label's. */
static const char *skip_tag(const char *at, const char *limit) {
    const char *end = at + 1;
    while (end < limit && is_digit(*end))
        end++;
    return end == at + 1 ? at : end + (end < limit && (*end == '.' || *end == ')'));
}

/* Why the # here cannot be taken for a comment, or NULL. */
static const char *hash_fault(const scanner *token, const char *at) {
    if (is_spreadsheet_error(at, token->limit))
        return "starts with a spreadsheet's error\nMend that cell, and save it again.";
    const char *rest = skip_tag(at, token->limit);
    if (!token->new_line || rest == at)
        return NULL;
    /* Stopping at the next # keeps the scanner from coming back here. */
    const char *end = rest;
    while (end < token->limit && *end != '#' && *end != '\n' && *end != '\r')
        end++;
    rest = skip_blanks(rest + starts_with(rest, end, ":"), end);
    return rest < end && is_digit(*rest) && is_linked_pair(scan_start(rest, end))
               ? "may be a numbered jump or a comment\nDelete the #, or the line."
               : NULL;
}

static const char *skip_fence(const char *at, const char *limit) {
    const char *language = at + 3;
    while (language < limit && (is_letter(*language) || *language == '+'))
        language++;
    return language == limit || *language == '\n' || *language == '\r' ? language : at + 3;
}

const char *skip_aside(const scanner *token, const char *at, bool after_word) {
    const char *limit = token->limit;
    const block *comment = block_at(token, at);
    if (comment)
        return skip_block(comment, at, limit);
    if (starts_with(at, limit, "#define "))
        return at + strlen("#define ");
    if (*at == '#' && after_word && !token->new_line && skip_tag(at, limit) > at)
        return skip_tag(at, limit);
    if (*at == '#')
        return hash_fault(token, at) ? at : line_end(at, limit);
    if (starts_with(at, limit, "//"))
        return line_end(at, limit);
    if (starts_with(at, limit, "```") || starts_with(at, limit, "~~~"))
        return skip_fence(at, limit);
    return at + (*at == '`');
}

bool scan_false_comment(scanner *token) {
    const block *comment = block_at(token, token->first);
    token->fault = comment                ? comment->unclosed
                   : *token->first == '#' ? hash_fault(token, token->first)
                                          : NULL;
    if (!token->fault)
        return false;
    token->type = T_FAULTY;
    token->end = comment ? token->limit : line_end(token->first, token->limit);
    return true;
}

const char *line_comment(const scanner *at) {
    static const char *const marks[] = {";", "%", "!", "-- ", "REM "};
    if (!at->new_line)
        return NULL;
    const char *line = at->first;
    while (line > at->gap && line[-1] != '\n' && line[-1] != '\r')
        line--;
    line = skip_blanks(line, at->first);
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        if (starts_with(line, at->limit, marks[i]))
            return line;
    return NULL;
}
