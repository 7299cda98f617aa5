#include "core/game.h"

#include <stdbool.h>

static snl_status adopt_rules(snl_game *game, const snl_rules *rules) {
    if (rules->size < sizeof *rules)
        return SNL_ERR_RULES;
    /* A caller built with a later header may pass later rules, if it leaves them at 0. */
    for (size_t i = sizeof *rules; i < rules->size; i++)
        if (((const unsigned char *)rules)[i])
            return SNL_ERR_RULES;
    if (rules->start < 0 || rules->start > 1 || rules->die < 1 || rules->die > SNL_MAX_DIE ||
        rules->overshoot < SNL_OVERSHOOT_STAY || rules->overshoot > SNL_OVERSHOOT_BOUNCE)
        return SNL_ERR_RULES;
    game->rules = *rules;
    game->rules.size = sizeof *rules;

    if (rules->overshoot == SNL_OVERSHOOT_BOUNCE && game->cells <= rules->die)
        return SNL_ERR_BOUNCE;
    if (rules->overshoot != SNL_OVERSHOOT_STAY)
        for (size_t i = 0; i < game->count; i++)
            if (game->jumps[i].from == game->cells)
                return SNL_ERR_LAST_CELL;
    return SNL_OK;
}

/* A cell is off the board when cell - 1 or cells - cell is negative. Gathering the sign bits
 * leaves the loop without a branch, which counts on small boards. */
static bool all_on_board(uint64_t cells, const snl_jump *jumps, size_t count) {
    uint64_t from_signs = 0;
    uint64_t to_signs = 0;
    for (size_t i = 0; i < count; i++) {
        from_signs |= ((uint64_t)jumps[i].from - 1) | (cells - (uint64_t)jumps[i].from);
        to_signs |= ((uint64_t)jumps[i].to - 1) | (cells - (uint64_t)jumps[i].to);
    }
    return (from_signs | to_signs) >> 63 == 0;
}

snl_status snl_game_init(snl_game *game, int64_t cells, const snl_jump *jumps, size_t count,
                         const snl_rules *rules) {
    if (!jumps && count)
        return SNL_ERR_ARGUMENT;
    if (cells < 1 || cells > SNL_MAX_CELLS)
        return SNL_ERR_CELLS;
    if (count > SNL_MAX_JUMPS)
        return SNL_ERR_LIMIT;
    if (!all_on_board((uint64_t)cells, jumps, count))
        return SNL_ERR_OFF_BOARD;
    *game = (snl_game){cells, jumps, count, SNL_RULES_INIT};
    return rules ? adopt_rules(game, rules) : SNL_OK;
}
