#include "baseline.h"

#include <stdlib.h>
#include <string.h>

enum { STACK_CELLS = 1024 };

static inline int64_t search(int32_t cells, int32_t die, const snl_jump *jumps, size_t count,
                             int32_t *ends, uint8_t *visited, int32_t *queue) {
    for (size_t i = 0; i < count; i++) {
        if (jumps[i].from < 1 || jumps[i].from > cells || jumps[i].to < 1 || jumps[i].to > cells)
            return -2;
        ends[jumps[i].from] = (int32_t)jumps[i].to;
    }
    if (cells == 1)
        return 0;
    int32_t head = 0;
    int32_t tail = 0;
    visited[queue[tail++] = 1] = 1;
    for (int64_t throws = 1; head < tail; throws++) {
        for (int32_t level_end = tail; head < level_end;) {
            int32_t cell = queue[head++];
            for (int32_t landed = cell + 1; landed <= cell + die && landed <= cells; landed++) {
                int32_t next = ends[landed] ? ends[landed] : landed;
                if (next == cells)
                    return throws;
                if (!visited[next])
                    visited[queue[tail++] = next] = 1;
            }
        }
    }
    return -1;
}

int64_t baseline_throws(int32_t cells, int32_t die, const snl_jump *jumps, size_t count) {
    size_t size = (size_t)cells + 1;
    if (cells <= STACK_CELLS) {
        int32_t ends[STACK_CELLS + 1];
        int32_t queue[STACK_CELLS + 1];
        uint8_t visited[STACK_CELLS + 1];
        memset(ends, 0, size * sizeof *ends);
        memset(visited, 0, size);
        return search(cells, die, jumps, count, ends, visited, queue);
    }
    int32_t *ends = calloc(size, sizeof *ends);
    uint8_t *visited = calloc(size, 1);
    int32_t *queue = malloc(size * sizeof *queue);
    int64_t throws =
        ends && visited && queue ? search(cells, die, jumps, count, ends, visited, queue) : -2;
    free(ends);
    free(visited);
    free(queue);
    return throws;
}
