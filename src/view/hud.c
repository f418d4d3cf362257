#include "view/hud.h"

#include "view/paint.h"
#include "view/ui.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    FIELD_GAP = 2,
    TITLE_SHARE = 4, // of the width: a longer title gives way to the fields
    RUN_MARK_COLUMNS = 3,
};

// From right to left.
typedef enum {
    FIELD_TIME,
    FIELD_DEATHS,
    FIELD_SCORE,
    FIELD_COINS,
    FIELD_KEYS,
    FIELD_BOMBS,
    FIELD_TAG,
    FIELD_COUNT,
} FieldName;

typedef struct {
    Ink ink;
    char text[32]; // empty if it is not shown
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

PRINTF_LIKE(2, 3) static Field field_of(Ink ink, const char *format, ...)
{
    Field field = {.ink = ink};
    va_list values;
    va_start(values, format);
    vsnprintf(field.text, sizeof field.text, format, values);
    va_end(values);
    return field;
}

static void fill_fields(const Hud *hud, Field fields[FIELD_COUNT])
{
    // Whole seconds: a clock that showed less would cost more to send than the hero does.
    int seconds = hud->ticks / TICKS_PER_SECOND;
    fields[FIELD_TIME] = field_of(UI_TEXT, "time %d:%02d", seconds / 60, seconds % 60);
    fields[FIELD_DEATHS] = field_of(UI_TEXT, "deaths %d", hud->deaths);
    fields[FIELD_SCORE] = field_of(UI_TEXT, "score %d", hud->score);
    if (hud->coin_count)
        fields[FIELD_COINS] = field_of(hud->coins == hud->coin_count ? UI_GOOD : UI_GOLD,
                                       "() %d/%d", hud->coins, hud->coin_count);
    if (hud->keys)
        fields[FIELD_KEYS] = field_of(UI_GOLD, "keys %d", hud->keys);
    if (hud->bombs)
        fields[FIELD_BOMBS] = field_of(UI_SILVER, "bombs %d", hud->bombs);
    if (hud->tag)
        fields[FIELD_TAG] = field_of(UI_KEY, "[%s]", hud->tag);
}

static int field_columns(const Field *field)
{
    return *field->text ? canvas_text_width(field->text) + FIELD_GAP : 0;
}

static void drop_what_does_not_fit(Field fields[FIELD_COUNT], int room)
{
    static const FieldName by_need[FIELD_COUNT] = {
        FIELD_TIME, FIELD_KEYS, FIELD_BOMBS, FIELD_TAG, FIELD_COINS, FIELD_DEATHS, FIELD_SCORE};
    for (int i = 0; i < FIELD_COUNT; i++) {
        Field *field = &fields[by_need[i]];
        if (field_columns(field) > room)
            *field->text = '\0';
        room -= field_columns(field);
    }
}

static void draw_top_row(Canvas *canvas, const Hud *hud)
{
    const char *title = hud->title ? hud->title : "";
    int x = canvas->width + 1, margins = 1 + FIELD_GAP + RUN_MARK_COLUMNS;
    Field fields[FIELD_COUNT] = {0};
    fill_fields(hud, fields);
    drop_what_does_not_fit(
        fields, x - margins - min_int(canvas_text_width(title), canvas->width / TITLE_SHARE));
    for (const Field *field = fields; field < fields + FIELD_COUNT; field++) {
        x -= field_columns(field);
        canvas_text(canvas, x, 0, canvas->width, field->ink, field->text);
    }
    int end = canvas_text(canvas, 1, 0, x - margins, UI_TITLE, title);
    if (hud->guessed_run)
        canvas_text(canvas, end + 1, 0, 2, UI_KEY, hud->guessed_run > 0 ? ">>" : "<<");
}

static void drop_colours(Canvas *canvas, int y)
{
    Ink ink = paint_ink(paint_table[PAINT_GREY], 0, canvas->depth, DETAIL_LEAN);
    for (int x = 0; x < canvas->width; x++)
        canvas_at(canvas, x, y)->ink = ink;
}

// One that is too long for the bottom row grows upward, over the ground.
static void draw_message(Canvas *canvas, const char *message)
{
    int width = canvas->width - 2;
    int rows = clamp_int(ui_wrap_height(message, width), 1, max_int(canvas->height / 4, 1));
    Rect area = {1, canvas->height - rows, width, rows};
    canvas_fill(canvas, 0, area.y, canvas->width, rows, ' ', UI_TEXT);
    ui_wrap(canvas, area, UI_TITLE, message);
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
        draw_message(canvas, hud->message);
    else if (hud->help)
        ui_key_help(canvas, 1, bottom, canvas->width - 2, hud->help);
    if (hud->detail == DETAIL_LEAN) {
        drop_colours(canvas, 0);
        drop_colours(canvas, bottom);
    }
}
