/* LeetCode's numbering: cell 1 is at the bottom left, and rows alternate in direction. */
#ifndef SNL_FORMATS_MATRIX_H
#define SNL_FORMATS_MATRIX_H

#include <stdint.h>

/* The cell at an index into the matrix as it is written, top row first. */
static inline int64_t matrix_cell(int64_t side, int64_t index) {
    int64_t rows_below = side - 1 - index / side;
    int64_t column = index % side;
    return rows_below * side + (rows_below % 2 ? side - column : column + 1);
}

#endif
