/* Tries a solution on the planned boards, and gets to the bottom of its first failure. */
#ifndef SNL_CHECK_CHECK_H
#define SNL_CHECK_CHECK_H

#include "check/mistakes.h"
#include "check/solution.h"

typedef struct {
    const char *path;           /* a source file; or NULL, with these two: */
    const char *const *command; /* a whole program, */
    const judge *judge;         /* and whose boards it reads */
    uint64_t seed;
    double seconds, large_seconds; /* for one board */
    bool large;
    void (*progress)(const char *doing, size_t boards); /* or NULL; `doing` is NULL at the end */
} check_request;

typedef enum {
    ALONE,       /* it fails in a fresh process */
    AFTER_ONE,   /* it fails in a fresh process after `earlier`, and not alone */
    AFTER_MANY,  /* it fails only after all the boards that came before it */
    UNREPEATABLE /* it failed once */
} recurrence;

typedef struct {
    const judge *judge;
    size_t boards; /* of the plan's, those that were tried */
    reply reply;   /* RIGHT for a pass, and then nothing below is set */
    testimony testimony;
    trial board, earlier; /* unless NOT_BUILT */
    recurrence recurs;
    bool smallest; /* shrinking ran to its end */
    const mistake *diagnosis;
} finding;

/* False if there is no verdict, and says why. A signal ends snl here, once it has tidied up. */
bool check_run(const check_request *request, finding *found, notice *why);

#endif
