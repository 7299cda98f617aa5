#include "core/move.h"

int64_t snl_rest(const snl_board *board, int64_t cell) {
    const snl_jump *jump = snl_board_jump(board, cell);
    return jump ? jump->to : cell;
}

void snl_fill_rests(const snl_board *board, int32_t *rests) {
    for (int32_t cell = 0; cell <= board->cells; cell++)
        rests[cell] = cell;
    for (size_t i = 0; i < board->count; i++)
        rests[board->jumps[i].from] = (int32_t)board->jumps[i].to;
}
