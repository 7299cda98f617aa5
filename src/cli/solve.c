/* snl solve: the fewest throws, and the route. */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/levels_text.h"
#include "cli/report.h"
#include "cli/route_text.h"
#include "cli/terminal.h"

#include <inttypes.h>

typedef struct {
    bool json, levels;
    int64_t boards; /* answered so far */
} solving;

static int print_number(const board_spec *spec, void *context) {
    (void)context;
    int64_t throws;
    snl_status status =
        snl_min_throws(spec->cells, spec->jumps, spec->count, &spec->rules, &throws);
    if (status != SNL_OK)
        return refuse_status(status);
    printf("%" PRId64 "\n", throws);
    return EXIT_ANSWERED;
}

static void print_json(const snl_route *route, const level_lists *levels) {
    size_t count;
    const snl_step *steps = snl_route_steps(route, &count);
    printf("{\"throws\":%" PRId64 ",\"route\":[", snl_route_throws(route));
    for (const snl_step *step = steps; count-- > 0; step++)
        printf("%s{\"from\":%" PRId64 ",\"die\":%" PRId64 ",\"times\":%" PRId64
               ",\"landed\":%" PRId64 ",\"to\":%" PRId64 "}",
               step == steps ? "" : ",", step->from, step->die, step->times, step->landed,
               step->to);
    putchar(']');
    if (snl_route_throws(route) < 0)
        printf(",\"furthest\":%" PRId64, snl_route_furthest(route));
    if (levels)
        print_levels_json(levels);
    puts("}");
}

static void print_text(const board_spec *spec, const snl_board *board, const snl_route *route,
                       const level_lists *levels) {
    const snl_rules usual = SNL_RULES_INIT;
    const snl_rules *rules = &spec->rules;
    int64_t throws = snl_route_throws(route);
    printf("%s%" PRId64, style(stdout, STYLE_BOLD), throws);
    if (throws < 0)
        printf(": cell %" PRId64 " cannot be reached", spec->cells);
    else
        printf(" throw%s", plural(throws));
    puts(style(stdout, STYLE_PLAIN));
    if (print_route(board, route))
        puts("To follow them to the end, pass --chain.");
    if (levels)
        print_levels(levels);
    if (rules->start != usual.start || rules->die != usual.die || rules->chain != usual.chain ||
        rules->overshoot != usual.overshoot) {
        fputs("Rules: ", stdout);
        print_rules(stdout, rules);
        puts(".");
    }
}

static int print_answer(const board_spec *spec, void *context) {
    solving *job = context;
    if (job->levels && spec->cells > SNL_MAX_LEVEL_CELLS)
        return refuse("--levels has a limit of 10^6 cells, and this board has %" PRId64 "\n"
                      "Leave it out to get the answer and the route.",
                      spec->cells);
    snl_board *board;
    snl_route *route = NULL;
    level_lists levels = {0};
    snl_status status = snl_board_new(spec->cells, spec->jumps, spec->count, &spec->rules, &board);
    if (status == SNL_OK)
        status = snl_route_new(board, &route);
    if (status == SNL_OK && job->levels)
        status = level_lists_new(board, &levels);
    if (status == SNL_OK && job->json) {
        print_json(route, job->levels ? &levels : NULL);
    } else if (status == SNL_OK) {
        fputs(job->boards++ ? "\n" : "", stdout);
        print_text(spec, board, route, job->levels ? &levels : NULL);
    }
    level_lists_free(&levels);
    snl_route_free(route);
    snl_board_free(board);
    return status == SNL_OK ? EXIT_ANSWERED : refuse_status(status);
}

static int run(const options *given) {
    if (options_exclude(given, OPT_QUIET, OPT_JSON) ||
        options_exclude(given, OPT_QUIET, OPT_LEVELS))
        return EXIT_REFUSED;
    solving job = {given->value[OPT_JSON].given, given->value[OPT_LEVELS].given, 0};
    return each_board(given, given->value[OPT_QUIET].given ? print_number : print_answer, &job);
}

const command solve_command = {
    .name = "solve",
    .bit = SOLVE,
    .summary = "find the fewest throws, and the route",
    .usage = "[BOARD OPTIONS] [FILE...] [-q | --json] [--levels]",
    .examples = "  snl solve -n 6 --lad 3,22,5,8,11,35 --sn 17,4\n"
                "  snl solve --preset classic --levels\n"
                "  snl solve -q --format hackerrank input.txt\n"
                "  echo '[[-1,-1],[-1,3]]' | snl solve --json\n",
    .run = run,
};
