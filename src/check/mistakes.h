/* The table of known mistakes, and which of them still fit a solution's answers. */
#ifndef SNL_CHECK_MISTAKES_H
#define SNL_CHECK_MISTAKES_H

#include "check/models.h"
#include "check/reply.h"

enum { MISTAKE_COUNT = 14, MOST_VARIANTS = 1 << 7 };

/* People write one mistake in several ways. Each subset of `maybe`, which has at most seven quirks,
 * is one such variant. */
typedef struct {
    const char *id; /* stable: programs rely on it */
    const char *explanation[2];
    model *model;
    quirks always, maybe;
} mistake;

const mistake *mistake_at(size_t index);

/* What a failure is called when it needs an earlier board. It has no model. */
extern const mistake leaked_state;

/* Whether a variant, given by any number, answers this board wrongly. */
bool mistake_shows(const mistake *which, uint64_t variant, const trial *board);

/* Whether it may crash or hang on this board, or give no number. */
bool mistake_lapses(const mistake *which, uint64_t variant, const trial *board);

/* Which variants of which mistakes a reply has contradicted. Begin with zeros. */
typedef struct {
    bool cleared[MISTAKE_COUNT][MOST_VARIANTS];
} suspects;

void suspects_narrow(suspects *left, const trial *board, reply given);

/* The first mistake that still fits, or NULL. Sets *variant to one that does. */
const mistake *suspects_first(const suspects *left, uint64_t *variant);

#endif
