/* A game as the caller gives it, and the checks that every entry point makes on it. */
#ifndef SNL_CORE_GAME_H
#define SNL_CORE_GAME_H

#include <snl/snl.h>

typedef struct {
    int64_t cells;
    const snl_jump *jumps; /* borrowed; in any order, and of two from one cell the later wins */
    size_t count;
    snl_rules rules;
} snl_game;

/* Fills `game`, and makes every refusal of snl_board_new but the one for cycles. */
snl_status snl_game_init(snl_game *game, int64_t cells, const snl_jump *jumps, size_t count,
                         const snl_rules *rules);

#endif
