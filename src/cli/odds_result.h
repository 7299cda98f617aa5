/* All that `snl odds` works out for one board, and the ways of printing it. */
#ifndef SNL_CLI_ODDS_RESULT_H
#define SNL_CLI_ODDS_RESULT_H

#include "cli/options.h"
#include "formats/notice.h"
#include "formats/spec.h"

#include <stdio.h>

typedef struct {
    const options *given;
    const board_spec *spec;
    snl_board *board;
    snl_odds *odds;       /* in throws, except for the table of a game in turns */
    snl_odds *turns;      /* with --roll-again and no table, or NULL */
    char *fraction;       /* or NULL */
    snl_jump_odds *jumps; /* or NULL */
    size_t jump_count;
    bool seated; /* whether `seats` was asked for, and is within the limits */
    double *seats;
    size_t players;
    notice remarks[2]; /* why figures are missing */
    size_t remark_count;
} odds_result;

static inline bool wants(const odds_result *result, option_id option) {
    return result->given->value[option].given;
}

static inline double figure(const odds_result *result, snl_figure which) {
    return snl_odds_figure(result->odds, which);
}

/* Adds the remarks that the figures call for. */
snl_status add_remarks(odds_result *result);

/* One line, with all that the figures depend on besides the board. */
void print_odds_rules(FILE *stream, const odds_result *result);

void print_odds_text(const odds_result *result);
void print_odds_json(const odds_result *result);

/* Returns the exit status, since a table may be too long. */
int print_odds_table(const odds_result *result);

#endif
