#include "cli/command.h"
#include "cli/report.h"

static int run(const options *given) {
    (void)given;
    return refuse("odds is not built yet");
}

const command odds_command = {
    .name = "odds",
    .bit = ODDS,
    .summary = "",
    .usage = "",
    .examples = "",
    .run = run,
};
