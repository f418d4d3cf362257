#include "studio.h"
#include "view/hud.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EVERY_TILE "####l^=/\\its<>o$kd!~%-|+xwfgveuy"

// With no backdrop, so that only the level's own glyphs show.
static void open_plain(Studio *studio, const char *level)
{
    char text[512];
    snprintf(text, sizeof text, "theme: plain\n%s", level);
    studio_open(studio, text, 80, 24);
}

static bool shows(const Studio *studio, const char *glyphs)
{
    return strstr(studio_text(&studio->canvas), glyphs) != NULL;
}

static void play_until_shown(Studio *studio, Buttons buttons, const char *glyphs)
{
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND && !shows(studio, glyphs); tick += 2)
        studio_play(studio, buttons, 2);
    assert_contains(studio_text(&studio->canvas), glyphs);
}

TEST(a_scene_paints_all_of_its_area_in_ascii_and_nothing_else)
{
    for (uint64_t seed = 0; seed < 48; seed++) {
        Studio studio;
        studio_open(&studio, studio_random_level(seed, 8 + (int)seed, 14, EVERY_TILE, 5), 50, 20);
        studio.world.progress.bombs = MAX_BOMBS_CARRIED;
        Canvas *canvas = &studio.canvas;
        canvas->depth = (ColourDepth)(seed % 4);
        SceneOptions options = {
            .detail = (Detail)(seed % DETAIL_COUNT), .large = seed & 4, .ghost = &(Point){3, 6}};
        for (int tick = 0; tick < 200; tick++) {
            studio_step(&studio, studio_random_buttons(seed, tick));
            if (tick % 25)
                continue;
            uint64_t luck = hash_mix(seed, (uint64_t)tick);
            Rect area = {1, 1, (int)(luck % 49), (int)(luck / 49 % 19)};
            canvas_fill(canvas, 0, 0, canvas->width, canvas->height, 1, (Ink){0});
            scene_draw(&studio.scene, &studio.world, canvas, area, options);
            for (int i = 0; i < canvas->width * canvas->height; i++) {
                int x = i % canvas->width, y = i / canvas->width;
                bool inside = x >= 1 && y >= 1 && x <= area.width && y <= area.height;
                assert_in_range(canvas->cells[i].glyph, inside ? ' ' : 1, inside ? '~' : 1);
            }
        }
        studio_close(&studio);
    }
}

TEST(the_hero_is_always_the_one_tilde_in_sight)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Studio studio;
        studio_open(&studio, studio_random_level(seed, 70, 30, EVERY_TILE, 9), 60, 20);
        studio.options.large = seed & 1;
        for (int tick = 0; tick < 400 && !studio.world.won; tick += 10) {
            studio_play(&studio, studio_random_buttons(seed, tick), 10);
            const char *text = studio_text(&studio.canvas);
            assert_contains(text, "~");
            assert_ptr_equal(strchr(text, '~'), strrchr(text, '~'));
        }
        studio_close(&studio);
    }
}

TEST(the_hero_faces_her_way_and_has_a_pose_for_everything)
{
    Studio studio;
    open_plain(&studio, "@.......P.......\n############ll##\n");
    assert_true(shows(&studio, "~o"));
    play_until_shown(&studio, BUTTON_LEFT, "<~");
    play_until_shown(&studio, 0, "o~");
    play_until_shown(&studio, BUTTON_JUMP, "^~");
    play_until_shown(&studio, 0, "O~");
    play_until_shown(&studio, BUTTON_RIGHT, "~x");
    play_until_shown(&studio, 0, "~o");
    play_until_shown(&studio, BUTTON_LEFT, "^~");
    studio_play(&studio, 0, TICKS_PER_SECOND);
    assert_false(shows(&studio, "~"));
    studio_close(&studio);
}

TEST(a_bare_path_gives_poses_and_survives_a_seek)
{
    Studio studio;
    studio_open(&studio, studio_random_level(0, 400, 3, ".", 1), 80, 24);
    Body *body = &studio.world.player.body;
    for (int tick = 0; tick < 20; tick++) {
        body->x -= RUN_SPEED * TICK_SECONDS;
        scene_tick(&studio.scene, &studio.world);
    }
    assert_int_equal(studio.scene.hero.pose, POSE_RUN);
    body->y -= 0.3;
    scene_tick(&studio.scene, &studio.world);
    studio_draw(&studio);
    assert_true(shows(&studio, "^~"));

    body->x = 350;
    scene_tick(&studio.scene, &studio.world);
    studio_draw(&studio);
    assert_true(shows(&studio, "~"));
    studio_close(&studio);
}

