#include "check/plan.h"
#include "check/shrink.h"
#include "support/testing.h"

#include <stdlib.h>

/* libsnl under the wrong rule stands in for a solution that chains. */
static bool fools_chaining(const trial *board, __attribute__((unused)) void *context) {
    snl_rules rules = board->rules;
    rules.chain = true;
    int64_t throws;
    assert_int_equal(snl_min_throws(board->cells, board->jumps, board->count, &rules, &throws),
                     SNL_OK);
    return throws != board->expected;
}

static bool overflows_an_array(const trial *board, void *length) {
    return board->cells >= *(int64_t *)length;
}

TEST(chained_jumps_come_down_to_two_on_nine_cells) {
    plan made;
    assert_true(plan_make(&made, judge_named("leetcode"), 300, 3, false));
    size_t shrunk = 0;
    for (trial *board = made.boards; board < made.boards + made.usual; board++) {
        if (!fools_chaining(board, NULL))
            continue;
        shrink(board, &(shrinker){fools_chaining, NULL, .guesses = 4000});
        assert_int_equal(board->cells, 9);
        assert_int_equal(board->count, 2);
        shrunk++;
    }
    assert_true(shrunk >= 10);
    free(made.boards);
}

static trial sample(const char *format_name, int64_t cells) {
    trial board;
    trial_begin(&board, judge_named(format_name), cells);
    for (int64_t foot = 10; foot < 90; foot += 10)
        assert_true(trial_add(&board, foot, foot + 5) && trial_add(&board, foot + 7, foot + 1));
    assert_true(trial_settle(&board));
    return board;
}

TEST(a_large_board_comes_down_to_the_first_size_that_fails) {
    trial board = sample("problem", 1000000);
    int64_t length = 10001;
    shrink(&board, &(shrinker){overflows_an_array, .context = &length});
    assert_int_equal(board.columns, 101);
    assert_int_equal(board.count, 0);
}

TEST(a_judge_keeps_its_size_and_one_jump_of_each_kind) {
    trial board = sample("hackerrank", 100);
    int64_t length = 0;
    shrink(&board, &(shrinker){overflows_an_array, &length, .guesses = 40});
    assert_int_equal(board.cells, 100);
    assert_int_equal(board.count, 2);
    assert_int_equal(board.snakes, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chained_jumps_come_down_to_two_on_nine_cells),
        cmocka_unit_test(a_large_board_comes_down_to_the_first_size_that_fails),
        cmocka_unit_test(a_judge_keeps_its_size_and_one_jump_of_each_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
