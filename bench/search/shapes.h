#ifndef SNL_BENCH_SHAPES_H
#define SNL_BENCH_SHAPES_H

#include "contenders.h"

typedef enum { RANDOM, NEARBY, CLUSTERED, WALLS, UNWINNABLE } shape;

/* `boards` distinct boards like `model`, the same on every run. */
problem *make_boards(shape kind, problem model, size_t boards);
void free_boards(problem *boards);

#endif
