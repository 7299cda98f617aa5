/* The board in plain ASCII, for a terminal or a pipe. */
#ifndef SNL_DRAW_TEXT_H
#define SNL_DRAW_TEXT_H

#include "draw/scene.h"

#include <stdio.h>

/* Escape sequences, or empty strings. Colour only ever repeats what the text says. */
typedef struct {
    const char *plain, *bold, *ladder, *snake, *mark;
} text_palette;

void draw_text(FILE *out, const scene *view, const text_palette *palette);

#endif
