/* The terminal drawing, for the commands that print one. */
#ifndef SNL_CLI_PICTURE_H
#define SNL_CLI_PICTURE_H

#include "draw/scene.h"
#include "formats/spec.h"

/* With no title and no rules. */
scene_request picture_request(const board_spec *board, unsigned show);

/* These print on standard output, in colour if that is wanted. */
void print_scene(const scene *view);

/* SNL_ERR_LIMIT past SCENE_MAX_CELLS. */
snl_status print_picture(const board_spec *board, bool with_route);

#endif
