#include "view/sign.h"

#include "core/body.h"
#include "core/boss_script.h"
#include "core/terrain.h"
#include "view/ui.h"

enum {
    SIGN_REACH_TILES = 2,
    SIGN_MAX_COLUMNS = 72,
    SIGN_FRAME_COLUMNS = 4,
    LEAST_ROWS_FOR_TWO = 20, // of the window
    MOST_EARLIER_ROWS = 2,

    // A second to notice it, and then 15 characters a second.
    NOTICE_TICKS = TICKS_PER_SECOND,
    READ_TICKS_PER_COLUMN = 4,
    LEAST_READ_TICKS = 3 * TICKS_PER_SECOND,
    MOST_READ_TICKS = 10 * TICKS_PER_SECOND,

    JUST_AHEAD_TILES = 10,
    JUST_BESIDE_TILES = 4, // up or down; further than this, only a danger moves a panel
    FAR_AHEAD_TILES = 30,  // a new panel looks this far, so that it will seldom have to move
    HIDES_PLAYER = 10000,
};

// The text of the nearest sign in reach, or NULL.
static const char *nearest_sign(const World *world)
{
    Point centre = body_centre(&world->player.body);
    const char *text = NULL;
    double nearest = 0;
    FOR_EACH_TILE (x, y, area_around(point_spot(centre), SIGN_REACH_TILES)) {
        Tile tile = level_tile(world->level, x, y);
        double dx = x + 0.5 - centre.x, dy = y + 0.5 - centre.y, distance = dx * dx + dy * dy;
        if (tile >= TILE_SIGN && (!text || distance < nearest)) {
            text = world->level->signs[tile - TILE_SIGN];
            nearest = distance;
        }
    }
    return text;
}

void sign_tick(Sign *sign, const World *world)
{
    const char *text = world->events & EVENT_BOSS_WAKES ? boss_scripts[world->level->boss]->hint
                                                        : nearest_sign(world);
    if (--sign->earlier.unread_ticks <= 0)
        sign->earlier = (SignText){0};
    sign->latest.unread_ticks -= sign->latest.unread_ticks > 0;
    if (text && text != sign->latest.text) {
        int ticks = NOTICE_TICKS + canvas_text_width(text) * READ_TICKS_PER_COLUMN;
        sign->earlier = sign->latest.unread_ticks ? sign->latest : (SignText){0};
        sign->latest = (SignText){text, clamp_int(ticks, LEAST_READ_TICKS, MOST_READ_TICKS)};
    }
    if (!text && !sign->latest.unread_ticks && !sign->earlier.text)
        *sign = (Sign){0};
}

// A score for what a panel's rows would hide, from the player to so many tiles ahead of her. Air
// and buried ground count for nothing.
static int hidden_by(const World *world, const Viewport *view, Rect panel, int ahead_tiles)
{
    int top = viewport_tile(view, (Spot){.y = panel.y}).y;
    int bottom = viewport_tile(view, (Spot){.y = panel.y + panel.height - 1}).y;
    Spot player = body_spot(&world->player.body);
    int way = world->player.facing < 0 ? -1 : 1, hidden = 0;
    for (int y = top; y <= bottom; y++) {
        hidden += HIDES_PLAYER * max_int(2 - abs(y - player.y), 0);
        for (int ahead = 0; ahead <= ahead_tiles; ahead++) {
            int x = player.x + ahead * way;
            Tile tile = terrain_tile(world, x, y);
            bool is_buried =
                tile == TILE_BLOCK && (y == 0 || level_tile(world->level, x, y - 1) == TILE_BLOCK);
            bool matters = ahead_tiles > JUST_AHEAD_TILES || tile_is(tile, TRAIT_HAZARD) ||
                           abs(y - player.y) <= JUST_BESIDE_TILES;
            hidden += matters && tile != TILE_AIR && !is_buried && !tile_is(tile, TRAIT_WATER);
        }
    }
    for (int i = 0; i < world->actor_count; i++) {
        Spot at = body_spot(&world->actors[i].body);
        hidden += at.y >= top && at.y <= bottom && abs(at.x - player.x) <= ahead_tiles;
    }
    return hidden;
}

// The top is where people look. Once placed, it moves only from over her, or to where it hides
// nothing.
static SignPlace place_panel(SignPlace place, const World *world, const Viewport *view, Rect top,
                             Rect bottom)
{
    int ahead_tiles = place == SIGN_UNPLACED ? FAR_AHEAD_TILES : JUST_AHEAD_TILES;
    int at_top = hidden_by(world, view, top, ahead_tiles);
    int at_bottom = hidden_by(world, view, bottom, ahead_tiles);
    bool may_move = place == SIGN_UNPLACED || max_int(at_top, at_bottom) >= HIDES_PLAYER ||
                    (at_top == 0) != (at_bottom == 0);
    return !may_move ? place : at_bottom < at_top ? SIGN_AT_BOTTOM : SIGN_AT_TOP;
}

// The least width at which it takes no more rows than at `most`, so that its rows are even.
static int sign_width(const char *text, int most)
{
    int rows = max_int(1, ui_wrap_height(text, most));
    int width = min_int(most, canvas_text_width(text) / rows);
    while (ui_wrap_height(text, width) > rows)
        width++;
    return width;
}

void sign_draw(Sign *sign, Canvas *canvas, const World *world, const Viewport *view)
{
    Rect area = view->area;
    const char *text = sign->latest.text;
    const char *earlier = area.height >= LEAST_ROWS_FOR_TWO ? sign->earlier.text : NULL;
    if (!text)
        return;
    int most = min_int(area.width - SIGN_FRAME_COLUMNS, SIGN_MAX_COLUMNS * view->scale);
    int width = max_int(sign_width(text, most), earlier ? sign_width(earlier, most) : 0);
    int earlier_rows = earlier ? ui_wrap_height(earlier, width) : 0;
    if (earlier_rows > MOST_EARLIER_ROWS)
        earlier_rows = 0;
    Rect top = {.y = area.y,
                .width = width + SIGN_FRAME_COLUMNS,
                .height = min_int(earlier_rows + ui_wrap_height(text, width) + 2, area.height)};
    top.x = area.x + (area.width - top.width) / 2;
    Rect bottom = top;
    bottom.y = area.y + area.height - top.height;
    sign->place = place_panel(sign->place, world, view, top, bottom);
    Rect inside = ui_panel_at(canvas, sign->place == SIGN_AT_TOP ? top : bottom, NULL);
    if (earlier_rows)
        ui_wrap(canvas, inside, UI_TEXT, earlier);
    inside.y += earlier_rows;
    inside.height -= earlier_rows;
    ui_wrap(canvas, inside, UI_SILVER, text);
}
