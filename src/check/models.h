/* Wrong solutions in miniature. Each takes a board that is not large, and gives the answer that a
 * program with these quirks would give. They break the rules of a move on purpose. */
#ifndef SNL_CHECK_MODELS_H
#define SNL_CHECK_MODELS_H

#include "check/trial.h"

typedef unsigned quirks;
enum {
    /* Which jumps follow a jump. */
    THEN_ALL = 1 << 0,
    THEN_ONE = 1 << 1,
    THEN_SNAKE = 1 << 2,  /* after a ladder */
    THEN_LADDER = 1 << 3, /* after a snake */
    /* What a jump does. */
    LADDERS_OPTIONAL = 1 << 4,
    SNAKES_OPTIONAL = 1 << 5,
    LADDERS_COST = 1 << 6,
    SNAKES_COST = 1 << 7,
    SNAKES_AVOIDED = 1 << 8,
    /* The die, the start and the end. */
    NO_TOP_FACE = 1 << 9,
    FROM_ZERO = 1 << 10,
    STOPS_SHORT = 1 << 11,
    MUST_PASS = 1 << 12,
    JUMP_NEVER_FINISHES = 1 << 13,
    ONE_TOO_FEW = 1 << 14,
    NEVER_MINUS_ONE = 1 << 15, /* where it finds no route, it may do anything but say so */
    /* How a matrix is read. */
    ROWS_ONE_WAY = 1 << 16,
    ROWS_MIRRORED = 1 << 17,
    ROWS_COUNTED_FROM_TOP = 1 << 18,
    ROWS_UPSIDE_DOWN = 1 << 19,
    /* The order of a search, and which cell of a throw its visited set tests and marks. */
    HIGH_FACES_FIRST = 1 << 20,
    TESTS_LANDING = 1 << 21,
    TESTS_REST = 1 << 22,
    MARKS_LANDING = 1 << 23,
    MARKS_REST = 1 << 24,
    MARKS_ON_LEAVING = 1 << 25,
    MARKS_IN_PASSING = 1 << 26, /* a jump's start, even if its end has been visited */
    FIRST_COME = 1 << 27,       /* the first way to a cell is kept, though a later one costs less */
    ONE_PASS = 1 << 28,         /* the cells are visited once, in order */
    BEST_SO_FAR = 1 << 29,      /* the memo of an unfinished cell holds its best so far */
    ANY_LADDER = 1 << 30 /* greed takes the first ladder that it sees, and not the best throw */
};

/* A model's answer that stands for anything but the right answer, a crash included. */
#define NO_ANSWER INT64_MIN

typedef int64_t model(const trial *board, quirks with);

model model_other_rules;    /* a sound search of a misunderstood game */
model model_shared_visited; /* breadth-first search */
model model_costly_ladders;
model model_greedy;
model model_memoised; /* depth-first search */
model model_miscounts;

#endif
