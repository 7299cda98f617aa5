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
#include <string.h>

/* The jumps that one throw has newly landed on: a bit for each, counting from cell `first`. */
typedef struct {
    uint32_t first, bits;
} hit_set;

/* A cell adds at most one plain cell to the next level, and each jump is taken once, so the last
 * four arrays hold at most jumps + 1 entries. */
typedef struct {
    uint32_t *starts;
    uint32_t *landed;
    uint32_t *before; /* for each word of `starts`, how many bits the words before it hold */
    uint32_t *ends;   /* in order of start */
    uint32_t *level, *next;
    hit_set *hits;
} sweep;

/* The builtin is a library call unless the build assumes a newer processor. */
static inline uint32_t count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

static inline uint32_t *end_of(const sweep *s, uint32_t start) {
    uint32_t earlier = s->starts[start / 32] & ((UINT32_C(1) << start % 32) - 1);
    return &s->ends[s->before[start / 32] + count_bits(earlier)];
}

/* The two words that hold any throw from `cell`. Compilers make each of these one access. */
static inline uint64_t load_pair(const uint32_t *bitmap, size_t cell) {
    const uint32_t *words = bitmap + cell / 32;
    return words[0] | (uint64_t)words[1] << 32;
}

static inline void store_pair(uint32_t *bitmap, size_t cell, uint64_t pair) {
    uint32_t *words = bitmap + cell / 32;
    words[0] = (uint32_t)pair;
    words[1] = (uint32_t)(pair >> 32);
}

static snl_status index_jumps(sweep s, const snl_game *game, size_t words) {
    for (size_t i = 0; i < game->count; i++) {
        if (!snl_on_board(game->cells, game->jumps[i]))
            return SNL_ERR_OFF_BOARD;
        uint32_t from = (uint32_t)game->jumps[i].from;
        s.starts[from / 32] |= UINT32_C(1) << from % 32;
    }
    /* Counting apart from summing lets the compiler count several words at once. */
    for (size_t w = 0; w + 1 < words; w++)
        s.before[w + 1] = count_bits(s.starts[w]);
    uint32_t total = s.before[0] = 0;
    for (size_t w = 0; w < words; w++)
        s.before[w] = total += s.before[w];
    for (size_t i = 0; i < game->count; i++)
        *end_of(&s, (uint32_t)game->jumps[i].from) = (uint32_t)game->jumps[i].to;
    return SNL_OK;
}

/* In both inner loops an entry is written regardless and counted only if it is real, since a
 * branch there could not be predicted. */
static int64_t search(sweep s, const snl_game *game) {
    const uint32_t last = (uint32_t)game->cells;
    const uint64_t faces = (UINT64_C(1) << game->rules.die) - 1;
    store_pair(s.landed, last + 1, faces << (last + 1) % 32);
    s.level[0] = (uint32_t)game->rules.start;

    size_t size = 1;
    for (int64_t throws = 0; size > 0; throws++) {
        size_t found = 0;
        size_t hit = 0;
        for (size_t i = 0; i < size; i++) {
            if (s.level[i] == last)
                return throws;
            uint32_t first = s.level[i] + 1;
            uint64_t landed = load_pair(s.landed, first);
            uint64_t fresh = faces << first % 32 & ~landed;
            store_pair(s.landed, first, landed | fresh);
            uint64_t plain = fresh & ~load_pair(s.starts, first);
            s.next[found] = first / 32 * 32 + (uint32_t)(63 ^ __builtin_clzll(plain | 1));
            found += plain != 0;
            s.hits[hit] = (hit_set){first, (uint32_t)((fresh ^ plain) >> first % 32)};
            hit += fresh != plain;
        }
        for (size_t i = 0; i < hit; i++) {
            hit_set set = s.hits[i];
            s.next[found++] = *end_of(&s, set.first + (uint32_t)__builtin_ctz(set.bits));
            set.bits &= set.bits - 1;
            s.hits[hit] = set;
            hit += set.bits != 0;
        }
        uint32_t *spent = s.level;
        s.level = s.next;
        s.next = spent;
        size = found;
    }
    return -1;
}

snl_status snl_search_sweep(const snl_game *game, int64_t *throws) {
    size_t words = (size_t)game->cells / 32 + 3;
    size_t room = game->count + 2;
    uint32_t *block = malloc((3 * words + 3 * room) * sizeof *block + room * sizeof(hit_set));
    if (!block)
        return SNL_ERR_MEMORY;
    memset(block, 0, 2 * words * sizeof *block);
    uint32_t *ends = block + 3 * words;
    sweep s = {block,       block + words,   block + 2 * words,           ends,
               ends + room, ends + 2 * room, (hit_set *)(ends + 3 * room)};
    snl_status status = index_jumps(s, game, words);
    if (status == SNL_OK)
        *throws = search(s, game);
    free(block);
    return status;
}
