/* What each judge promises about its boards. A solution may rely on all of it. */
#ifndef SNL_CHECK_JUDGE_H
#define SNL_CHECK_JUDGE_H

#include "formats/format.h"

typedef enum { ONE_SIZE, SQUARES, RECTANGLES, ANY_SIZE } judge_sizes;

/* Every judge also promises distinct starts, none of them on the first or the last cell. */
typedef struct {
    const char *format; /* the name of the format that it gives boards in */
    judge_sizes sizes;
    int least_side, most_side; /* unless it has one size, which is its format's */
    size_t per_file;           /* the boards that a whole program gets in one run */
    size_t least_jumps;
    size_t least_each, most_each; /* of ladders, and of snakes; a most of 0 is no limit */
    bool shared_ends;             /* two jumps may touch one cell */
    bool unwinnable;              /* -1 occurs */
    bool inner_only;              /* no jump ends on the first or the last cell either */
    bool matrix;                  /* the solution has to number the cells itself */
    bool numbered;                /* an answer may follow "Case 1:" */
} judge;

/* Every format has one. */
const judge *judge_named(const char *format_name);

#endif
