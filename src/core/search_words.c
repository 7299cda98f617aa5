/* Breadth-first search on a board that fits in a few machine words, one bit to a cell.
 *
 * Shifting a level left by 1, 2, ... die and or-ing gives every cell that it can land on. Landing
 * on a cell a second time leads nowhere new, so those landed on before are dropped. Of the rest,
 * the plain cells and the ends of the jumps are the next level. That level may hold a cell that
 * was reached before, but all its landings are then dropped, so the levels are those of the plain
 * search as far as the last cell can tell. */
#include "core/search.h"

#include <stdbool.h>

enum { MOST_WORDS = SNL_WORDS_MAX_CELLS / 64 + 1 };

/* Inlining with constants for `words` and `die` unrolls the loops and keeps the sets in
 * registers. */
#define UNROLLED static inline __attribute__((always_inline))

/* Or-s into `set` a copy of it moved up by 1 to 63 cells. */
UNROLLED void spread(uint64_t *set, int words, int by) {
    for (int w = words - 1; w > 0; w--)
        set[w] |= set[w] << by | set[w - 1] >> (64 - by);
    set[0] |= set[0] << by;
}

UNROLLED void throw_from(const uint64_t *level, uint64_t *landings, int words, int die) {
    for (int w = 0; w < words; w++)
        landings[w] = level[w] << 1 | (w ? level[w - 1] >> 63 : 0);
    int faces = 1;
    for (; 2 * faces <= die; faces *= 2)
        spread(landings, words, faces);
    if (faces < die)
        spread(landings, words, die - faces);
}

UNROLLED int64_t search(const snl_game *game, int words, int die) {
    uint16_t ends[MOST_WORDS * 64]; /* read only where `starts` has a bit */
    uint64_t starts[MOST_WORDS] = {0};
    for (size_t i = 0; i < game->count; i++) {
        uint64_t from = (uint64_t)game->jumps[i].from;
        starts[from / 64] |= UINT64_C(1) << from % 64;
        ends[from] = (uint16_t)game->jumps[i].to;
    }

    int last_word = (int)(game->cells / 64);
    uint64_t last_bit = UINT64_C(1) << game->cells % 64;
    uint64_t open[MOST_WORDS]; /* on the board, and not yet landed on */
    uint64_t level[MOST_WORDS] = {UINT64_C(1) << game->rules.start};
    for (int w = 0; w < words; w++)
        open[w] = w < last_word ? UINT64_MAX : w == last_word ? 2 * last_bit - 1 : 0;

    int64_t throws = 0;
    for (; !(level[last_word] & last_bit); throws++) {
        uint64_t fresh[MOST_WORDS];
        uint64_t any = 0;
        throw_from(level, fresh, words, die);
        for (int w = 0; w < words; w++) {
            fresh[w] &= open[w];
            open[w] ^= fresh[w];
            level[w] = fresh[w] & ~starts[w];
            any |= fresh[w];
        }
        if (!any)
            return -1;
        for (int w = 0; w < words; w++) {
            for (uint64_t hits = fresh[w] & starts[w]; hits; hits &= hits - 1) {
                unsigned to = ends[64 * w + __builtin_ctzll(hits)];
                level[to / 64] |= UINT64_C(1) << to % 64;
            }
        }
    }
    return throws;
}

int64_t snl_search_words(const snl_game *game) {
    if (game->rules.die != 6)
        return search(game, MOST_WORDS, game->rules.die);
    return game->cells < 128 ? search(game, 2, 6) : search(game, MOST_WORDS, 6);
}
