#include "check/check.h"
#include "cli/check_report.h"
#include "cli/command.h"
#include "cli/report.h"

#include <unistd.h>

enum { DEFAULT_SEED = 1, DEFAULT_SECONDS = 2, DEFAULT_LARGE_SECONDS = 20 };

static void show_progress(const char *doing, size_t boards) {
    static double last;
    if (doing && clock_seconds() < last + 0.1)
        return;
    last = clock_seconds();
    fputs("\r\033[K", stderr);
    if (doing)
        fprintf(stderr, boards ? "%s... %zu tried" : "%s...", doing, boards);
    fflush(stderr);
}

static int choose_solution(const options *given, check_request *request) {
    const option_value *layout = &given->value[OPT_FORMAT];
    if (!layout->given && given->operand_count == 1) {
        request->path = given->operands[0];
        return EXIT_ANSWERED;
    }
    if (!layout->given && given->operand_count > given->before_dashes)
        return refuse("a whole program needs --format\nName the layout that it reads, as in "
                      "snl check --format hackerrank -- ./a.out");
    if (!layout->given)
        return refuse(
            "check takes one solution\nGive a source file, or --format FORMAT -- COMMAND.");
    if (!given->operand_count || given->before_dashes)
        return refuse("--format is for a whole program, whose command follows --\nWrite snl check "
                      "--format %s -- ./a.out, or give a source file without --format.",
                      layout->text);
    request->command = (const char *const *)given->operands;
    request->judge = judge_named(format_at((size_t)layout->whole)->name);
    return EXIT_ANSWERED;
}

static int run(const options *given) {
    const option_value *seed = &given->value[OPT_SEED];
    const option_value *timeout = &given->value[OPT_TIMEOUT];
    check_request request = {
        .seed = seed->given ? (uint64_t)seed->whole : DEFAULT_SEED,
        .seconds = timeout->given ? timeout->real : DEFAULT_SECONDS,
        .large_seconds = timeout->given ? timeout->real : DEFAULT_LARGE_SECONDS,
        .large = given->value[OPT_LARGE].given,
        .progress = isatty(STDERR_FILENO) ? show_progress : NULL,
    };
    if (request.seconds <= 0)
        return refuse("--timeout cannot be 0\nGive the seconds that one board may take.");
    if (choose_solution(given, &request) != EXIT_ANSWERED)
        return EXIT_REFUSED;

    finding found;
    notice why;
    if (!check_run(&request, &found, &why))
        return refuse_notice(&why);
    snl_status status =
        given->value[OPT_JSON].given ? print_finding_json(&found) : print_finding(&found, &request);
    if (status != SNL_OK)
        return refuse_status(status);
    return found.reply.outcome == RIGHT ? EXIT_ANSWERED : EXIT_MISSED;
}

const command check_command = {
    .name = "check",
    .bit = CHECK,
    .summary = "test a solution, and show the smallest board that it gets wrong",
    .usage =
        "[OPTIONS] SOURCE_FILE\n"
        "       snl check [OPTIONS] --format FORMAT -- COMMAND...\n\n"
        "SOURCE_FILE is Java, Python, C++ or C as a judge takes it, with minThrows(n, lad, sn)\n"
        "or snakesAndLadders(board). The solution runs with your rights, unsandboxed.",
    .examples = "  snl check Solution.java\n"
                "  snl check --large --json solution.py\n"
                "  snl check --format hackerrank -- ./a.out\n"
                "  snl check --format baekjoon -- python3 main.py\n",
    .run = run,
};
