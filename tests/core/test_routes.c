/* Which route is chosen, how many there are, and what the verifier rejects. */
#include "support/boards.h"
#include "support/testing.h"

#include <string.h>

static snl_board *new_board(int64_t cells, const snl_jump *jumps, size_t count, int die,
                            int overshoot) {
    snl_board *board;
    snl_rules rules = {sizeof rules, 1, die, 0, overshoot};
    assert_int_equal(snl_board_new(cells, jumps, count, &rules, &board), SNL_OK);
    return board;
}

typedef struct {
    int64_t ends[25];
    int64_t faces[24], first[24];
    int64_t found;
} enumeration;

/* Tries every sequence of `length` throws of a three-faced die, in dictionary order. */
static void enumerate(enumeration *all, int64_t cell, int64_t depth, int64_t length) {
    if (depth == length && cell == 24 && all->found++ == 0)
        memcpy(all->first, all->faces, sizeof all->first);
    for (int64_t face = 1; depth < length && face <= 3 && cell + face <= 24; face++) {
        all->faces[depth] = face;
        enumerate(all, all->ends[cell + face], depth + 1, length);
    }
}

TEST(the_route_is_first_of_those_counted) {
    snl_random random = {1};
    for (int round = 0; round < 400; round++) {
        snl_jump jumps[5];
        enumeration all = {0};
        random_jumps(&random, (board_shape)(round % SHAPE_COUNT), 24, jumps, 5);
        for (int64_t cell = 0; cell <= 24; cell++)
            all.ends[cell] = cell;
        for (size_t i = 0; i < 5; i++)
            all.ends[jumps[i].from] = jumps[i].to;

        snl_board *board = new_board(24, jumps, 5, 3, SNL_OVERSHOOT_STAY);
        snl_route *route;
        int32_t levels[25];
        int64_t routes;
        assert_int_equal(snl_route_new(board, &route), SNL_OK);
        assert_int_equal(snl_levels(board, levels, 25, &routes), SNL_OK);
        enumerate(&all, 1, 0, levels[24]);
        assert_int_equal(routes, all.found);
        size_t count;
        const snl_step *steps = snl_route_steps(route, &count);
        const int64_t *expected = all.first;
        for (size_t i = 0; i < count; i++)
            for (int64_t time = 0; time < steps[i].times; time++)
                assert_int_equal(steps[i].die, *expected++);
        snl_route_free(route);
        snl_board_free(board);
    }
}

static int64_t routes_on_empty_board(int64_t cells) {
    static int32_t levels[200000];
    int64_t routes;
    snl_board *board = new_board(cells, NULL, 0, 6, SNL_OVERSHOOT_STAY);
    assert_int_equal(snl_levels(board, levels, LENGTH(levels), &routes), SNL_OK);
    snl_board_free(board);
    return routes;
}

/* k throws that fall five short of 6k can share out the five in C(k + 4, 5) ways. */
TEST(counts_are_exact_until_too_large) {
    assert_int_equal(routes_on_empty_board(6 * 10000 - 4), INT64_C(834166958375002000));
    assert_int_equal(routes_on_empty_board(6 * 30000 - 4), -1);
    assert_int_equal(routes_on_empty_board(6 * 30000 + 1), 1);
}

TEST(levels_check_their_arguments) {
    int32_t levels[10];
    snl_board *board = new_board(9, NULL, 0, 6, SNL_OVERSHOOT_STAY);
    snl_board *huge = new_board(SNL_MAX_LEVEL_CELLS + 1, NULL, 0, 6, SNL_OVERSHOOT_STAY);
    assert_int_equal(snl_levels(board, levels, 10, NULL), SNL_OK);
    assert_memory_equal(levels, ((int32_t[]){-1, 0, 1, 1, 1, 1, 1, 1, 2, 2}), sizeof levels);
    assert_int_equal(snl_levels(board, levels, 9, NULL), SNL_ERR_ARGUMENT);
    assert_int_equal(snl_levels(NULL, levels, 10, NULL), SNL_ERR_ARGUMENT);
    assert_int_equal(snl_levels(huge, levels, 10, NULL), SNL_ERR_LIMIT);
    assert_int_equal(snl_route_new(board, NULL), SNL_ERR_ARGUMENT);
    snl_board_free(board);
    snl_board_free(huge);
}

