#include "draw/shades.h"

#include <stdio.h>

/* However few the bands are, they run from the palest shade to the darkest. */
static int band_shade(int band, int bands) {
    return bands > 1 ? band * (SCENE_SHADES - 1) / (bands - 1) : 0;
}

static scene_band *add_band(scene *view, int shade) {
    view->legend[view->bands].shade = shade;
    return &view->legend[view->bands++];
}

/* A shade outside the scale is in the legend only if some cell has it. */
static void explain_shade(scene *view, int shade, const char *label) {
    for (int cell = view->first; cell <= view->last; cell++) {
        if (view->cell[cell].shade == shade) {
            scene_band *band = add_band(view, shade);
            snprintf(band->label, sizeof band->label, "%s", label);
            return;
        }
    }
}

void shade_levels(scene *view) {
    const snl_tree *tree = &view->tree;
    int deepest = tree->level[tree->queue[tree->reached - 1]];
    int width = deepest / SCENE_SHADES + 1;
    int bands = deepest / width + 1;
    for (int i = 0; i < bands; i++) {
        scene_band *band = add_band(view, band_shade(i, bands));
        int least = i * width;
        int most = i == bands - 1 ? deepest : least + width - 1;
        if (least == most)
            snprintf(band->label, sizeof band->label, "%d", least);
        else
            snprintf(band->label, sizeof band->label, "%d-%d", least, most);
    }
    for (int i = 0; i < tree->reached; i++) {
        scene_cell *cell = &view->cell[tree->queue[i]];
        int level = tree->level[tree->queue[i]];
        cell->shade = band_shade(level / width, bands);
        snprintf(cell->figure, sizeof cell->figure, "%d", level);
    }
    explain_shade(view, SHADE_NONE, "not reached");
}
