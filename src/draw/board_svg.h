/* The board as SVG elements, which the picture and the page both hold. */
#ifndef SNL_DRAW_BOARD_SVG_H
#define SNL_DRAW_BOARD_SVG_H

#include "draw/scene.h"

#include <stdio.h>

enum { CELL_SIZE = 100 };

/* The board fills the rectangle from (0, 0) to this width and height. */
static inline int board_width(const scene *view) {
    return view->columns * CELL_SIZE;
}

static inline int board_height(const scene *view) {
    return (view->rows + (view->first == 0)) * CELL_SIZE;
}

/* Writes the styles and shapes too. */
void put_board(FILE *out, const scene *view);

#endif
