/* The mean game as a fraction. */
#ifndef SNL_EXACT_EXACT_H
#define SNL_EXACT_EXACT_H

#include <snl/snl.h>

/* Sets *fraction to the mean number of throws as "P/Q" in lowest terms, for the caller to free, or
 * to NULL if a game may never end. SNL_ERR_LIMIT, before any arithmetic, past EXACT_MOST_WORK or
 * the limits of snl_mean_throws. */
snl_status exact_mean(const snl_board *board, char **fraction);

/* Work is counted in operations on 64-bit words, and memory in bytes. */
#define EXACT_MOST_WORK 2e10
#define EXACT_MOST_MEMORY 5e8

#endif
