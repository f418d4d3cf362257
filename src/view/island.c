#include "view/island.h"

#include "view/ground.h"
#include "view/hero.h"
#include "view/picture.h"

#include <stdlib.h>

static const Paint faint = {.fg = 250, .basic = BASIC_WHITE};

void island_draw(Canvas *canvas, Spot at, const char *theme, bool solid)
{
    static const char *const outline[] = {"________", "\\      /", " '----' "};
    Brush brush = picture_brush(canvas, theme, false);
    for (int row = 0; row < COUNT_OF(outline); row++) {
        for (int i = row / 2; i < ISLAND_WIDTH - row / 2; i++) {
            if (solid)
                ground_draw_cell(&brush, (Spot){at.x + i, at.y + row}, row == 0);
            else
                brush_put(&brush, at.x + i, at.y + row, outline[row][i], faint);
        }
    }
}

Spot island_hop_point(Spot from, Spot to, int height, double along)
{
    double lift = 4 * along * (1 - along) * height;
    return (Spot){floor_int(from.x + (to.x - from.x) * along + 0.5),
                  floor_int(from.y + (to.y - from.y) * along - lift + 0.5)};
}

void island_draw_trail(Canvas *canvas, Spot from, Spot to, int height, bool travelled)
{
    Brush brush = picture_brush(canvas, NULL, false);
    int dots = max_int(abs(to.x - from.x) / 2, abs(to.y - from.y));
    for (int i = 1; i < dots; i++) {
        Spot at = island_hop_point(from, to, height, (double)i / dots);
        brush_put(&brush, at.x, at.y, travelled ? 'o' : '.',
                  travelled ? paint_table[PAINT_GOLD] : faint);
    }
}

void island_draw_hero(Canvas *canvas, Spot feet, int facing, double along)
{
    Brush brush = picture_brush(canvas, NULL, true);
    HeroPose pose = along >= 1 ? POSE_IDLE : along < 0.5 ? POSE_RISE : POSE_FALL;
    brush_sprite(&brush, hero_sprite(pose), (Spot){feet.x - 2, feet.y - 1}, pose != POSE_IDLE,
                 facing);
}
