/* The usual solution: scanf, and the plain search. Given a number of cells it reads pairs, and
 * otherwise the hackerrank format. */
#include "baseline.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(cert-err34-c): scanf is what is being measured */
static size_t read_pairs(snl_jump *jumps, size_t most) {
    size_t count = 0;
    for (int from, to; count < most && scanf("%d %d", &from, &to) == 2;)
        jumps[count++] = (snl_jump){from, to};
    return count;
}

static int32_t read_number(void) {
    int number;
    return scanf("%d", &number) == 1 ? number : 0;
}
/* NOLINTEND(cert-err34-c) */

int main(int argc, char **argv) {
    static snl_jump jumps[SNL_MAX_JUMPS];
    if (argc > 1) {
        int32_t cells = (int32_t)strtol(argv[1], NULL, 10);
        printf("%" PRId64 "\n", baseline_throws(cells, 6, jumps, read_pairs(jumps, SNL_MAX_JUMPS)));
        return 0;
    }
    for (int32_t boards = read_number(); boards > 0; boards--) {
        size_t count = read_pairs(jumps, (size_t)read_number());
        count += read_pairs(jumps + count, (size_t)read_number());
        printf("%" PRId64 "\n", baseline_throws(100, 6, jumps, count));
    }
    return 0;
}
