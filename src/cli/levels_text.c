#include "cli/levels_text.h"

#include "cli/terminal.h"
#include "core/board.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

snl_status level_lists_new(const snl_board *board, level_lists *levels) {
    *levels = (level_lists){0};
    if (board->cells > SNL_MAX_LEVEL_CELLS)
        return SNL_ERR_LIMIT;
    size_t size = (size_t)board->cells + 2;
    levels->first = malloc(2 * size * sizeof *levels->first);
    if (!levels->first)
        return SNL_ERR_MEMORY;
    levels->next = levels->first + size;
    memset(levels->first, -1, size * sizeof *levels->first);
    /* Each cell's level gives way, in place, to its link. */
    snl_status status = snl_levels(board, levels->next, size, &levels->routes);
    for (int32_t cell = (int32_t)board->cells; status == SNL_OK && cell >= 0; cell--) {
        int32_t level = levels->next[cell];
        if (level >= 0) {
            levels->next[cell] = levels->first[level];
            levels->first[level] = cell;
        }
    }
    return status;
}

void level_lists_free(level_lists *levels) {
    free(levels->first);
}

static void print_ranges(const int32_t *next, int32_t cell) {
    for (const char *joint = " "; cell >= 0; cell = next[cell], joint = ", ") {
        int32_t low = cell;
        while (next[cell] == cell + 1)
            cell++;
        printf("%s%" PRId32, joint, low);
        if (cell > low)
            printf("-%" PRId32, cell);
    }
    putchar('\n');
}

void print_levels(const level_lists *levels) {
    int32_t count = 0;
    while (levels->first[count] >= 0)
        count++;
    int width = snprintf(NULL, 0, "%" PRId32, count - 1);
    puts("Cells first reached after each number of throws:");
    for (int32_t level = 0; level < count; level++) {
        printf("  %*" PRId32 ":", width, level);
        print_ranges(levels->next, levels->first[level]);
    }
    if (levels->routes < 0)
        puts("The shortest routes are too many to count: more than 9.2 x 10^18.");
    else
        printf("%" PRId64 " shortest route%s\n", levels->routes, plural(levels->routes));
}

void print_levels_json(const level_lists *levels) {
    fputs(",\"levels\":", stdout);
    for (int32_t level = 0; levels->first[level] >= 0; level++) {
        putchar(level ? ',' : '[');
        for (int32_t cell = levels->first[level]; cell >= 0; cell = levels->next[cell])
            printf("%c%" PRId32, cell == levels->first[level] ? '[' : ',', cell);
        putchar(']');
    }
    fputs("],\"shortest_routes\":", stdout);
    if (levels->routes < 0)
        fputs("null", stdout);
    else
        printf("%" PRId64, levels->routes);
}
