#include "support/testing.h"

#include "draw/scene.h"

#include <stdlib.h>

static scene empty_scene(int cells, int columns, int start) {
    scene_request request = {.game = {.cells = cells, .rules = SNL_RULES_INIT}, .columns = columns};
    request.game.rules.start = start;
    scene view;
    assert_int_equal(scene_init(&view, &request), SNL_OK);
    return view;
}

static void check_layout(const scene *view) {
    assert_int_equal(view->cell[1].row, view->rows - 1);
    assert_int_equal(view->cell[1].column, 0);
    assert_int_equal(view->cell[view->last].row, 0);
    for (int cell = view->first; cell <= view->last; cell++) {
        const scene_cell *here = &view->cell[cell];
        assert_int_equal(scene_cell_at(view, here->row, here->column), cell);
        if (cell < view->last)
            assert_int_equal(abs(here[1].row - here->row) + abs(here[1].column - here->column), 1);
    }
}

TEST(the_cells_wind_up_from_the_bottom_left) {
    for (int cells = 1; cells <= 40; cells++) {
        for (int columns = 0; columns <= cells + 1; columns++) {
            scene view = empty_scene(cells, columns, (cells + columns) % 2);
            check_layout(&view);
            scene_free(&view);
        }
    }
}

TEST(columns_make_a_square_or_a_full_rectangle) {
    static const int chosen[][2] = {{1, 1},   {2, 2},   {30, 6}, {36, 6},   {50, 10},
                                    {91, 13}, {97, 10}, {38, 7}, {120, 12}, {10000, 100}};
    for (size_t i = 0; i < LENGTH(chosen); i++) {
        scene view = empty_scene(chosen[i][0], 0, 1);
        assert_int_equal(view.columns, chosen[i][1]);
        scene_free(&view);
    }
}

TEST(a_route_takes_every_jump_of_a_chain_only_when_jumps_chain) {
    static const snl_jump jumps[] = {{2, 20}, {20, 10}, {10, 30}, {3, 9}};
    for (int chain = 0; chain <= 1; chain++) {
        scene_request request = {.game = {30, jumps, LENGTH(jumps), SNL_RULES_INIT},
                                 .show = SHOW_ROUTE};
        request.game.rules.chain = chain;
        scene view;
        assert_int_equal(scene_init(&view, &request), SNL_OK);
        assert_int_equal(view.throws, chain ? 1 : 2); /* 2>20>10>30, or 3>9 and then 10>30 */
        assert_int_equal(view.cell[2].taken, chain);
        assert_int_equal(view.cell[20].taken, chain);
        assert_int_equal(view.cell[3].taken, !chain);
        assert_true(view.cell[10].taken);
        assert_int_equal(view.cell[2].end, 20);
        scene_free(&view);
    }
}

static snl_status make_scene(const void *request) {
    scene view;
    snl_status status = scene_init(&view, request);
    scene_free(&view);
    return status;
}

TEST(a_board_past_the_limit_is_refused) {
    scene_request request = {.game = {.cells = SCENE_MAX_CELLS + 1, .rules = SNL_RULES_INIT}};
    assert_int_equal(make_scene(&request), SNL_ERR_LIMIT);
}

TEST(each_allocation_may_fail) {
    static const snl_jump jumps[] = {{3, 22}, {17, 4}};
    static const unsigned shows[] = {SHOW_ROUTE | SHOW_LEVELS, SHOW_VISITS};
    for (size_t i = 0; i < LENGTH(shows); i++) {
        scene_request request = {.game = {36, jumps, LENGTH(jumps), SNL_RULES_INIT},
                                 .show = shows[i]};
        assert_true(fail_each_allocation(make_scene, &request) >= 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cells_wind_up_from_the_bottom_left),
        cmocka_unit_test(columns_make_a_square_or_a_full_rectangle),
        cmocka_unit_test(a_route_takes_every_jump_of_a_chain_only_when_jumps_chain),
        cmocka_unit_test(a_board_past_the_limit_is_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
