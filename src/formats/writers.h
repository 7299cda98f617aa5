/* The `write` column of the format table. */
#ifndef SNL_FORMATS_WRITERS_H
#define SNL_FORMATS_WRITERS_H

#include "formats/format.h"

bool write_json(const format *self, const board_spec *board, FILE *out);
bool write_problem(const format *self, const board_spec *board, FILE *out);
bool write_pairs(const format *self, const board_spec *board, FILE *out);
bool write_leetcode(const format *self, const board_spec *board, FILE *out);
bool write_grid(const format *self, const board_spec *board, FILE *out);
bool write_moves(const format *self, const board_spec *board, FILE *out);
bool write_judge(const format *self, const board_spec *board, FILE *out);

/* The native JSON with no newline after it, for use inside other JSON. False: no memory. */
bool write_json_value(const board_spec *board, FILE *out);

#endif
