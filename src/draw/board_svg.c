/* The board is painted in layers: tiles, jumps, route, and last the labels, so that nothing
 * ever hides a number. */
#include "draw/board_svg.h"

#include "draw/figures.h"

#include <math.h>

extern const char embedded_board_css[], embedded_shapes_svg[];

enum {
    SKINS = 4,
    DENSE_CELLS = 200 /* past this the cells come out small, so their numbers are set larger */
};

/* Jumps and the route meet a cell a little off its centre, clear of its number. */
static int anchor_x(const scene *view, int cell) {
    return view->cell[cell].column * CELL_SIZE + 54;
}

static int anchor_y(const scene *view, int cell) {
    return view->cell[cell].row * CELL_SIZE + 60;
}

static double span(const scene *view, int from, int to) {
    return hypot(anchor_x(view, to) - anchor_x(view, from),
                 anchor_y(view, to) - anchor_y(view, from));
}

/* The way that a player walks between two cells: straight, but for the turn at each row's end. */
static void put_walk(FILE *out, const scene *view, const char *kind, int from, int to) {
    fprintf(out, "<path class=\"%s\" d=\"M", kind);
    for (int cell = from; cell <= to; cell++)
        if (cell == from || cell == to || cell % view->columns <= 1)
            fprintf(out, " %d %d", anchor_x(view, cell), anchor_y(view, cell));
    fputs("\"/>\n", out);
}

static void open_cell(FILE *out, const scene *view, int cell, const char *kind) {
    fprintf(out, "<g class=\"%s\" data-cell=\"%d\" transform=\"translate(%d %d)\">", kind, cell,
            view->cell[cell].column * CELL_SIZE, view->cell[cell].row * CELL_SIZE);
}

static const char *tile_kind(const scene *view, int cell) {
    int end = view->cell[cell].end;
    if (cell == view->first || cell == view->last)
        return "home";
    if (end && end != cell)
        return end > cell ? "foot" : "mouth";
    return cell % 2 ? "odd" : "even";
}

/* A tile's nib points to the next cell. */
static void put_tile(FILE *out, const scene *view, int cell) {
    const scene_cell *here = &view->cell[cell];
    char shade[16];
    snprintf(shade, sizeof shade, "shade%d", here->shade);
    open_cell(out, view, cell, scene_measure(view) ? shade : tile_kind(view, cell));
    if (cell == view->last)
        fputs("<use href=\"#last-tile\"/>", out);
    else
        fprintf(out, "<use href=\"#tile\" transform=\"rotate(%d 50 50)\"/>",
                (here[1].column - here->column - 1) * 90);
    if (here->wall)
        fputs("<use href=\"#wall\" class=\"outcome\"/>", out);
    fputs("</g>\n", out);
}

/* The more of the board that the jumps would cover, the slimmer they are drawn. They also make way
 * for shades. */
static double jump_scale(const scene *view) {
    double total = 1;
    for (int cell = 1; cell <= view->last; cell++)
        if (view->cell[cell].end)
            total += span(view, cell, view->cell[cell].end);
    double fitting = round(10 * sqrt(0.8 * view->last * CELL_SIZE / total)) / 10;
    return fmax(0.6, fmin(fitting, scene_measure(view) ? 0.7 : 1));
}

static void put_jump(FILE *out, const scene *view, int from, double scale, int skin) {
    int to = view->cell[from].end;
    int x = anchor_x(view, from);
    int y = anchor_y(view, from);
    fprintf(out, "<g class=\"jump %s skin%d%s\" data-from=\"%d\" data-to=\"%d\"",
            to < from ? "snake" : "ladder", skin, view->cell[from].taken ? " taken" : "", from, to);
    fprintf(out, " transform=\"translate(%d %d) rotate(%.2f) scale(%.1f)\">", x, y,
            atan2(anchor_y(view, to) - y, anchor_x(view, to) - x) * 180 / M_PI, scale);
    if (to == from)
        fputs("<use href=\"#loop\"/>", out);
    else if (to > from)
        put_ladder(out, span(view, from, to) / scale);
    else
        put_snake(out, span(view, from, to) / scale, from % 2 ? 1 : -1);
    fputs("</g>\n", out);
}

