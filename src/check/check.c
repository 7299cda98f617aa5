#include "check/check.h"

#include "check/plan.h"
#include "check/shrink.h"

#include <math.h>
#include <stdlib.h>

/* A question costs a driver microseconds, and a whole program a new process. */
enum { DRIVER_BOARDS = 1000, DRIVER_GUESSES = 4000, PROCESS_GUESSES = 40 };
enum { SINGLE_RUNS = 100, BATCH_RUNS = 40, MOST_PER_FILE = 10 };
enum { EARLIER_TRIED = 5, MOST_LAPSES = 5, SHRINK_SECONDS = 20 };

/* The limit for a small board once a fault is known, when hangs may be many. No verdict rests on
 * it. */
static const double hasty_seconds = 0.2;

typedef struct {
    const check_request *request;
    finding *found;
    solution solution;
    plan plan;
    reply *replies; /* room for the whole plan */
    suspects suspects;
    size_t lapses;   /* replies with no number, since the fault was found */
    double deadline; /* for shrinking */
} checker;

static void show(const checker *c, const char *doing) {
    if (c->request->progress)
        c->request->progress(doing, c->found->boards);
}

static double full_limit(const checker *c, const trial *board) {
    return is_large(board) ? c->request->large_seconds : c->request->seconds;
}

static double hasty_limit(const checker *c, const trial *board) {
    return fmin(full_limit(c, board), is_large(board) ? INFINITY : hasty_seconds);
}

/* Every reply is evidence for or against the known mistakes. Returns the last. */
static reply ask(checker *c, const trial *boards, size_t count, double seconds) {
    solution_ask(&c->solution, boards, count, seconds, c->replies);
    for (size_t i = 0; i < count; i++) {
        suspects_narrow(&c->suspects, &boards[i], c->replies[i]);
        c->lapses += !is_number(c->replies[i]);
    }
    return c->replies[count - 1];
}

/* Asks a fresh process about the board, after the earlier one if the failure needs that. */
static reply ask_afresh(checker *c, const trial *board, double seconds) {
    trial pair[] = {c->found->earlier, *board};
    size_t count = c->found->recurs == AFTER_ONE ? 2 : 1;
    solution_forget(&c->solution);
    return ask(c, pair + 2 - count, count, c->solution.command ? (double)count * seconds : seconds);
}

/* If the reply is a fault, it becomes the finding. */
static bool record(checker *c, const trial *board, reply given) {
    if (given.outcome == RIGHT)
        return false;
    c->found->board = *board;
    c->found->reply = given;
    c->found->testimony = c->solution.latest;
    return true;
}

static bool confirm(checker *c, const trial *board) {
    return record(c, board, ask_afresh(c, board, full_limit(c, board)));
}

/* Goes on through the usual boards while any known mistake fits. Only "no -1" explains a reply with
 * no number. Those are slow, and spoil a whole file, so once there has been one the unwinnable
 * boards are asked singly, and only a few of them. */
static void survey(checker *c, size_t next) {
    while (next < c->plan.usual && suspects_first(&c->suspects, NULL) && !c->solution.halted) {
        trial file[MOST_PER_FILE];
        size_t count = 0;
        for (; next < c->plan.usual && count < c->solution.judge->per_file; next++) {
            const trial *board = &c->plan.boards[next];
            if (!c->lapses || board->expected >= 0)
                file[count++] = *board;
            else if (c->lapses < MOST_LAPSES)
                ask(c, board, 1, hasty_limit(c, board));
            else
                continue;
            c->found->boards += next >= c->found->boards;
        }
        if (count)
            ask(c, file, count, hasty_limit(c, file));
        show(c, "Looking for the mistake");
    }
}

/* Two ways for the shrinker to ask. The quick one can be misled by state that other boards left
 * behind, or by a board that is only slow. */
static bool fails_quickly(const trial *board, void *context) {
    checker *c = context;
    show(c, "Shrinking the board");
    return ask(c, board, 1, hasty_limit(c, board)).outcome == c->found->reply.outcome;
}

static bool fails_surely(const trial *board, void *context) {
    checker *c = context;
    show(c, "Shrinking the board");
    reply given = ask_afresh(c, board, full_limit(c, board));
    return given.outcome == c->found->reply.outcome && record(c, board, given);
}

/* Whether the failing board still fails with this one before it. */
static bool spoils(const trial *board, void *context) {
    checker *c = context;
    trial was = c->found->earlier;
    c->found->earlier = *board;
    bool fails = fails_surely(&c->found->board, c);
    if (!fails)
        c->found->earlier = was;
    return fails;
}

