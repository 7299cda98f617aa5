#ifndef SNL_CLI_ROUTE_TEXT_H
#define SNL_CLI_ROUTE_TEXT_H

#include <snl/snl.h>

/* Prints for a person, on standard output, the route's throws or the wall that prevents any. */
void print_route(const snl_board *board, const snl_route *route);

#endif
