/* Prints a board's shortest route, and its mean game with a fair die.
 * Build it with: cc embed.c $(pkg-config --cflags --libs snl) */
#include <inttypes.h>
#include <snl/snl.h>
#include <stdio.h>

int main(void) {
    const snl_jump jumps[] = {{2, 50}, {51, 39}, {40, 100}};
    snl_board *board;
    snl_route *route = NULL;
    double mean;
    snl_status status = snl_board_new(100, jumps, 3, NULL, &board);
    if (status == SNL_OK)
        status = snl_route_new(board, &route);
    if (status == SNL_OK)
        status = snl_mean_throws(board, &mean);

    if (status == SNL_OK) {
        size_t count;
        const snl_step *steps = snl_route_steps(route, &count);
        for (size_t i = 0; i < count; i++)
            printf("%" PRId64 " -> %" PRId64 "\n", steps[i].from, steps[i].to);
        printf("%" PRId64 " throws at best, %.1f on average\n", snl_route_throws(route), mean);
    } else {
        fprintf(stderr, "%s\n", snl_status_text(status));
    }
    snl_route_free(route);
    snl_board_free(board);
    return status != SNL_OK;
}
