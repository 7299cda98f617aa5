#include "cli/command.h"
#include "cli/report.h"

static int run(const options *given) {
    (void)given;
    return refuse("generate is not built yet");
}

const command generate_command = {
    .name = "generate",
    .bit = GENERATE,
    .summary = "",
    .usage = "",
    .examples = "",
    .run = run,
};
