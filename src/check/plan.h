/* The boards that a solution is tried on, in order. */
#ifndef SNL_CHECK_PLAN_H
#define SNL_CHECK_PLAN_H

#include "check/trial.h"

typedef struct {
    trial *boards; /* to be freed */
    size_t count;
    /* How many come before the oddities: circles of jumps, the board of one cell, and large
     * boards. Those are for solutions that pass the rest, since they would blur a diagnosis. */
    size_t usual;
} plan;

/* `usual` boards, and then the oddities that the judge allows. False: no memory. */
bool plan_make(plan *out, const judge *by, size_t usual, uint64_t seed, bool large);

#endif
