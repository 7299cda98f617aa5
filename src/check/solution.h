/* The solution under test: a function behind a driver, or a whole program. */
#ifndef SNL_CHECK_SOLUTION_H
#define SNL_CHECK_SOLUTION_H

#include "check/process.h"
#include "check/reply.h"
#include "check/scratch.h"
#include "check/trial.h"

/* What there is to say about a reply besides its number. */
typedef struct {
    char what[96];  /* a phrase that follows "it", when there is no number */
    excerpt errors; /* the tail of standard error, or the head of a compiler's */
} testimony;

typedef struct {
    const judge *judge;
    submission file; /* all zero for a whole program */
    scratch folder;
    const char *const *command; /* of a whole program */
    double start_up;            /* seconds that a whole program gets on top of its limit */
    process child;
    testimony latest;
    /* snl cannot go on, through no fault of the solution. Replies are then all RIGHT. */
    bool halted;
    notice why;
} solution;

/* Either way, close it. Building returns false if it halted or the solution does not build. */
bool solution_build(solution *self, const char *path, double seconds);
void solution_adopt(solution *self, const judge *by, const char *const *command);
void solution_close(solution *self);

/* A whole program gets the boards as one file, in a fresh process, and `seconds` for all of them.
 * If it gives no list of numbers, all its replies are alike. A driver gets them one at a time,
 * with `seconds` for each, and lives on until it dies or is told to forget. */
void solution_ask(solution *self, const trial *boards, size_t count, double seconds,
                  reply *replies);
void solution_forget(solution *self);

/* The boards as one file in this format, to be freed. NULL: no memory. */
char *boards_as_text(const format *layout, const trial *boards, size_t count);

#endif
