/* The search's levels, as snl solve --levels prints them. */
#ifndef SNL_CLI_LEVELS_TEXT_H
#define SNL_CLI_LEVELS_TEXT_H

#include <snl/snl.h>

typedef struct {
    int32_t *first; /* the lowest cell of each level, and then -1 */
    int32_t *next;  /* for each cell, the next of its level, or -1 */
    int64_t routes; /* as snl_levels gives it */
} level_lists;

/* Free the lists whatever the status. */
snl_status level_lists_new(const snl_board *board, level_lists *levels);
void level_lists_free(level_lists *levels);

void print_levels(const level_lists *levels);

/* The two members that the levels add to a JSON object, each after a comma. */
void print_levels_json(const level_lists *levels);

#endif
