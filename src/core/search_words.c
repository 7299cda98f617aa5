/* Breadth-first search on a board that fits in a few machine words, one bit to a cell.
 *
 * A level is the set of cells that a throw lands on. Landing on a cell a second time leads nowhere
 * new, so those landed on before are dropped. The next level is then the plain cells shifted up by
 * 1 to 6, together with the six cells after the end of each jump. These are the landings of the
 * plain search, throw for throw. */
#include "core/search.h"

enum { MOST_WORDS = (SNL_WORDS_MAX_CELLS + SNL_WORDS_DIE) / 64 + 1, ROW = MOST_WORDS + 1 };

/* With a constant for `words`, loops unroll and the sets stay in registers. */
#define UNROLLED static inline __attribute__((always_inline))
#define EACH_WORD(w) _Pragma("GCC unroll 8") for (int w = 0; (w) < words; (w)++)

/* Indexing a set would force it into memory, so cells are added by or-ing in a whole set from a
 * table. The words from only[at[cell]] hold just that cell, and those from reach[at[cell]] the six
 * after it. One row serves a bit in any word, by being read from an earlier place. */
#define X4(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define X16(f, n) X4(f, n), X4(f, (n) + 4), X4(f, (n) + 8), X4(f, (n) + 12)
#define X64(f, n) X16(f, n), X16(f, (n) + 16), X16(f, (n) + 32), X16(f, (n) + 48)
#define X256(f, n) X64(f, n), X64(f, (n) + 64), X64(f, (n) + 128), X64(f, (n) + 192)
#define AT(cell) (ROW * ((cell) % 64) + MOST_WORDS - 1 - (cell) / 64)
#define ONLY(bit) [AT(bit)] = UINT64_C(1) << (bit)
#define REACH(bit) [AT(bit)] = UINT64_C(0x7e) << (bit), UINT64_C(0x3f) >> (63 - (bit))
static const uint16_t at[] = {X256(AT, 0), X256(AT, 256)};
static const uint64_t only[ROW * 65] = {X64(ONLY, 0)};
static const uint64_t reach[ROW * 65] = {X64(REACH, 0)};

UNROLLED void add(uint64_t *set, int words, const uint64_t *more) {
    typedef uint64_t two_words __attribute__((vector_size(16), aligned(8), may_alias));
    if (words == 2)
        EACH_WORD(w) set[w] |= more[w];
    else
        for (int w = 0; w < words; w += 2)
            *(two_words *)(set + w) |= *(const two_words *)(more + w);
}

static inline uint64_t throw_from(uint64_t cells) {
    uint64_t two = cells << 1 | cells << 2;
    return two | two << 2 | two << 4;
}

/* Adds the reach of each jump hit in one word. How many there are cannot be predicted, so the usual
 * number are taken without asking. One that is not there is taken from cell 0, which leads back to
 * the start and so adds nothing new. */
UNROLLED void take_jumps(uint64_t *next, int words, const uint16_t *ends, int w, uint64_t hits) {
    for (int usual = words == 2 ? 2 : 1; usual > 0; usual--, hits &= hits - 1) {
        size_t from = 64 * (size_t)w + (unsigned)__builtin_ctzll(hits | UINT64_C(1) << 63);
        add(next, words, reach + ends[from & (0 - (size_t)(hits != 0))]);
    }
    for (; hits; hits &= hits - 1)
        add(next, words, reach + ends[64 * (size_t)w + (unsigned)__builtin_ctzll(hits)]);
}

UNROLLED int64_t search(int64_t cells, int words, const uint64_t *starts, const uint16_t *ends) {
    const uint64_t *last = only + at[cells];
    const uint64_t *finish = only + at[cells + SNL_WORDS_DIE]; /* only the last cell reaches this */
    uint64_t level[MOST_WORDS] = {0};
    uint64_t open[MOST_WORDS]; /* on the board, and not yet landed on */
    add(level, words, reach + ends[0]);
    EACH_WORD(w) open[w] = w <= cells / 64 ? 2 * last[w] - 1 : 0;

    for (int64_t throws = 0;; throws++) {
        uint64_t hits[MOST_WORDS];
        uint64_t any = 0;
        uint64_t won = 0;
        uint64_t carry = 0;
        EACH_WORD(w) won |= level[w] & finish[w];
        if (won)
            return throws;
        EACH_WORD(w) {
            uint64_t fresh = level[w] & open[w];
            open[w] ^= fresh;
            hits[w] = fresh & starts[w];
            any |= fresh;
            uint64_t plain = fresh ^ hits[w];
            level[w] = throw_from(plain) | carry;
            carry = throw_from(plain >> 58) >> 6;
        }
        if (!any)
            return -1;
        uint64_t jumped[MOST_WORDS] = {0};
        EACH_WORD(w) take_jumps(jumped, words, ends, w, hits[w]);
        EACH_WORD(w) level[w] |= jumped[w];
    }
}

UNROLLED snl_status index_and_search(const snl_game *game, int words, int64_t *throws) {
    uint16_t ends[MOST_WORDS * 64]; /* at[the end], set only for cell 0 and the starts */
    uint64_t starts[MOST_WORDS] = {0};
    ends[0] = at[game->rules.start];
    for (size_t i = 0; i < game->count; i++) {
        snl_jump jump = game->jumps[i];
        if (!snl_on_board(game->cells, jump))
            return SNL_ERR_OFF_BOARD;
        add(starts, words, only + at[jump.from]);
        ends[jump.from] = at[jump.to];
    }
    *throws = search(game->cells, words, starts, ends);
    return SNL_OK;
}

snl_status snl_search_words(const snl_game *game, int64_t *throws) {
    return game->cells + SNL_WORDS_DIE < 128 ? index_and_search(game, 2, throws)
                                             : index_and_search(game, MOST_WORDS, throws);
}
