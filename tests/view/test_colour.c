// What matters must stand out by lightness, since red and green may look alike.
#include "format/level_text.h"
#include "support/test.h"
#include "view/theme.h"

#include <math.h>

typedef enum { DEUTERANOPE, PROTANOPE } Eyes;

// In xterm's palette. Of the first 16, only the bright ones are used.
static double channel_of(int colour, int channel)
{
    int step = (colour - 16) / (channel == 0 ? 36 : channel == 1 ? 6 : 1) % 6;
    int value = colour < 16    ? 255 * (colour >> channel & 1)
                : colour < 232 ? (step ? 55 + 40 * step : 0)
                               : 8 + 10 * (colour - 232);
    return pow(value / 255.0, 2.2);
}

// About how much red, green and blue each count toward lightness, to eyes that lack one cone.
static double lightness(int colour, Eyes eyes)
{
    static const double weights[][3] = {{0.28, 0.67, 0.05}, {0.11, 0.79, 0.10}};
    double sum = 0.05;
    for (int channel = 0; channel < 3; channel++)
        sum += weights[eyes][channel] * channel_of(colour, channel);
    return sum;
}

static double least_contrast(int a, int b)
{
    double least = INFINITY;
    for (Eyes eyes = DEUTERANOPE; eyes <= PROTANOPE; eyes++) {
        double ratio = lightness(a, eyes) / lightness(b, eyes);
        least = fmin(least, fmax(ratio, 1 / ratio));
    }
    return least;
}

TEST(what_hurts_has_strong_glyphs_and_the_ground_has_faint_ones)
{
    static const PaintName hurts[] = {PAINT_ENEMY,  PAINT_EMBER, PAINT_LAVA,
                                      PAINT_SPIKES, PAINT_BOSS,  PAINT_ALARM};
    for (int i = 0; i < COUNT_OF(hurts); i++)
        assert_between(least_contrast(paint_table[hurts[i]].fg, paint_table[hurts[i]].bg), 2.2, 21);
    for (int i = 0; i < LEVEL_THEME_COUNT; i++) {
        const Soil *soil = &theme_named(level_theme_names[i])->soil;
        assert_between(least_contrast(soil->top.fg, soil->top.bg), 1, 2.2);
        assert_between(least_contrast(soil->deep.fg, soil->deep.bg), 1, 2.2);
    }
}

TEST(the_edges_of_the_ground_stand_out_from_the_plain_and_the_back_wall)
{
    for (int i = 0; i < LEVEL_THEME_COUNT; i++) {
        const Theme *theme = theme_named(level_theme_names[i]);
        print_message("%s\n", theme->name);
        const int behind[] = {theme->plain.fill, theme->wall.near_fill, theme->wall.far_fill};
        for (int b = 0; b < COUNT_OF(behind) && theme->plain.skyline; b++) {
            assert_between(least_contrast(theme->soil.top.bg, behind[b]), 2.2, 21);
            assert_between(least_contrast(theme->soil.rock.bg, behind[b]), 1.6, 21);
        }
    }
}
