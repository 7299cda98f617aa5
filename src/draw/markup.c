#include "draw/markup.h"

#include <string.h>

void put_text(FILE *out, const char *text) {
    for (; *text; text++) {
        /* U+FFFE and U+FFFF are the only characters, controls apart, that XML forbids. */
        if (strncmp(text, "\xef\xbf\xbe", 3) == 0 || strncmp(text, "\xef\xbf\xbf", 3) == 0) {
            fputs("&#xfffd;", out);
            text += 2;
        } else if (strchr("<>&\"'", *text)) {
            fprintf(out, "&#%d;", *text);
        } else {
            fputc(*text, out);
        }
    }
}
