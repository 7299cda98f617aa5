/* From a board that shows a fault to the smallest such board that can be found. */
#ifndef SNL_CHECK_SHRINK_H
#define SNL_CHECK_SHRINK_H

#include "check/mistakes.h"

typedef struct {
    bool (*fails)(const trial *board, void *context);
    void *context;
    size_t guesses; /* how many fresh boards it may ask about, besides cuts of the failing one */
    /* Unless it is NULL, only the guesses that fool this variant are worth asking about. */
    const mistake *guide;
    uint64_t variant;
} shrinker;

/* Smaller means fewer cells, or as many and fewer jumps. */
void shrink(trial *board, const shrinker *how);

#endif
