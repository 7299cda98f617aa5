/* Breadth-first search in cells/die + jumps steps, for large boards with many jumps.
 *
 * Of the plain cells that a throw from one cell lands on for the first time, only the furthest is
 * expanded. Whatever a nearer one could land on lies either before the furthest, and so was landed
 * on a throw sooner, or after it, and so is within its reach too. Nothing is lost, and the answer
 * is the plain search's.
 *
 * One bitmap says where jumps start and another where throws have landed, so a whole throw is a
 * few operations on a window of each. A jump's end is found by counting the starts before it. */
#include "core/search.h"

#include <stdlib.h>

typedef struct {
    uint64_t *starts;
    uint64_t *landed;
    uint32_t *before; /* for each word of `starts`, how many bits the words before it hold */
    uint32_t *ends;   /* in order of start */
    /* A cell adds at most one plain cell to the next level, and each jump is taken once, so a
     * level holds at most jumps + 1 cells. */
    uint32_t *level, *next;
} sweep;

/* The builtin is a library call unless the build assumes a newer processor. */
static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (uint32_t)(bits * UINT64_C(0x0101010101010101) >> 56);
}

static inline uint32_t *end_of(const sweep *s, uint32_t start) {
    uint64_t earlier = s->starts[start / 64] & ((UINT64_C(1) << start % 64) - 1);
    return &s->ends[s->before[start / 64] + count_bits(earlier)];
}

/* The 64 bits from `cell` up. */
static inline uint64_t window(const uint64_t *bitmap, uint32_t cell) {
    return bitmap[cell / 64] >> cell % 64 | bitmap[cell / 64 + 1] << 1 << (63 - cell % 64);
}

static inline void mark(uint64_t *bitmap, uint32_t cell, uint64_t bits) {
    bitmap[cell / 64] |= bits << cell % 64;
    bitmap[cell / 64 + 1] |= bits >> 1 >> (63 - cell % 64);
}

static void index_jumps(const sweep *s, const snl_game *game, size_t words) {
    for (size_t i = 0; i < game->count; i++) {
        uint64_t from = (uint64_t)game->jumps[i].from;
        s->starts[from / 64] |= UINT64_C(1) << from % 64;
    }
    uint32_t total = 0;
    for (size_t w = 0; w < words; w++) {
        s->before[w] = total;
        total += count_bits(s->starts[w]);
    }
    for (size_t i = 0; i < game->count; i++)
        *end_of(s, (uint32_t)game->jumps[i].from) = (uint32_t)game->jumps[i].to;
}

static int64_t search(sweep s, const snl_game *game) {
    const uint32_t last = (uint32_t)game->cells;
    const uint64_t faces = (UINT64_C(1) << game->rules.die) - 1;
    mark(s.landed, last + 1, faces);
    s.level[0] = (uint32_t)game->rules.start;

    size_t size = 1;
    for (int64_t throws = 0; size > 0; throws++) {
        size_t found = 0;
        for (size_t i = 0; i < size; i++) {
            if (s.level[i] == last)
                return throws;
            uint32_t first = s.level[i] + 1;
            uint64_t fresh = faces & ~window(s.landed, first);
            mark(s.landed, first, faces);
            uint64_t hits = fresh & window(s.starts, first);
            uint64_t plain = fresh ^ hits;
            /* Written regardless and kept if real, since a branch here could not be predicted. */
            s.next[found] = first + (uint32_t)(63 - __builtin_clzll(plain | 1));
            found += plain != 0;
            for (; hits; hits &= hits - 1)
                s.next[found++] = *end_of(&s, first + (uint32_t)__builtin_ctzll(hits));
        }
        uint32_t *spent = s.level;
        s.level = s.next;
        s.next = spent;
        size = found;
    }
    return -1;
}

snl_status snl_search_sweep(const snl_game *game, int64_t *throws) {
    size_t words = (size_t)game->cells / 64 + 3;
    size_t room = game->count + 2;
    uint64_t *bitmaps = calloc(2 * words, sizeof *bitmaps);
    uint32_t *lists = malloc((words + 3 * room) * sizeof *lists);
    snl_status status = bitmaps && lists ? SNL_OK : SNL_ERR_MEMORY;
    if (status == SNL_OK) {
        uint32_t *ends = lists + words;
        sweep s = {bitmaps, bitmaps + words, lists, ends, ends + room, ends + 2 * room};
        index_jumps(&s, game, words);
        *throws = search(s, game);
    }
    free(bitmaps);
    free(lists);
    return status;
}
