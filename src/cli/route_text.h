#ifndef SNL_CLI_ROUTE_TEXT_H
#define SNL_CLI_ROUTE_TEXT_H

#include <snl/snl.h>

#include <stdbool.h>

/* Prints for a person, on standard output, the route's throws or the wall that prevents any.
 * Returns whether it had to explain that jumps do not chain. */
bool print_route(const snl_board *board, const snl_route *route);

#endif
