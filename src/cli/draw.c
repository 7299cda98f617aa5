#include "cli/command.h"
#include "cli/input.h"
#include "cli/picture.h"
#include "cli/report.h"

static int draw(const board_spec *board, void *context) {
    const options *given = context;
    snl_status status = print_picture(board, given->value[OPT_SHOW].whole == CHOSE_ROUTE);
    return status == SNL_OK ? EXIT_ANSWERED : refuse_status(status);
}

static int run(const options *given) {
    return only_board(given, draw, (void *)given);
}

const command draw_command = {
    .name = "draw",
    .bit = DRAW,
    .summary = "draw a board in the terminal, as SVG, or as a page that plays the search",
    .usage = "[BOARD OPTIONS] [FILE] [--show WHAT] [--title TEXT] [-o FILE]",
    .examples = "  snl draw --preset sample --show route\n",
    .run = run,
};
