/* The length of a printed board's rows. Pictures use it, and the generator arranges jumps for it,
 * so the boards that seeds give depend on it: see generate.h before any change. */
#ifndef SNL_CORE_COLUMNS_H
#define SNL_CORE_COLUMNS_H

#include <stdint.h>

static inline int snl_root_up(int square) {
    int root = 1;
    while (root * root < square)
        root++;
    return root;
}

/* As `wanted`, unless that is 0: then a full rectangle if one is at most twice as wide as high, and
 * else a square with a short top row. */
static inline int snl_columns(int cells, int64_t wanted) {
    if (wanted)
        return wanted < cells ? (int)wanted : cells;
    for (int columns = snl_root_up(cells); columns * columns <= 2 * cells; columns++)
        if (cells % columns == 0)
            return columns;
    return snl_root_up(cells);
}

#endif
