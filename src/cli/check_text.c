#include "cli/check_report.h"

#include "cli/picture.h"
#include "cli/route_text.h"
#include "cli/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LINES_SHOWN = 20, MOST_DRAWN_CELLS = 144 };

static const char *const headings[] = {
    [RIGHT] = "Pass",    [WRONG_NUMBER] = "Wrong answer", [NO_NUMBER] = "Wrong answer",
    [CRASHED] = "Crash", [TIMED_OUT] = "Time-out",        [NOT_BUILT] = "Build error",
};

static void print_pass(const finding *found, const check_request *request) {
    printf("right on all %zu boards.\n", found->boards);
    if (!request->large && found->judge->most_side > USUAL_SIDE)
        printf("Their sides went up to %d. With --large they go up to %d.\n", USUAL_SIDE,
               found->judge->most_side);
}

/* A compiler's first lines matter most, and a program's last. */
static void print_errors(const char *text, bool from_the_top) {
    size_t lines = 0;
    for (const char *at = text; *at; at++)
        lines += *at == '\n' || !at[1];
    size_t first = from_the_top || lines < LINES_SHOWN ? 0 : lines - LINES_SHOWN;
    for (size_t line = 0; line < lines && line < first + LINES_SHOWN; line++) {
        const char *end = strchrnul(text, '\n');
        for (const char *part = text; line >= first && part <= end;) {
            size_t length = strcspn(part, "\t\r\n");
            fputs(part == text ? "  " : part[-1] == '\t' ? " " : "", stdout);
            print_escaped(stdout, part, length);
            part += length + 1;
        }
        fputs(line >= first ? "\n" : "", stdout);
        text = end + 1;
    }
}

/* With no indent, so that it can be pasted. */
static snl_status print_input(const trial *board) {
    char *text = boards_as_text(format_named(board->judge->format), board, 1);
    if (!text)
        return SNL_ERR_MEMORY;
    printf("\n%s\n", text);
    free(text);
    return SNL_OK;
}

static snl_status print_boards(const finding *found) {
    if (found->recurs == AFTER_ONE) {
        puts("It fails when it is given first this board:");
        if (print_input(&found->earlier) != SNL_OK)
            return SNL_ERR_MEMORY;
        puts("and then this one, in the same process:");
    } else if (found->recurs == AFTER_MANY) {
        puts("It fails on this board, but only after several others in the same process:");
    } else if (found->recurs == UNREPEATABLE) {
        puts("It failed once on this board:");
    } else {
        printf("%s, confirmed in a fresh process:\n",
               found->smallest ? "The smallest failing board found"
                               : "A failing board that could not be fully shrunk");
    }
    return print_input(&found->board);
}

static snl_status print_right_route(const trial *failing) {
    board_spec spec = trial_spec(failing);
    snl_board *board = NULL;
    snl_route *route = NULL;
    snl_status status = snl_board_new(spec.cells, spec.jumps, spec.count, &spec.rules, &board);
    if (status == SNL_OK)
        status = snl_route_new(board, &route);
    if (status == SNL_OK && spec.cells <= MOST_DRAWN_CELLS) {
        status = print_picture(&spec, true);
        putchar('\n');
    }
    if (status == SNL_OK) {
        puts(failing->expected < 0   ? "There is no route."
             : failing->expected > 0 ? "The right route:"
                                     : "The player starts on the last cell, and needs no throw.");
        print_route(board, route);
    }
    snl_route_free(route);
    snl_board_free(board);
    return status;
}

static void print_diagnosis(const finding *found, const check_request *request) {
    const mistake *named = found->diagnosis;
    const char *errors = found->testimony.errors.bytes;
    if (named)
        printf("\n%sThe mistake: %s%s\n  %s\n  %s\n", style(stdout, STYLE_BOLD), named->id,
               style(stdout, STYLE_PLAIN), named->explanation[0], named->explanation[1]);
    else if (found->recurs == UNREPEATABLE)
        puts("\nThe failure did not repeat. Look for randomness, or for memory that is never set.");
    else if (found->reply.outcome == TIMED_OUT)
        printf("\nsnl does not know the mistake. Look for an endless loop, or for a search that\n"
               "revisits cells. The limit was %g s, and --timeout changes it.\n",
               is_large(&found->board) ? request->large_seconds : request->seconds);
    else if (strstr(errors, "RecursionError") || strstr(errors, "StackOverflowError"))
        puts("\nsnl does not know the mistake, but the recursion never ends. A snake leads back to "
             "a\n"
             "cell whose call has not returned, and a memo does not stop that. Search breadth "
             "first.");
    else if (found->reply.outcome == NO_NUMBER && request->command)
        puts("\nA judge wants one whole number for each board, and nothing else.\n"
             "Print anything that is for debugging on standard error.");
    else
        puts("\nsnl does not know the mistake: none that it has a model of gives these answers.");
}

snl_status print_finding(const finding *found, const check_request *request) {
    const testimony *told = &found->testimony;
    printf("%s%s:%s ", style(stdout, STYLE_BOLD), headings[found->reply.outcome],
           style(stdout, STYLE_PLAIN));
    if (found->reply.outcome == RIGHT) {
        print_pass(found, request);
        return SNL_OK;
    }
    if (found->reply.outcome == NOT_BUILT) {
        printf("the solution %s.\n\n", told->what);
        print_errors(told->errors.bytes, true);
        return SNL_OK;
    }
    printf("expected %" PRId64 ", but the solution ", found->board.expected);
    if (is_number(found->reply))
        printf("gave %" PRId64, found->reply.got);
    else
        print_escaped(stdout, told->what, strlen(told->what));
    puts(".\n");

    snl_status status = print_boards(found);
    if (status == SNL_OK)
        status = print_right_route(&found->board);
    if (!is_number(found->reply) && told->errors.length) {
        puts("\nThe end of its standard error:");
        print_errors(told->errors.bytes, false);
    }
    print_diagnosis(found, request);
    return status;
}
