#include "cli/terminal.h"

#include "formats/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool wants_colour(FILE *stream) {
    static int known[2] = {-1, -1};
    int *wants = &known[stream == stderr];
    if (*wants < 0) {
        const char *no_colour = getenv("NO_COLOR");
        const char *term = getenv("TERM");
        *wants = isatty(fileno(stream)) && !(no_colour && *no_colour) &&
                 !(term && strcmp(term, "dumb") == 0);
    }
    return *wants;
}

const char *style(FILE *stream, text_style which) {
    static const char *const sequences[] = {
        [STYLE_PLAIN] = "\033[0m",  [STYLE_BOLD] = "\033[1m",       [STYLE_LADDER] = "\033[36m",
        [STYLE_SNAKE] = "\033[31m", [STYLE_WARNING] = "\033[1;33m",
    };
    return wants_colour(stream) ? sequences[which] : "";
}

/* The C0 and C1 controls, and the marks that reorder the text round them. */
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

void print_escaped(FILE *stream, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        uint32_t code;
        size_t size = utf8_decode(text, end, &code);
        if (size && !is_control(code)) {
            fwrite(text, 1, size, stream);
            text += size;
        } else {
            fprintf(stream, "\\x%02x", (unsigned char)*text++);
        }
    }
}

void print_rules(FILE *stream, const snl_rules *rules) {
    static const char *const overshoots[] = {"is wasted", "wins", "bounces back"};
    fprintf(stream, "start on %d, a die of %d, %s, an overshoot %s", rules->start, rules->die,
            rules->chain ? "jumps chain" : "one jump a throw", overshoots[rules->overshoot]);
}