static trial shrunk(checker *c, trial board, bool (*fails)(const trial *, void *)) {
    bool cheap = fails == fails_quickly && !c->solution.command;
    shrinker how = {fails, c, cheap ? DRIVER_GUESSES : PROCESS_GUESSES, .deadline = c->deadline};
    how.guide = suspects_first(&c->suspects, &how.variant);
    c->found->smallest = shrink(&board, &how);
    return board;
}

static void explain(checker *c, size_t next) {
    survey(c, next);
    c->deadline = clock_seconds() + SHRINK_SECONDS;
    trial small = shrunk(c, c->found->board, fails_quickly);
    bool same = small.cells == c->found->board.cells && small.count == c->found->board.count;
    if (!same && !confirm(c, &small))
        shrunk(c, c->found->board, fails_surely);
    c->found->diagnosis = suspects_first(&c->suspects, NULL);
}

/* The last of these boards failed after the others, and passes alone. */
static bool find_leak(checker *c, const trial *boards, size_t count) {
    const trial *last = &boards[count - 1];
    c->found->recurs = AFTER_ONE;
    for (size_t back = 1; back < count && back <= EARLIER_TRIED; back++) {
        c->found->earlier = *(last - back);
        if (confirm(c, last)) {
            c->deadline = clock_seconds() + SHRINK_SECONDS;
            shrunk(c, c->found->board, fails_surely);
            shrunk(c, c->found->earlier, spoils);
            return true;
        }
    }
    c->found->recurs = AFTER_MANY;
    solution_forget(&c->solution);
    double seconds = full_limit(c, last) * (c->solution.command ? (double)count : 1);
    return count > 1 && record(c, last, ask(c, boards, count, seconds));
}

/* Looks into a file of boards with a faulty reply. False if the solution was not to blame. */
static bool investigate(checker *c, size_t first, size_t count) {
    const trial *boards = c->plan.boards;
    size_t faulty[MOST_PER_FILE];
    size_t faults = 0;
    for (size_t i = 0; i < count; i++)
        if (c->replies[i].outcome != RIGHT)
            faulty[faults++] = first + i;
    /* With no numbers to go by, all that is known is that the file as a whole failed. */
    size_t blamed = is_number(c->replies[0]) ? faulty[0] : faulty[faults - 1];
    record(c, &boards[blamed], c->replies[blamed - first]);
    show(c, "Confirming a failure");
    for (size_t i = 0; i < faults; i++)
        if (confirm(c, &boards[faulty[i]])) {
            explain(c, first);
            return true;
        }
    size_t since = c->solution.command ? first : 0;
    if (find_leak(c, boards + since, blamed + 1 - since)) {
        c->found->diagnosis = &leaked_state;
        return true;
    }
    if (c->found->reply.outcome != TIMED_OUT) {
        c->found->recurs = UNREPEATABLE;
        return true;
    }
    /* A time-out that does not come back was the machine's doing. */
    *c->found = (finding){.judge = c->found->judge, .boards = c->found->boards};
    c->lapses = 0;
    return false;
}

static void try_plan(checker *c) {
    size_t count = c->solution.judge->per_file;
    for (size_t first = 0; first < c->plan.count && !c->solution.halted; first += count) {
        const trial *boards = &c->plan.boards[first];
        solution_ask(&c->solution, boards, count, full_limit(c, boards), c->replies);
        c->found->boards = first + count;
        show(c, "Trying boards");
        size_t right = 0;
        for (; right < count && c->replies[right].outcome == RIGHT; right++)
            suspects_narrow(&c->suspects, &boards[right], c->replies[right]);
        if (right < count && investigate(c, first, count))
            return;
    }
}

static void examine(checker *c) {
    const judge *by = c->found->judge = c->solution.judge;
    size_t runs = by->per_file > 1 ? BATCH_RUNS : SINGLE_RUNS;
    size_t usual = c->solution.command ? runs * by->per_file : DRIVER_BOARDS;
    if (plan_make(&c->plan, by, usual, c->request->seed, c->request->large))
        c->replies = calloc(c->plan.count, sizeof *c->replies);
    if (c->replies)
        try_plan(c);
    else
        c->solution.halted = !notice_set(&c->solution.why, "%s", snl_status_text(SNL_ERR_MEMORY));
    free(c->replies);
    free(c->plan.boards);
}

bool check_run(const check_request *request, finding *found, notice *why) {
    checker c = {request, found, .suspects = suspects_all()};
    *found = (finding){0};
    signals_defer();
    show(&c, "Starting");
    if (!request->path)
        solution_adopt(&c.solution, request->judge, request->command);
    if (!request->path || solution_build(&c.solution, request->path, request->seconds))
        examine(&c);
    else
        *found = (finding){.reply = {NOT_BUILT, 0}, .testimony = c.solution.latest};
    solution_close(&c.solution);
    show(&c, NULL);
    signals_resume();
    *why = c.solution.why;
    return !c.solution.halted;
}
