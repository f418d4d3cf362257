#include "studio.h"

#include <string.h>

// A '$' must be indoors, and an 'o' must not.
static void assert_judged(const char *text)
{
    Studio studio;
    studio_open(&studio, text, 80, 24);
    const Level *level = &studio.level;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        Spot at = level_spot(level, cell);
        if (level->tiles[cell] == TILE_COIN || level->tiles[cell] == TILE_BIG_COIN)
            assert_int_equal(indoors_at(&studio.scene.indoors, at.x, at.y),
                             level->tiles[cell] == TILE_BIG_COIN);
    }
    studio_close(&studio);
}

TEST(tunnels_and_houses_are_indoors)
{
    assert_judged("...............o..................\n"
                  "...##############.................\n"
                  "...##############...############..\n"
                  "...##############...#$.........#..\n"
                  "...##############...#...###....#..\n"
                  "...##############...#....$.....#..\n"
                  "...$............$o..#..........#..\n"
                  "Po.................od$.........#.@\n"
                  "##################################\n");
}

TEST(platforms_and_eaves_cast_no_shadow)
{
    assert_judged("..................................\n"
                  "..................................\n"
                  ".......................###########\n"
                  ".......................###########\n"
                  ".......................o.#......$#\n"
                  ".........................#.......#\n"
                  "................####.....#.......#\n"
                  "................####.....#.......#\n"
                  "..############..####.....#.......#\n"
                  ".......o.........o.......#.......#\n"
                  ".........................#.......#\n"
                  "P......o.........o......o...$...@#\n"
                  "##################################\n");
}

static bool is_same_cell(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->ink.fg == b->ink.fg && a->ink.bg == b->ink.bg;
}

TEST(the_picture_does_not_depend_on_where_the_camera_has_been)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Studio studio;
        studio_open(&studio, studio_random_level(seed, 200, 60, "####/d", 3 + (int)seed * 4), 80,
                    24);
        Canvas *canvas = &studio.canvas;
        for (int step = 0; step < 12; step++) {
            studio.world.player.body.x += 7;
            studio.world.player.body.y = 25 + step % 3 * 4;
            scene_tick(&studio.scene, &studio.world);
            studio_draw(&studio);
            Cell first[80 * 24];
            memcpy(first, canvas->cells, sizeof first);

            studio.scene.indoors.is_known = false;
            canvas_fill(canvas, 0, 1, 80, 22, '?', (Ink){0});
            studio_draw(&studio);
            for (int i = 0; i < COUNT_OF(first); i++)
                assert_true(is_same_cell(&first[i], &canvas->cells[i]));
        }
        studio_close(&studio);
    }
}
