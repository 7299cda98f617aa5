#ifndef SNL_CLI_PRESETS_H
#define SNL_CLI_PRESETS_H

#include "formats/spec.h"

/* The built-in boards in order, and NULL past the last. */
const board_spec *preset_at(size_t index);

#endif
