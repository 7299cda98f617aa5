#include "cli/command.h"
#include "cli/report.h"

static int run(const options *given) {
    (void)given;
    return refuse("check is not built yet");
}

const command check_command = {
    .name = "check",
    .bit = CHECK,
    .summary = "",
    .usage = "",
    .examples = "",
    .run = run,
};
