/* One HTML file that plays the search, and needs nothing else. */
#ifndef SNL_DRAW_PAGE_H
#define SNL_DRAW_PAGE_H

#include "draw/scene.h"

#include <stdio.h>

/* The scene of a page must show these, and have its rules. */
enum { PAGE_SHOWS = SHOW_ROUTE | SHOW_LEVELS };

void draw_page(FILE *out, const scene *view);

#endif
