#include "screens/live/bulletin.h"

#include "screens/live/others.h"
#include "screens/menu.h"
#include "view/hud.h"
#include "view/ui.h"

#include <string.h>

enum { READ_EVERY_MS = 20000, LEAST_PANEL_WIDTH = 22, MOST_PANEL_WIDTH = 36, ITEM_ROWS = 2 };

void bulletin_update(Bulletin *bulletin, const App *app)
{
    if (app->now_ms < bulletin->read_due_ms)
        return;
    bulletin->read_due_ms = app->now_ms + READ_EVERY_MS;
    bulletin->record_count = host_news(app->host, bulletin->records, BULLETIN_MOST_RECORDS);
    host_motd(app->host, bulletin->message, sizeof bulletin->message);
}

static void draw_message(const Bulletin *bulletin, Canvas *canvas, int y)
{
    int width = min_int(canvas_text_width(bulletin->message), canvas->width - 4);
    int needed = ui_wrap_height(bulletin->message, width);
    Rect area = {(canvas->width - width) / 2, y, width, min_int(needed, BULLETIN_MESSAGE_ROWS)};
    canvas_fill(canvas, area.x - 1, y, width + 2, area.height, ' ', UI_TEXT);
    menu_draw_cut(canvas, area, UI_TITLE, bulletin->message);
}

static void draw_item(Canvas *canvas, Rect area, int item, Ink ink, const char *head,
                      const char *detail)
{
    int y = area.y + item * ITEM_ROWS;
    canvas_text(canvas, area.x, y, area.width, ink, head);
    menu_draw_cut(canvas, (Rect){area.x + 1, y + 1, area.width - 1, 1}, UI_DIM, detail);
}

// Open races first, since they will not wait.
static void draw_people(const Others *others, Canvas *canvas, Rect frame)
{
    char text[80];
    int all = others->race_count + others->count,
        shown = min_int(all, (frame.height - 2) / ITEM_ROWS);
    frame.height = shown * ITEM_ROWS + 2;
    snprintf(text, sizeof text, "On now: %d", others->count);
    Rect area = ui_panel_at(canvas, frame, text);
    for (int i = 0; i < shown; i++) {
        if (i < others->race_count) {
            const Presence *first = others->races[i].first;
            snprintf(text, sizeof text, "Race %s!", first->name);
            draw_item(canvas, area, i, UI_GOOD, text, first->place);
        } else {
            const Presence *person = &others->people[i - others->race_count];
            draw_item(canvas, area, i, UI_KEY, person->name, presence_where(person).text);
        }
    }
}

static void draw_records(const Bulletin *bulletin, Canvas *canvas, Rect frame)
{
    int shown = min_int(bulletin->record_count, (frame.height - 2) / ITEM_ROWS);
    frame.height = shown * ITEM_ROWS + 2;
    Rect area = ui_panel_at(canvas, frame, "New records");
    for (int i = 0; i < shown; i++) {
        const NewsItem *item = &bulletin->records[i];
        const char *words = item->beat_you ? " beat you" : "";
        char head[80], detail[LISTING_TEXT_SIZE + 24];
        snprintf(head, sizeof head, "%.*s%s", area.width - (int)strlen(words), item->player, words);
        snprintf(detail, sizeof detail, "%s %s", hud_time(item->ticks).text, item->title);
        draw_item(canvas, area, i, item->beat_you ? UI_BAD : UI_TEXT, head, detail);
    }
}

void bulletin_draw(const Bulletin *bulletin, App *app, Canvas *canvas, Rect menu)
{
    const Others *others = others_look(app);
    if (bulletin->message[0])
        draw_message(bulletin, canvas, menu.y - BULLETIN_MESSAGE_ROWS);
    int width = min_int(menu.x - 2, MOST_PANEL_WIDTH);
    if (width < LEAST_PANEL_WIDTH) {
        char text[24];
        int length = snprintf(text, sizeof text, " +%d on ", others->count);
        if (others->count)
            canvas_text(canvas, canvas->width - length, menu.y, length, UI_GOOD, text);
        return;
    }
    if (others->count)
        draw_people(others, canvas, (Rect){menu.x - 1 - width, menu.y, width, menu.height});
    if (bulletin->record_count)
        draw_records(bulletin, canvas, (Rect){menu.x + menu.width + 1, menu.y, width, menu.height});
}