/* On 20 cells with 5>9 and 18>14. */
static snl_status replay(int overshoot, const snl_step *steps, size_t count, int64_t *throws) {
    snl_board *board = new_board(20, (snl_jump[]){{5, 9}, {18, 14}}, 2, 6, overshoot);
    snl_status status = snl_replay(board, steps, count, throws);
    snl_board_free(board);
    return status;
}

TEST(replay_rejects_any_change_to_a_route) {
    const snl_step good[] = {{1, 2, 2, 5, 9}, {9, 3, 2, 15, 15}, {15, 5, 1, 20, 20}};
    int64_t throws;
    assert_int_equal(replay(0, good, 3, &throws), SNL_OK);
    assert_int_equal(throws, 5);
    assert_int_equal(replay(0, good, 2, &throws), SNL_ERR_ROUTE);
    assert_int_equal(replay(0, NULL, 3, &throws), SNL_ERR_ARGUMENT);
    static const int64_t changes[] = {-1, 1, INT64_MAX - 20, INT64_MIN};
    for (size_t i = 0; i < 15 * LENGTH(changes); i++) {
        snl_step bad[3];
        memcpy(bad, good, sizeof bad);
        snl_step *step = &bad[i % 3];
        int64_t *fields[] = {&step->from, &step->die, &step->times, &step->landed, &step->to};
        *fields[i / 3 % 5] += changes[i / 15];
        assert_int_equal(replay(0, bad, 3, &throws), SNL_ERR_ROUTE);
    }
    const snl_step over_a_jump[] = {{1, 1, 19, 20, 20}};
    assert_int_equal(replay(0, over_a_jump, 1, &throws), SNL_ERR_ROUTE);
    const snl_step too_far[] = {good[0], good[1], good[2], {20, 1, 1, 20, 20}};
    assert_int_equal(replay(0, too_far, 4, &throws), SNL_ERR_ROUTE);
}

TEST(replay_honours_the_overshoot_rule) {
    const snl_step overshoots[][2] = {
        [SNL_OVERSHOOT_STAY] = {{19, 3, 1, 19, 19}, {19, 1, 1, 20, 20}},
        [SNL_OVERSHOOT_WIN] = {{19, 3, 1, 20, 20}},
        [SNL_OVERSHOOT_BOUNCE] = {{19, 3, 1, 18, 14}, {14, 6, 1, 20, 20}},
    };
    for (int played = 0; played < 3; played++) {
        snl_step steps[] = {{1, 6, 3, 19, 19}, overshoots[played][0], overshoots[played][1]};
        int64_t throws;
        for (int rule = 0; rule < 3; rule++)
            assert_int_equal(replay(rule, steps, steps[2].times ? 3 : 2, &throws),
                             rule == played ? SNL_OK : SNL_ERR_ROUTE);
    }
}

TEST(replay_does_not_overflow) {
    const int64_t head = SNL_MAX_CELLS - 1;
    snl_board *board = new_board(SNL_MAX_CELLS, &(snl_jump){head, 1}, 1, 6, SNL_OVERSHOOT_STAY);
    snl_step laps[10];
    for (size_t i = 0; i < LENGTH(laps); i++)
        laps[i] = (snl_step){1, 1, head - 1, head, 1};
    int64_t throws;
    assert_int_equal(snl_replay(board, laps, LENGTH(laps), &throws), SNL_ERR_LIMIT);
    snl_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_is_first_of_those_counted),
        cmocka_unit_test(counts_are_exact_until_too_large),
        cmocka_unit_test(levels_check_their_arguments),
        cmocka_unit_test(replay_rejects_any_change_to_a_route),
        cmocka_unit_test(replay_honours_the_overshoot_rule),
        cmocka_unit_test(replay_does_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
