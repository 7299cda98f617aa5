#include "check/judge.h"

#include <string.h>

static const judge judges[] = {
    {"problem", SQUARES, 1, 1000, .per_file = 1, .shared_ends = true, .unwinnable = true},
    {"leetcode", SQUARES, 2, 20, .per_file = 1, .shared_ends = true, .unwinnable = true,
     .matrix = true},
    {"grid", SQUARES, 2, 20, .per_file = 1, .shared_ends = true, .unwinnable = true,
     .matrix = true},
    {"hackerrank", ONE_SIZE, .per_file = 10, .least_each = 1, .most_each = 15, .unwinnable = true},
    {"baekjoon", ONE_SIZE, .per_file = 1, .least_each = 1, .most_each = 15, .inner_only = true},
    {"gfg", ONE_SIZE, .per_file = 10, .least_jumps = 1},
    {"lightoj", ONE_SIZE, .per_file = 10, .numbered = true},
    {"codingame", RECTANGLES, 2, 20, .per_file = 1},
    {"spoj", RECTANGLES, 2, 20, .per_file = 10},
    {"json", ANY_SIZE, 2, 20, .per_file = 1},
    {"pairs", ANY_SIZE, 2, 20, .per_file = 1},
    {"moves", ANY_SIZE, 2, 20, .per_file = 1},
};

const judge *judge_named(const char *format_name) {
    for (size_t i = 0; i < sizeof judges / sizeof *judges; i++)
        if (strcmp(judges[i].format, format_name) == 0)
            return &judges[i];
    return NULL;
}
