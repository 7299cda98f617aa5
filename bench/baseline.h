#ifndef SNL_BENCH_BASELINE_H
#define SNL_BENCH_BASELINE_H

#include <snl/snl.h>

/* The search that a competent C programmer would write, with the jumps checked. Starts on 1.
 * Returns the fewest throws, -1 for none, or -2 for a bad board. */
int64_t baseline_throws(int32_t cells, int32_t die, const snl_jump *jumps, size_t count);

#endif
