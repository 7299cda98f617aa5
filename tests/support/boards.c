#include "support/boards.h"

#include "support/testing.h"

#include <stdlib.h>

static int64_t clamp(int64_t cell, int64_t cells) {
    return cell < 1 ? 1 : cell > cells ? cells : cell;
}

void random_jumps(snl_random *random, board_shape shape, int64_t cells, snl_jump *jumps,
                  size_t count) {
    int64_t centre = snl_random_between(random, 1, cells);
    for (size_t i = 0; i < count; i++) {
        int64_t from = snl_random_between(random, 1, cells);
        int64_t to = snl_random_between(random, 1, cells);
        if (shape == SHORT_JUMPS)
            to = from + snl_random_between(random, -9, 9);
        if (shape == CLUSTERED)
            from = centre + snl_random_between(random, 0, (int64_t)count);
        if (shape == WALLS && i > 0 && snl_random_between(random, 0, 7) > 0) {
            from = jumps[i - 1].from + 1;
            to = from - snl_random_between(random, -1, 20);
        }
        jumps[i] = (snl_jump){clamp(from, cells), clamp(to, cells)};
    }
}

/* Where each landing ends, or NULL if a chain never does. */
static int64_t *resting_cells(const snl_game *game) {
    int64_t *ends = calloc((size_t)game->cells + 1, sizeof *ends);
    assert_non_null(ends);
    for (int64_t cell = 0; cell <= game->cells; cell++)
        ends[cell] = cell;
    for (size_t i = 0; i < game->count; i++)
        ends[game->jumps[i].from] = game->jumps[i].to;
    for (int64_t cell = 1; game->rules.chain && cell <= game->cells; cell++) {
        int64_t end = cell;
        for (size_t taken = 0; ends[end] != end; end = ends[end]) {
            if (++taken > game->count) {
                free(ends);
                return NULL;
            }
        }
        ends[cell] = end;
    }
    return ends;
}

verdict reference_solve(const snl_game *game) {
    const int64_t last = game->cells;
    int64_t *ends = resting_cells(game);
    if (!ends)
        return (verdict){.status = SNL_ERR_CYCLE};
    int64_t *after = calloc(2 * ((size_t)last + 1), sizeof *after); /* throws + 1, or 0 */
    assert_non_null(after);
    int64_t *queue = after + last + 1;
    int64_t furthest = queue[0] = game->rules.start;
    after[queue[0]] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (int64_t target = queue[head] + 1; target <= queue[head] + game->rules.die; target++) {
            if (target > last && game->rules.overshoot == SNL_OVERSHOOT_STAY)
                continue;
            int64_t back = game->rules.overshoot == SNL_OVERSHOOT_WIN ? last : 2 * last - target;
            int64_t next = ends[target > last ? back : target];
            if (after[next] == 0) {
                after[queue[tail++] = next] = after[queue[head]] + 1;
                furthest = next > furthest ? next : furthest;
            }
        }
    }
    verdict result = {SNL_OK, after[last] - 1, furthest};
    free(after);
    free(ends);
    return result;
}