TEST(what_changes_in_play_shows)
{
    static const struct {
        const char *level;
        Buttons buttons;
        const char *before, *after;
    } cases[] = {
        {"Po....@\n#######\n", 0, "()", "||"},
        {"#####\n..y..\n.....\nP...@\n#####\n", 0, "db", "\"\""},
        {"P...o...@\n#########\n", BUTTON_RIGHT, "()", "+10"},
        {"P..!....@\n#########\n", BUTTON_RIGHT, "|>", "|*"},
        {"P......g@\n#########\n", 0, "=G", "!!"},
        {".P..@\n.....\n#~###\n", 0, "88", "8:"},
        {"#######\n....v..\n.......\n.......\nP.....@\n#######\n", 0, "VV", "vv"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Studio studio;
        open_plain(&studio, cases[i].level);
        assert_contains(studio_text(&studio.canvas), cases[i].before);
        assert_false(shows(&studio, cases[i].after));
        play_until_shown(&studio, cases[i].buttons, cases[i].after);
        studio_close(&studio);
    }
}

TEST(a_bomb_shows_its_fuse_and_blast_even_when_lean)
{
    Studio studio;
    open_plain(&studio, "......P.....@\n#############\n");
    studio.options.detail = DETAIL_LEAN;
    studio.world.progress.bombs = 1;
    studio_step(&studio, BUTTON_BOMB);
    play_until_shown(&studio, BUTTON_LEFT, "Q*");
    play_until_shown(&studio, 0, "Q+");
    play_until_shown(&studio, 0, "*@#");
    studio_close(&studio);
}

TEST(tiles_are_drawn_by_their_place_and_the_goal)
{
    static const char *const cases[][2] = {
        {"###\n.^.\nP.@\n###\n", "\\/"},
        {"goal: coins\nP.o.@.\n######\n", "(xx)"},
        {"goal: right\nP....\n#####\n", "X:|"},
        {"P.@.\n.ll.\n#ll#\n", "Ss"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Studio studio;
        open_plain(&studio, cases[i][0]);
        assert_contains(studio_text(&studio.canvas), cases[i][1]);
        studio_close(&studio);
    }
}

TEST(a_sleeping_enemy_is_drawn_at_its_post)
{
    Studio studio;
    studio_open(&studio, "P................................................f.@\n#\n", 120, 24);
    assert_int_equal(studio.world.actor_count, 0);
    assert_true(shows(&studio, "}{"));
    studio_close(&studio);
}

TEST(below_full_detail_nothing_moves_by_itself)
{
    for (Detail detail = DETAIL_REDUCED; detail < DETAIL_COUNT; detail++) {
        Studio studio;
        char first[81 * 24 + 1];
        studio_open(&studio, "P.o.$.@.!\n##ll<>###\n", 80, 24);
        studio.options.detail = detail;
        studio_draw(&studio);
        memcpy(first, studio_text(&studio.canvas), sizeof first);
        for (int i = 0; i < 20; i++) {
            studio_play(&studio, 0, 11);
            assert_string_equal(studio_text(&studio.canvas), first);
        }
        studio_close(&studio);
    }
}

TEST(a_plan_shows_markers_and_maps_tiles_to_cells)
{
    Studio studio;
    open_plain(&studio, "P+-|w@\n######\n");
    Viewport view = viewport_at(hud_play_area(&studio.canvas), false, (Spot){-3, -2});
    scene_draw_plan(studio.world.level, &studio.canvas, view);
    assert_true(shows(&studio, "|~P++=o=^oO@@|"));
    Spot cell = viewport_cell(&view, (Spot){0, 0});
    assert_int_equal(canvas_at(&studio.canvas, cell.x, cell.y)->glyph, '~');
    assert_int_equal(viewport_tile(&view, (Spot){cell.x + 1, cell.y}).x, 0);
    assert_int_equal(viewport_tile(&view, (Spot){cell.x - 1, cell.y}).x, -1);
    studio_close(&studio);
}

TEST(a_scene_is_still_only_on_ticks_when_nothing_goes_to_another_cell)
{
    Studio studio;
    open_plain(&studio, ".+..-..+...........@\n"
                        "....................\n"
                        ".P...........#..w..#\n"
                        "####################\n");
    studio.options.detail = DETAIL_REDUCED; // no animation for its own sake
    studio_draw(&studio);
    int still_ticks = 0;
    for (int tick = 0; tick < 120; tick++) {
        char *before = strdup(studio_text(&studio.canvas));
        studio_play(&studio, tick > 60 && tick < 100 ? BUTTON_RIGHT : 0, 1);
        still_ticks += studio.scene.is_still;
        if (studio.scene.is_still)
            assert_string_equal(studio_text(&studio.canvas), before);
        free(before);
    }
    assert_between(still_ticks, 30, 90);
    studio_close(&studio);
}
