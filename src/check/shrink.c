/* Three moves are repeated until none helps: drop jumps, cut cells out, and guess a fresh board.
 * The last escapes from boards that fail for a roundabout reason, which no cut can simplify. */
#include "check/shrink.h"

#include "check/shapes.h"

/* Each size gets about the same work, so small sizes get many draws. */
enum { CELLS_DRAWN = 200000 };

typedef struct {
    trial *best;
    const shrinker *how;
    size_t guesses;
    snl_random random;
} search;

/* No circle of jumps is brought in: a solution that chains would hang on it. */
static bool adopt(search *s, trial *candidate) {
    if (!trial_settle(candidate) || candidate->circular > s->best->circular ||
        !s->how->fails(candidate, s->how->context))
        return false;
    *s->best = *candidate;
    return true;
}

static void begin_like(trial *board, const trial *like, int64_t cells) {
    trial_begin(board, like->judge, cells);
    board->rules = like->rules;
}

static bool drop_run(search *s, size_t first, size_t length) {
    trial candidate;
    begin_like(&candidate, s->best, s->best->cells);
    for (size_t i = 0; i < s->best->count; i++)
        if (i < first || i >= first + length)
            trial_add(&candidate, s->best->jumps[i].from, s->best->jumps[i].to);
    return adopt(s, &candidate);
}

static bool drop_jumps(search *s) {
    size_t before = s->best->count;
    for (size_t length = before; length > 0; length /= 2)
        for (size_t first = 0; first < s->best->count;)
            first += drop_run(s, first, length) ? 0 : length;
    return s->best->count < before;
}

/* Where a cell goes when `lost` cells after `cut` are taken out. */
static int64_t after_cut(int64_t cell, int64_t cut, int64_t lost) {
    return cell <= cut ? cell : cell > cut + lost ? cell - lost : cut;
}

static bool cut_at(search *s, const trial *blank, int64_t cut) {
    trial candidate = *blank;
    int64_t lost = s->best->cells - blank->cells;
    for (size_t i = 0; i < s->best->count; i++)
        trial_add(&candidate, after_cut(s->best->jumps[i].from, cut, lost),
                  after_cut(s->best->jumps[i].to, cut, lost));
    return adopt(s, &candidate);
}

/* Cuts at the end, and then at some places spread down to the start. */
static bool cut_cells(search *s, const trial *blank) {
    int64_t stride = s->best->count ? 1 + blank->cells / 4 : blank->cells;
    for (int64_t cut = blank->cells - 1; blank->cells < s->best->cells && cut > 0; cut -= stride)
        if (cut_at(s, blank, cut))
            return true;
    return false;
}

static bool guess(search *s, const trial *blank) {
    const shrinker *how = s->how;
    size_t asked = 0;
    for (int i = 0; i < CELLS_DRAWN / blank->cells && asked < s->guesses / 4 && !is_large(blank);
         i++) {
        trial candidate = *blank;
        if (!shape_draw((shape)(i % SHAPE_CIRCLE), &candidate, &s->random) ||
            (candidate.cells == s->best->cells && candidate.count >= s->best->count) ||
            (!candidate.count && i > 0) ||
            (how->guide && !mistake_shows(how->guide, how->variant, &candidate)))
            continue;
        asked++;
        if (adopt(s, &candidate))
            return true;
    }
    s->guesses -= asked;
    return false;
}

/* Tries the move at each size up to the board's own, smallest first. Large sizes are bisected. */
static bool at_each_size(search *s, bool (*move)(search *, const trial *blank)) {
    int64_t most = s->best->cells;
    int64_t tried = 0;
    for (int64_t cells = 4; cells <= most;
         cells += is_large(s->best) ? 1 + (most - cells) / 2 : 1) {
        trial blank;
        begin_like(&blank, s->best, cells);
        if (blank.cells > tried && move(s, &blank))
            return true;
        tried = blank.cells;
    }
    return false;
}

void shrink(trial *board, const shrinker *how) {
    search s = {board, how, how->guesses, {0}};
    while (drop_jumps(&s) || at_each_size(&s, cut_cells) || at_each_size(&s, guess))
        continue;
}
