#include "support/desk.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_EVERY_MS = 100, PATIENCE_MS = 60000 };

static void hear(const InputEvent *event, void *context)
{
    Desk *desk = context;
    if (event->kind == INPUT_KEY || event->kind == INPUT_MOUSE || event->kind == INPUT_PASTED)
        app_input(&desk->app, event, desk->now_ms);
}

Desk *desk_new(Store *store)
{
    Desk *desk = calloc(1, sizeof *desk);
    if (!desk || !store || !canvas_resize(&desk->canvas, 80, 24))
        abort();
    desk->canvas.depth = COLOURS_256;
    desk->decoder = (Decoder){.sink = hear, .context = desk};
    desk->now_ms = 1000;
    app_start(&desk->app, store);
    return desk;
}

void desk_free(Desk *desk)
{
    app_finish(&desk->app);
    store_close(desk->app.store);
    canvas_free(&desk->canvas);
    free(desk->screen);
    free(desk);
}

void desk_type(Desk *desk, const char *bytes)
{
    for (; *bytes; bytes++)
        decoder_feed(&desk->decoder, (uint8_t)*bytes, desk->now_ms);
    int64_t deadline_ms = decoder_deadline_ms(&desk->decoder);
    if (deadline_ms != INT64_MAX) {
        desk->now_ms = deadline_ms;
        decoder_expire(&desk->decoder, deadline_ms);
    }
}

static void send_exactly(Desk *desk, Key key, Phase phase)
{
    desk->app.reports_releases = true;
    hear(&(InputEvent){.kind = INPUT_KEY, .key = key, .phase = phase}, desk);
}

void desk_press(Desk *desk, Key key)
{
    send_exactly(desk, key, PHASE_PRESS);
}

void desk_release(Desk *desk, Key key)
{
    send_exactly(desk, key, PHASE_RELEASE);
}

void desk_wait(Desk *desk, int ms)
{
    int64_t end_ms = desk->now_ms + ms, due_ms;
    while ((due_ms = app_advance(&desk->app, desk->now_ms)) != APP_SLEEPS && due_ms <= end_ms)
        desk->now_ms = due_ms;
    desk->now_ms = end_ms;
    app_draw(&desk->app, &desk->canvas);
}

const char *desk_screen(Desk *desk)
{
    const Canvas *canvas = &desk->canvas;
    app_draw(&desk->app, &desk->canvas);
    free(desk->screen);
    char *at = desk->screen = calloc((size_t)(canvas->width + 1) * (size_t)canvas->height + 1, 1);
    if (!at)
        abort();
    for (int y = 0; y < canvas->height; y++, *at++ = '\n')
        for (int x = 0; x < canvas->width; x++) {
            uint32_t glyph = canvas_at(canvas, x, y)->glyph;
            *at++ = (char)(glyph >= ' ' && glyph <= '~' ? glyph : '?');
        }
    return desk->screen;
}

bool desk_shows(Desk *desk, const char *text)
{
    return strstr(desk_screen(desk), text) != NULL;
}

void desk_expect(Desk *desk, const char *text)
{
    for (int waited = 0; waited < PATIENCE_MS && !desk_shows(desk, text); waited += LOOK_EVERY_MS)
        desk_wait(desk, LOOK_EVERY_MS);
    assert_contains(desk_screen(desk), text);
}
