/* A route in words, with the answers to the two questions that routes raise: "why did it not take
 * that jump?" and "why -1?". */
#include "cli/route_text.h"

#include "cli/terminal.h"
#include "core/board.h"
#include "formats/spec.h"

#include <inttypes.h>

/* A run of equal throws is folded into one line from this length. */
enum { FOLD_FROM = 4 };

static void print_jump(snl_jump jump) {
    printf("%s%s %" PRId64 ">%" PRId64 "%s",
           style(stdout, is_snake(jump) ? STYLE_SNAKE : STYLE_LADDER),
           jump.from == jump.to ? "jump"
           : is_snake(jump)     ? "snake"
                                : "ladder",
           jump.from, jump.to, style(stdout, STYLE_PLAIN));
}

/* Each jump as it was written, from this landing to the end of any chain. */
static void print_jumps_from(const snl_board *board, int64_t cell, int64_t rest) {
    const snl_jump *jump = snl_board_jump(board, cell);
    for (const char *joint = ", "; jump; joint = ", then ") {
        snl_jump written = board->written[jump - board->jumps];
        fputs(joint, stdout);
        print_jump(written);
        jump = written.to == rest ? NULL : snl_board_jump(board, written.to);
    }
}

static void print_step(const snl_board *board, snl_step step, int64_t number, int width) {
    int64_t each = step.times < FOLD_FROM ? 1 : step.times;
    for (int64_t cell = step.from; cell < step.landed; cell += each * step.die, number += each) {
        printf("  %*" PRId64 ". from %" PRId64 " throw %" PRId64, width, number, cell, step.die);
        if (each > 1)
            printf(", %" PRId64 " times,", each);
        int64_t landed = cell + each * step.die;
        printf(" to %" PRId64, landed);
        if (landed == step.landed)
            print_jumps_from(board, landed, step.to);
        putchar('\n');
    }
}

static bool explain_chaining(const snl_board *board, const snl_step *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const snl_jump *passed = snl_board_jump(board, steps[i].to);
        if (!passed || passed->to == passed->from)
            continue;
        printf("The route rests on %" PRId64 ", where the ", passed->from);
        print_jump(*passed);
        puts(" starts.\nJumps do not chain: one throw takes one jump.");
        return true;
    }
    return false;
}

/* Nobody rests beyond `furthest`, so each cell within a throw of it must be a jump back. */
static void print_wall(const snl_board *board, int64_t furthest) {
    printf("The furthest cell that the player can rest on is %" PRId64 ".\n"
           "Every throw from there lands on a snake:\n",
           furthest);
    size_t i = snl_board_seek(board, furthest + 1);
    for (; i < board->count && board->jumps[i].from - furthest <= board->rules.die; i++) {
        printf("  throw %" PRId64 " to %" PRId64, board->jumps[i].from - furthest,
               board->jumps[i].from);
        print_jumps_from(board, board->jumps[i].from, board->jumps[i].to);
        putchar('\n');
    }
}

bool print_route(const snl_board *board, const snl_route *route) {
    if (snl_route_throws(route) < 0) {
        print_wall(board, snl_route_furthest(route));
        return false;
    }
    size_t count;
    const snl_step *steps = snl_route_steps(route, &count);
    int width = snprintf(NULL, 0, "%" PRId64, snl_route_throws(route));
    int64_t number = 1;
    for (size_t i = 0; i < count; number += steps[i++].times)
        print_step(board, steps[i], number, width);
    return explain_chaining(board, steps, count);
}
