/* Text for a person: colour, escaping, and phrases that several commands print. */
#ifndef SNL_CLI_TERMINAL_H
#define SNL_CLI_TERMINAL_H

#include <snl/snl.h>

#include <stdbool.h>
#include <stdio.h>

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_LADDER, STYLE_SNAKE, STYLE_WARNING } text_style;

/* Whether stdout or stderr is a terminal, and NO_COLOR does not forbid colour. */
bool wants_colour(FILE *stream);

/* The escape sequence for a style, or "" when the stream wants no colour. */
const char *style(FILE *stream, text_style which);

/* Prints text from the user, with control characters and invalid UTF-8 shown as \xNN. */
void print_escaped(FILE *stream, const char *text, size_t length);

/* Prints "start on 1, a die of 6, ..." in full, with no newline. */
void print_rules(FILE *stream, const snl_rules *rules);

static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}

#endif
