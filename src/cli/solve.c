#include "cli/command.h"
#include "cli/report.h"

static int run(const options *given) {
    (void)given;
    return refuse("solve is not built yet");
}

const command solve_command = {
    .name = "solve",
    .bit = SOLVE,
    .summary = "",
    .usage = "",
    .examples = "",
    .run = run,
};
