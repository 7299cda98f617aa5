#include "cli/input.h"

#include "cli/presets.h"
#include "cli/report.h"

void apply_flags(const options *given, board_spec *board) {
    const option_value *value = given->value;
    if (value[OPT_CELLS].given)
        board->cells = value[OPT_CELLS].whole;
    if (value[OPT_SIDE].given)
        board->cells = value[OPT_SIDE].whole * value[OPT_SIDE].whole;
    if (value[OPT_COLUMNS].given)
        board->columns = value[OPT_COLUMNS].whole;
    if (value[OPT_START].given)
        board->rules.start = (int)value[OPT_START].whole;
    if (value[OPT_DIE].given)
        board->rules.die = (int)value[OPT_DIE].whole;
    if (value[OPT_CHAIN].given || value[OPT_NO_CHAIN].given)
        board->rules.chain = value[OPT_CHAIN].given;
    if (value[OPT_OVERSHOOT].given)
        board->rules.overshoot = (int)value[OPT_OVERSHOOT].whole;
}

int each_board(const options *given, board_visitor *visit, void *context) {
    if (!given->value[OPT_PRESET].given)
        return refuse("no board was named\nPass --preset.");
    board_spec board = *preset_at((size_t)given->value[OPT_PRESET].whole);
    apply_flags(given, &board);
    return visit(&board, context);
}

int only_board(const options *given, board_visitor *visit, void *context) {
    return each_board(given, visit, context);
}
