#include "core/body.h"
#include "studio.h"

#include <math.h>
#include <string.h>

static const char *bare_floor(int width, int height)
{
    return studio_random_level(0, width, height, ".", 1);
}

static Spot hero_on_screen(const Studio *studio)
{
    const Viewport *view = &studio->scene.camera.view;
    Spot cell = hero_cell(&studio->scene.hero, view->scale);
    return (Spot){cell.x - view->left, cell.y - view->top};
}

TEST(a_20_by_20_level_stays_whole_and_centred_in_80_by_24)
{
    Studio studio;
    studio_open(&studio, studio_random_level(1, 20, 20, "#", 9), 80, 24);
    for (int tick = 0; tick < 600; tick++) {
        studio_step(&studio, studio_random_buttons(1, tick));
        Spot corner = viewport_cell(&studio.scene.camera.view, (Spot){0, 0});
        assert_int_equal(corner.x, 20);
        assert_int_equal(corner.y, 2);
    }
    studio_close(&studio);
}

TEST(every_camera_shows_all_that_can_attack)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        Studio studio;
        bool large = seed & 1;
        studio_open(&studio, studio_random_level(seed, 150, 70, "###==/\\s-|", 14),
                    large ? 120 : 80, large ? 40 : 24);
        studio.options = (SceneOptions){.large = large, .detail = seed & 2 ? DETAIL_LEAN : 0};
        studio_draw(&studio);
        for (int tick = 0; tick < 1200; tick++) {
            studio_step(&studio, studio_random_buttons(seed, tick));
            Area seen = viewport_tiles(&studio.scene.camera.view);
            // Enemies measure from centre to centre.
            Box reach = box_grown(body_box(&studio.world.player.body),
                                  ATTACK_TILES_X - BODY_WIDTH / 2 - 0.5,
                                  ATTACK_TILES_Y - BODY_HEIGHT / 2 - 0.5);
            Area posts = box_area(reach);
            assert_true(seen.left <= max_int(posts.left, 0));
            assert_true(seen.right >= min_int(posts.right, 149));
            assert_true(seen.top <= max_int(posts.top, 0));
            assert_true(seen.bottom >= min_int(posts.bottom, 69));
        }
        studio_close(&studio);
    }
}

// On a shelf half way up a tall level, so that the camera is free to move both ways.
static void open_on_shelf(Studio *studio, int shelf_tiles, SceneOptions options)
{
    studio_open(studio, bare_floor(200, 80), options.large ? 120 : 80, options.large ? 40 : 24);
    Spot start = studio->level.start;
    memset(studio->level.tiles + level_cell(&studio->level, 0, start.y + 1), TILE_BLOCK,
           (size_t)start.x + (size_t)shelf_tiles);
    studio->options = options;
    studio_play(studio, 0, 5);
    scene_start(&studio->scene, &studio->world);
    studio_draw(studio);
}

TEST(jumping_does_not_move_the_camera)
{
    for (int style = 0; style < 4; style++) {
        Studio studio;
        open_on_shelf(&studio, 9,
                      (SceneOptions){.large = style & 1, .detail = style & 2 ? DETAIL_LEAN : 0});
        for (int tick = 0; tick < 200; tick++) {
            studio_step(&studio, tick % 60 < 50 ? BUTTON_JUMP : 0);
            assert_int_equal(studio.scene.camera.view.top, studio.scene.view.top);
        }
        studio_close(&studio);
    }
}

TEST(the_camera_looks_ahead_either_way_and_ignores_a_step_back)
{
    Studio studio;
    open_on_shelf(&studio, 100, (SceneOptions){0});
    studio_play(&studio, BUTTON_RIGHT, 200);
    assert_between(hero_on_screen(&studio).x, 22, 30);
    studio_play(&studio, 0, 10);
    int left = studio.scene.view.left;
    studio_play(&studio, BUTTON_LEFT, 14);
    assert_int_equal(studio.scene.view.left, left);
    studio_play(&studio, BUTTON_LEFT, 140);
    assert_between(hero_on_screen(&studio).x, 48, 56);
    studio_close(&studio);
}

TEST(a_long_fall_shows_more_below_than_above)
{
    Studio studio;
    open_on_shelf(&studio, 1, (SceneOptions){0});
    studio_play(&studio, BUTTON_RIGHT, 70);
    assert_int_equal(studio.scene.hero.pose, POSE_FALL);
    assert_between(hero_on_screen(&studio).y, ATTACK_TILES_Y, ATTACK_TILES_Y + 1);
    studio_close(&studio);
}

TEST(the_lean_camera_turns_pages)
{
    Studio studio;
    open_on_shelf(&studio, 140, (SceneOptions){.detail = DETAIL_LEAN});
    int turns = 0;
    for (int tick = 0; tick < 600; tick++) {
        int left = studio.scene.camera.view.left;
        studio_step(&studio, BUTTON_RIGHT);
        turns += studio.scene.camera.view.left != left;
    }
    assert_between(turns, 5, 7);
    studio_close(&studio);
}

TEST(the_drawn_column_keeps_close_and_never_goes_backwards)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Studio studio;
        studio_open(&studio, studio_random_level(seed, 60, 12, "##i<>/\\-", 7), 80, 24);
        for (int tick = 0; tick < 1500; tick++) {
            Hero before = studio.scene.hero;
            studio_step(&studio, studio_random_buttons(seed, tick));
            const Hero *hero = &studio.scene.hero;
            for (int scale = 1; scale <= 2; scale++) {
                int column = hero_cell(hero, scale).x;
                double true_column = (hero->at.x + BODY_WIDTH / 2 - 0.5) * 2 * scale;
                assert_true(fabs(column - true_column) < 1);
                assert_true((column - hero_cell(&before, scale).x) * (hero->at.x - before.at.x) >=
                            0);
            }
        }
        studio_close(&studio);
    }
}

TEST(the_first_tick_of_a_run_shows)
{
    Studio studio;
    open_on_shelf(&studio, 140, (SceneOptions){0});
    for (int run_ticks = 12; run_ticks < 30; run_ticks++) {
        int column = hero_cell(&studio.scene.hero, 1).x;
        studio_step(&studio, BUTTON_RIGHT);
        assert_int_equal(hero_cell(&studio.scene.hero, 1).x, column + 1);
        studio_play(&studio, BUTTON_RIGHT, run_ticks);
        studio_play(&studio, 0, 10);
    }
    studio_close(&studio);
}

TEST(a_walk_never_seems_to_stall_for_over_a_quarter_second)
{
    Studio studio;
    open_on_shelf(&studio, 140, (SceneOptions){0});
    for (int tick = 0, still_ticks = 0; tick < 120; tick++) {
        int column = hero_cell(&studio.scene.hero, 1).x;
        studio_step(&studio, BUTTON_RIGHT | (tick < 3 ? 0 : BUTTON_WALK));
        still_ticks = hero_cell(&studio.scene.hero, 1).x == column ? still_ticks + 1 : 0;
        assert_true(still_ticks < TICKS_PER_SECOND / 4);
    }
    studio_close(&studio);
}
