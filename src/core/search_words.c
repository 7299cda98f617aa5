/* Breadth-first search on a board that fits in a few machine words, one bit to a cell.
 *
 * Shifting a level left by 1, 2, ... die and or-ing gives every cell that it can land on. Landing
 * on a cell a second time leads nowhere new, so those landed on before are dropped. Of the rest,
 * the plain cells and the ends of the jumps are the next level. That level may hold a cell that
 * was reached before, but all its landings are then dropped, so the levels are those of the plain
 * search as far as the last cell can tell. */
#include "core/search.h"

enum { MOST_WORDS = SNL_WORDS_MAX_CELLS / 64 + 1 };

/* Inlining with constants for `words` and `die` unrolls the loops and keeps the sets in
 * registers. */
#define UNROLLED static inline __attribute__((always_inline))

/* Eight words from one_hot[8 * bit + 7 - word] hold that one bit of that one word. Or-ing them in
 * sets a cell without indexing the set, which would force it out of registers. */
#define BIT(n) [8 * (n) + 7] = UINT64_C(1) << (n)
#define BITS_4(n) BIT(n), BIT((n) + 1), BIT((n) + 2), BIT((n) + 3)
#define BITS_16(n) BITS_4(n), BITS_4((n) + 4), BITS_4((n) + 8), BITS_4((n) + 12)
static const uint64_t one_hot[8 * 65] = {BITS_16(0), BITS_16(16), BITS_16(32), BITS_16(48)};

static inline uint16_t one_hot_at(int64_t cell) {
    return (uint16_t)(8 * ((uint64_t)cell % 64) + 7 - (uint64_t)cell / 64);
}

UNROLLED void add_cell(uint64_t *set, int words, size_t at) {
    for (int w = 0; w < words; w++)
        set[w] |= one_hot[at + (size_t)w];
}

UNROLLED uint64_t overlap(const uint64_t *one, const uint64_t *other, int words) {
    uint64_t common = 0;
    for (int w = 0; w < words; w++)
        common |= one[w] & other[w];
    return common;
}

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

/* How many jumps a word has hit cannot be predicted, but it is seldom more than two. So two are
 * always taken, and one that is not there is taken from cell 0, which leads back to the start. */
UNROLLED void take_jumps(uint64_t *level, int words, const uint16_t *ends, size_t w,
                         uint64_t hits) {
    for (int i = 0; i < 2; i++, hits &= hits - 1) {
        size_t from = 64 * w + (size_t)__builtin_ctzll(hits | UINT64_C(1) << 63);
        add_cell(level, words, ends[from & (0 - (size_t)(hits != 0))]);
    }
    for (; hits; hits &= hits - 1)
        add_cell(level, words, ends[64 * w + (size_t)__builtin_ctzll(hits)]);
}

UNROLLED int64_t search(const snl_game *game, int words, int die) {
    uint16_t ends[MOST_WORDS * 64]; /* as one_hot_at; set only for cell 0 and the starts */
    uint64_t starts[MOST_WORDS] = {0};
    ends[0] = one_hot_at(game->rules.start);
    for (size_t i = 0; i < game->count; i++) {
        add_cell(starts, words, one_hot_at(game->jumps[i].from));
        ends[game->jumps[i].from] = one_hot_at(game->jumps[i].to);
    }

    uint64_t level[MOST_WORDS] = {0};
    uint64_t last[MOST_WORDS] = {0};
    uint64_t open[MOST_WORDS]; /* on the board, and not yet landed on */
    add_cell(level, words, ends[0]);
    add_cell(last, words, one_hot_at(game->cells));
    for (int w = 0; w < words; w++)
        open[w] = w <= game->cells / 64 ? 2 * last[w] - 1 : 0;

    int64_t throws = 0;
    for (; !overlap(level, last, words); throws++) {
        uint64_t fresh[MOST_WORDS];
        throw_from(level, fresh, words, die);
        if (!overlap(fresh, open, words))
            return -1;
        for (int w = 0; w < words; w++) {
            fresh[w] &= open[w];
            open[w] ^= fresh[w];
            level[w] = fresh[w] & ~starts[w];
        }
        for (int w = 0; w < words; w++)
            take_jumps(level, words, ends, (size_t)w, fresh[w] & starts[w]);
    }
    return throws;
}

int64_t snl_search_words(const snl_game *game) {
    if (game->rules.die != 6)
        return search(game, MOST_WORDS, game->rules.die);
    return game->cells < 128 ? search(game, 2, 6) : search(game, MOST_WORDS, 6);
}
