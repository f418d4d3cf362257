#include "view/hud.h"

#include "core/body.h"
#include "view/paint.h"
#include "view/ui.h"

#include <stdio.h>

enum {
    MAX_FIELDS = 8,
    FIELD_GAP = 2,
    TITLE_LEAST_COLUMNS = 8,
    RUN_MARK_COLUMNS = 3,
    SIGN_REACH_TILES = 2,
    SIGN_MAX_COLUMNS = 72,
    SIGN_FRAME_COLUMNS = 4,
};

typedef struct {
    Ink ink;
    char text[32];
} Field;

Hud hud_of(const World *world)
{
    return (Hud){.title = world->level->title,
                 .ticks = world->tick,
                 .score = world->progress.score,
                 .coins = world->progress.coins,
                 .coin_count = world->level->coin_count,
                 .keys = world->progress.keys,
                 .bombs = world->progress.bombs,
                 .deaths = world->deaths};
}

Rect hud_play_area(const Canvas *canvas)
{
    return (Rect){0, 1, canvas->width, max_int(0, canvas->height - 2)};
}

TimeText hud_time(int ticks)
{
    TimeText time;
    unsigned whole = (unsigned)max_int(ticks, 0), seconds = whole / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%u:%02u.%02u", seconds / 60, seconds % 60,
             whole % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return time;
}

static Field number_field(Ink ink, const char *label, int number)
{
    Field field = {.ink = ink};
    snprintf(field.text, sizeof field.text, "%s %d", label, number);
    return field;
}

// From right to left, which is also the order in which they claim a narrow window's room.
static int list_fields(const Hud *hud, Field fields[MAX_FIELDS])
{
    int count = 0, seconds = hud->ticks / TICKS_PER_SECOND;
    // Whole seconds: a clock that showed less would cost more to send than the hero does.
    fields[count].ink = UI_TEXT;
    snprintf(fields[count++].text, sizeof fields->text, "time %d:%02d", seconds / 60, seconds % 60);
    fields[count++] = number_field(UI_TEXT, "deaths", hud->deaths);
    fields[count++] = number_field(UI_TEXT, "score", hud->score);
    if (hud->coin_count) {
        fields[count].ink = hud->coins == hud->coin_count ? UI_GOOD : UI_GOLD;
        snprintf(fields[count++].text, sizeof fields->text, "() %d/%d", hud->coins,
                 hud->coin_count);
    }
    if (hud->keys)
        fields[count++] = number_field(UI_GOLD, "keys", hud->keys);
    if (hud->bombs)
        fields[count++] = number_field(UI_SILVER, "bombs", hud->bombs);
    if (hud->tag) {
        fields[count].ink = UI_KEY;
        snprintf(fields[count++].text, sizeof fields->text, "[%s]", hud->tag);
    }
    return count;
}

static void draw_top_row(Canvas *canvas, const Hud *hud)
{
    Field fields[MAX_FIELDS];
    int count = list_fields(hud, fields), x = canvas->width + 1;
    for (int i = 0; i < count; i++) {
        int width = canvas_text_width(fields[i].text);
        if (x - FIELD_GAP - width < TITLE_LEAST_COLUMNS)
            continue;
        x -= FIELD_GAP + width;
        canvas_text(canvas, x, 0, width, fields[i].ink, fields[i].text);
    }
    int end = canvas_text(canvas, 1, 0, x - 1 - FIELD_GAP - RUN_MARK_COLUMNS, UI_TITLE,
                          hud->title ? hud->title : "");
    if (hud->guessed_run)
        canvas_text(canvas, end + 1, 0, 2, UI_KEY, hud->guessed_run > 0 ? ">>" : "<<");
}

static void drop_colours(Canvas *canvas, int y)
{
    Ink ink = paint_ink(paint_table[PAINT_GREY], 0, canvas->depth, DETAIL_LEAN);
    for (int x = 0; x < canvas->width; x++)
        canvas_at(canvas, x, y)->ink = ink;
}

void hud_draw(Canvas *canvas, const Hud *hud)
{
    int bottom = canvas->height - 1;
    if (bottom < 1)
        return;
    canvas_fill(canvas, 0, 0, canvas->width, 1, ' ', UI_TEXT);
    canvas_fill(canvas, 0, bottom, canvas->width, 1, ' ', UI_TEXT);
    draw_top_row(canvas, hud);
    if (hud->message)
        canvas_text(canvas, 1, bottom, canvas->width - 2, UI_TITLE, hud->message);
    else if (hud->help)
        ui_key_help(canvas, 1, bottom, canvas->width - 2, hud->help);
    if (hud->detail == DETAIL_LEAN) {
        drop_colours(canvas, 0);
        drop_colours(canvas, bottom);
    }
}

// The text of the nearest sign in reach, or NULL.
static const char *nearest_sign(const World *world, Spot *found)
{
    Point centre = body_centre(&world->player.body);
    Spot here = {floor_int(centre.x), floor_int(centre.y)};
    const char *text = NULL;
    double nearest = 0;
    for (int y = here.y - SIGN_REACH_TILES; y <= here.y + SIGN_REACH_TILES; y++) {
        for (int x = here.x - SIGN_REACH_TILES; x <= here.x + SIGN_REACH_TILES; x++) {
            Tile tile = level_tile(world->level, x, y);
            double dx = x + 0.5 - centre.x, dy = y + 0.5 - centre.y, distance = dx * dx + dy * dy;
            if (tile >= TILE_SIGN && (!text || distance < nearest)) {
                text = world->level->signs[tile - TILE_SIGN];
                nearest = distance;
                *found = (Spot){x, y};
            }
        }
    }
    return text;
}

// How much that matters a panel's rows would hide: buried ground counts for nothing, and the
// player for most. It looks round the sign, so that scrolling does not make the panel hop.
static int hidden_by(const World *world, const Viewport *view, Rect panel, Spot sign)
{
    int top = viewport_tile(view, (Spot){.y = panel.y}).y;
    int bottom = viewport_tile(view, (Spot){.y = panel.y + panel.height - 1}).y;
    int reach = panel.width / (2 * view->scale), hidden = 0;
    for (int y = top; y <= bottom; y++) {
        if (y >= sign.y - SIGN_REACH_TILES && y <= sign.y + 1)
            hidden += view->area.width * view->area.height;
        for (int x = sign.x - reach / 2; x <= sign.x + reach * 3 / 4; x++) {
            Tile tile = level_tile(world->level, x, y);
            bool buried = tile == TILE_BLOCK && level_tile(world->level, x, y - 1) == TILE_BLOCK;
            hidden += tile != TILE_AIR && !buried;
        }
    }
    return hidden;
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

void hud_draw_sign(Canvas *canvas, const World *world, const Viewport *view)
{
    Spot sign;
    const char *text = nearest_sign(world, &sign);
    if (!text)
        return;
    Rect area = view->area;
    int width = sign_width(text, min_int(area.width - SIGN_FRAME_COLUMNS, SIGN_MAX_COLUMNS));
    Rect top = {.y = area.y,
                .width = width + SIGN_FRAME_COLUMNS,
                .height = min_int(ui_wrap_height(text, width) + 2, area.height)};
    top.x = area.x + (area.width - top.width) / 2;
    Rect bottom = top;
    bottom.y = area.y + area.height - top.height;
    // The top is where people look, so the bottom must be clearly better.
    bool low =
        2 * hidden_by(world, view, bottom, sign) + width / 4 < hidden_by(world, view, top, sign);
    ui_wrap(canvas, ui_panel_at(canvas, low ? bottom : top, NULL), UI_SILVER, text);
}
