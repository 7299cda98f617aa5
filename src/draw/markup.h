#ifndef SNL_DRAW_MARKUP_H
#define SNL_DRAW_MARKUP_H

#include "draw/scene.h"

#include <stdio.h>

/* Writes a scene's text, so that it stays text in XML or HTML, in an element or an attribute. */
void put_text(FILE *out, const char *text);

/* A picture always has a heading, even when its board has no name. */
static inline const char *heading(const scene *view) {
    return view->title ? view->title : "Snakes and Ladders";
}

#endif
