/* The board as a picture to print or to embed. The same scene gives the same bytes. */
#ifndef SNL_DRAW_SVG_H
#define SNL_DRAW_SVG_H

#include "draw/scene.h"

#include <stdio.h>

void draw_svg(FILE *out, const scene *view);

#endif
