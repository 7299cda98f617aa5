#include "cli/command.h"
#include "cli/report.h"

static int run(const options *given) {
    (void)given;
    return refuse("convert is not built yet");
}

const command convert_command = {
    .name = "convert",
    .bit = CONVERT,
    .summary = "",
    .usage = "",
    .examples = "",
    .run = run,
};
