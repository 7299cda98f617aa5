/* From the board options and operands to boards. */
#ifndef SNL_CLI_INPUT_H
#define SNL_CLI_INPUT_H

#include "cli/options.h"
#include "formats/spec.h"

/* Returns the exit status so far. The board lives only until then. */
typedef int board_visitor(const board_spec *board, void *context);

/* Visits the boards in order, reporting warnings on the way, until one is refused or the visitor
 * returns another status than EXIT_ANSWERED. Returns the exit status. */
int each_board(const options *given, board_visitor *visit, void *context);

/* The same for a command that takes one board. With more, it refuses and visits none. */
int only_board(const options *given, board_visitor *visit, void *context);

/* Overwrites the size, columns and rules with those that were given as flags. */
void apply_flags(const options *given, board_spec *board);

#endif