/* Snakes lie over ladders, and take their colours in turn so that neighbours differ. */
static void put_jumps(FILE *out, const scene *view) {
    double scale = jump_scale(view);
    for (int cell = 1; cell <= view->last; cell++)
        if (view->cell[cell].end >= cell)
            put_jump(out, view, cell, scale, 0);
    for (int cell = view->last, snakes = 0; cell >= 1; cell--)
        if (view->cell[cell].end && view->cell[cell].end < cell)
            put_jump(out, view, cell, scale, snakes++ % SKINS);
}

static void put_walks(FILE *out, const scene *view) {
    static const char *const coats[] = {"outcome walk casing", "outcome walk"};
    for (int coat = 0; coat < 2; coat++)
        for (int i = 0; i < view->throws; i++)
            put_walk(out, view, coats[coat], view->route[i],
                     view->route[i] + view->tree.face[view->route[i + 1]]);
}

static void put_shape(FILE *out, const scene *view, int cell, const char *kind, const char *shape) {
    open_cell(out, view, cell, kind);
    fprintf(out, "<use href=\"#%s\"/></g>\n", shape);
}

/* A numbered disc where each throw lands and a dot where its jump ends, or a pawn at the wall. */
static void put_stops(FILE *out, const scene *view) {
    if (view->throws < 0)
        put_shape(out, view, view->furthest, "outcome", "pawn");
    for (int cell = view->first; cell <= view->last; cell++) {
        const scene_cell *here = &view->cell[cell];
        if (here->landed_by) {
            open_cell(out, view, cell,
                      here->landed_by < 100 ? "outcome throw" : "outcome throw long");
            fprintf(out,
                    "<use href=\"#disc\"/><text x=\"54\" y=\"60\" dy=\".35em\">%d</text></g>\n",
                    here->landed_by);
        } else if (here->rested_by && cell != view->last) {
            put_shape(out, view, cell, "outcome", "dot");
        }
    }
}

static void put_labels(FILE *out, const scene *view, int cell) {
    const scene_cell *here = &view->cell[cell];
    /* A jump's label keeps to the side that the jump leaves free, if the number leaves room. */
    bool above = here->end < cell && cell < 100;
    open_cell(out, view, cell, "labels");
    fprintf(out, "<text class=\"number\" x=\"11\" y=\"30\">%d</text>", cell);
    if (*here->figure)
        fprintf(out, "<text class=\"figure\" x=\"90\" y=\"89\">%s</text>", here->figure);
    else if (here->end && !scene_measure(view))
        fprintf(out, "<text class=\"end\" x=\"90\" y=\"%d\">to %d</text>", above ? 24 : 91,
                here->end);
    fputs("</g>\n", out);
}

void put_board(FILE *out, const scene *view) {
    fprintf(out, "<style>\n%s</style>\n%s", embedded_board_css, embedded_shapes_svg);
    fprintf(out, "<g class=\"board%s%s\">\n", view->show & SHOW_ROUTE ? " routed" : "",
            view->last > DENSE_CELLS ? " dense" : "");
    fputs("<g class=\"tiles\">\n", out);
    for (int cell = view->last; cell >= view->first; cell--) /* so that each nib lies on top */
        put_tile(out, view, cell);
    fputs("</g>\n", out);
    put_jumps(out, view);
    put_walks(out, view);
    bool stuck_at_start = view->throws < 0 && view->furthest == view->first;
    if (view->first != view->last && !stuck_at_start)
        put_shape(out, view, view->first, "start", "start");
    put_shape(out, view, view->last, "finish", "star");
    put_stops(out, view);
    for (int cell = view->first; cell <= view->last; cell++)
        put_labels(out, view, cell);
    fputs("</g>\n", out);
}
