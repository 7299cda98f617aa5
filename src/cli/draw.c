#include "cli/command.h"
#include "cli/report.h"

static int run(const options *given) {
    (void)given;
    return refuse("draw is not built yet");
}

const command draw_command = {
    .name = "draw",
    .bit = DRAW,
    .summary = "",
    .usage = "",
    .examples = "",
    .run = run,
};
