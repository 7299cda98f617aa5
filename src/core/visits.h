/* How often a game with a fair die meets each cell and takes each jump. */
#ifndef SNL_CORE_VISITS_H
#define SNL_CORE_VISITS_H

#include "core/odds_cells.h"

/* Sets visits[cell], for each cell from 0 to board->cells, to the expected number of times that a
 * throw lands there or a jump ends there. That is INFINITY where a trap makes it unbounded. Neither
 * starting on a cell nor wasting a throw there is a visit.
 *
 * Errors as snl_mean_throws, and SNL_ERR_LIMIT when the counts are too large for a double. */
snl_status snl_expected_visits(const snl_board *board, double *visits);

/* Sets takes[cell], likewise, to the expected number of times that the player comes to the cell in
 * a way that takes any jump from it: by a throw, or with chain also by another jump. */
snl_status snl_expected_takes(const snl_cell_odds *odds, double *takes);

#endif
