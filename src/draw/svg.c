/* A sheet of paper: the heading, the board, and under it the legend and the notes. The sheet is
 * always SHEET units wide and the board is scaled to fit it, so the words keep their proportions
 * on a board of any size. */
#include "draw/svg.h"

#include "draw/board_svg.h"
#include "draw/markup.h"

#include <math.h>

enum {
    SHEET = 1080,
    MARGIN = 40,
    INNER = SHEET - 2 * MARGIN,
    HEADER = 130,
    LEGEND = 110,
    NOTE = 36,
    TITLE_SIZE = 46,
    TALLEST_BOARD = 1500, /* with which the sheet has about the shape of A4 */
    WIDEST_CELL = 220,
    LEAST_SHEET_PIXELS = 720,
    LEAST_CELL_PIXELS = 48
};

/* A long title is set smaller to fit. Fonts differ, so its width in ems is a generous guess. */
static double title_size(const char *title) {
    double ems = 1;
    for (const unsigned char *at = (const unsigned char *)title; *at; at++) {
        if (*at >= 0xe0 || (*at >= '@' && *at <= 'Z') || *at == 'm' || *at == 'w')
            ems += 1.1;
        else if (*at < 0x80 || *at >= 0xc0)
            ems += 0.65;
    }
    return fmin(TITLE_SIZE, INNER / ems);
}

static void put_header(FILE *out, const scene *view) {
    fprintf(out, "<text class=\"title\" x=\"%d\" y=\"72\" font-size=\"%.2f\">", SHEET / 2,
            title_size(heading(view)));
    put_text(out, heading(view));
    fprintf(out, "</text>\n<text class=\"note\" x=\"%d\" y=\"106\">%s</text>\n", SHEET / 2,
            view->summary);
}

static void put_legend(FILE *out, const scene *view, int top) {
    int step = (int)fmin(130, (double)INNER / view->bands);
    fprintf(out, "<g class=\"legend\" transform=\"translate(%d %d)\">\n", SHEET / 2, top);
    fprintf(out, "<text class=\"verdict\" y=\"40\">Shaded by %s</text>\n", scene_measure(view));
    for (int i = 0; i < view->bands; i++) {
        int middle = (2 * i + 1 - view->bands) * step / 2;
        fprintf(out,
                "<rect class=\"shade%d\" x=\"%d\" y=\"56\" width=\"%d\" height=\"26\" rx=\"6\"/>"
                "<text class=\"band\" x=\"%d\" y=\"104\">%s</text>\n",
                view->legend[i].shade, middle - step / 2 + 2, step - 4, middle,
                view->legend[i].label);
    }
    fputs("</g>\n", out);
}

static void put_footer(FILE *out, const scene *view, int top) {
    if (view->bands) {
        put_legend(out, view, top);
        top += LEGEND;
    }
    if (view->show & SHOW_ROUTE) {
        top += NOTE;
        fprintf(out, "<text class=\"verdict\" x=\"%d\" y=\"%d\">%s</text>\n", SHEET / 2, top + 4,
                view->outcome);
    }
    if (view->rules) {
        fprintf(out, "<text class=\"note\" x=\"%d\" y=\"%d\">Rules: ", SHEET / 2, top + NOTE);
        put_text(out, view->rules);
        fputs(".</text>\n", out);
    }
}

void draw_svg(FILE *out, const scene *view) {
    double scale =
        fmin(fmin((double)INNER / board_width(view), (double)TALLEST_BOARD / board_height(view)),
             (double)WIDEST_CELL / CELL_SIZE);
    int footer = HEADER + (int)ceil(scale * board_height(view));
    int height = footer + (view->bands ? LEGEND : 0) + (view->show & SHOW_ROUTE ? NOTE : 0) +
                 (view->rules ? NOTE : 0) + MARGIN * 3 / 4;
    double pixels =
        fmax((double)LEAST_SHEET_PIXELS / SHEET, LEAST_CELL_PIXELS / (scale * CELL_SIZE));

    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"sheet\" role=\"img\" width=\"%.0f\" "
            "height=\"%.0f\" viewBox=\"0 0 %d %d\">\n<title>",
            pixels * SHEET, pixels * height, SHEET, height);
    put_text(out, heading(view));
    fprintf(out, "</title>\n<desc>%s. %s</desc>\n", view->summary, view->outcome);
    fprintf(out, "<rect class=\"paper\" x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"28\"/>\n",
            SHEET - 2, height - 2);
    put_header(out, view);
    fprintf(out, "<g transform=\"translate(%.1f %d) scale(%g)\">\n",
            (SHEET - scale * board_width(view)) / 2, HEADER, scale);
    put_board(out, view);
    fputs("</g>\n", out);
    put_footer(out, view, footer);
    fputs("</svg>\n", out);
}
