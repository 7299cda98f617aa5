/* What a solution did with one board. */
#ifndef SNL_CHECK_REPLY_H
#define SNL_CHECK_REPLY_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { RIGHT, WRONG_NUMBER, NO_NUMBER, CRASHED, TIMED_OUT, NOT_BUILT } outcome;

typedef struct {
    outcome outcome;
    int64_t got; /* if it is a number */
} reply;

static inline bool is_number(reply given) {
    return given.outcome <= WRONG_NUMBER;
}

#endif
