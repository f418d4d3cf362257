#include "view/island.h"

#include "view/ground.h"

#include <stdlib.h>

static Brush brush_on(Canvas *canvas, const char *theme)
{
    Rect all = {0, 0, canvas->width, canvas->height};
    return (Brush){.canvas = canvas,
                   .view = viewport_at(all, false, (Spot){0, 0}),
                   .theme = theme_named(theme)};
}

void island_draw(Canvas *canvas, Spot at, const char *theme, bool solid)
{
    Brush brush = brush_on(canvas, theme);
    for (int i = 0; i < ISLAND_WIDTH; i++) {
        if (solid)
            ground_draw_cell(&brush, (Spot){at.x + i, at.y}, true);
        else
            brush_put(&brush, at.x + i, at.y, '_', paint_table[PAINT_HERO]);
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
    Brush brush = brush_on(canvas, NULL);
    int dots = max_int(abs(to.x - from.x) / 2, abs(to.y - from.y));
    for (int i = 1; i < dots; i++) {
        Spot at = island_hop_point(from, to, height, (double)i / dots);
        brush_put(&brush, at.x, at.y, travelled ? 'o' : '.',
                  paint_table[travelled ? PAINT_GOLD : PAINT_HERO]);
    }
}
