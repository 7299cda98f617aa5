#include "cli/picture.h"

#include "cli/terminal.h"
#include "draw/text.h"

scene_request picture_request(const board_spec *board, unsigned show) {
    return (scene_request){.game = {board->cells, board->jumps, board->count, board->rules},
                           .columns = board->columns,
                           .show = show};
}

void print_scene(const scene *view) {
    text_palette palette = {.plain = style(stdout, STYLE_PLAIN),
                            .bold = style(stdout, STYLE_BOLD),
                            .ladder = style(stdout, STYLE_LADDER),
                            .snake = style(stdout, STYLE_SNAKE),
                            .mark = style(stdout, STYLE_WARNING)};
    draw_text(stdout, view, &palette);
}

snl_status print_picture(const board_spec *board, bool with_route) {
    scene_request request = picture_request(board, with_route ? SHOW_ROUTE : 0);
    scene view;
    snl_status status = scene_init(&view, &request);
    if (status == SNL_OK)
        print_scene(&view);
    scene_free(&view);
    return status;
}
