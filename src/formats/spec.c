#include "formats/spec.h"

#include <math.h>

int64_t square_side(int64_t cells) {
    int64_t side = llround(sqrt((double)cells));
    return side * side == cells ? side : 0;
}

const char *overshoot_name(size_t overshoot) {
    static const char *const names[] = {"stay", "win", "bounce"};
    return overshoot < sizeof names / sizeof *names ? names[overshoot] : NULL;
}
