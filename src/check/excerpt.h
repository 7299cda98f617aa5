/* The head or the tail of a program's output, which may be of any length and hold any bytes. */
#ifndef SNL_CHECK_EXCERPT_H
#define SNL_CHECK_EXCERPT_H

#include <stddef.h>

typedef struct {
    size_t length;
    char bytes[4096]; /* and then a NUL */
} excerpt;

void excerpt_keep_head(excerpt *kept, const char *bytes, size_t length);
void excerpt_keep_tail(excerpt *kept, const char *bytes, size_t length);

/* Puts a question mark for each NUL, and for each byte that is not UTF-8. */
void make_utf8(char *text, size_t length);

#endif
