#include "formats/spec.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool board_list_add(board_list *list, const board_spec *board) {
    if (list->count == list->capacity) {
        board_spec *boards = realloc(list->boards, (2 * list->capacity + 1) * sizeof *boards);
        if (!boards)
            return false;
        list->boards = boards;
        list->capacity = 2 * list->capacity + 1;
    }
    snl_jump *jumps = malloc((board->count + 1) * sizeof *jumps);
    if (jumps && board->count > 0)
        memcpy(jumps, board->jumps, board->count * sizeof *jumps);
    board_spec *copy = &list->boards[list->count++];
    *copy = *board;
    copy->jumps = jumps;
    copy->name = board->name ? strdup(board->name) : NULL;
    copy->recipe = board->recipe ? strdup(board->recipe) : NULL;
    return jumps && !copy->name == !board->name && !copy->recipe == !board->recipe;
}

void board_list_free(board_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        free((void *)list->boards[i].jumps);
        free((void *)list->boards[i].name);
        free((void *)list->boards[i].recipe);
    }
    free(list->boards);
}

int64_t square_side(int64_t cells) {
    int64_t side = llround(sqrt((double)cells));
    return side * side == cells ? side : 0;
}

const char *overshoot_name(size_t overshoot) {
    static const char *const names[] = {"stay", "win", "bounce"};
    return overshoot < sizeof names / sizeof *names ? names[overshoot] : NULL;
}
