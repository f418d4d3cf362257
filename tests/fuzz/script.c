#include "fuzz/script.h"

#include "fuzz/fuzz.h"
#include "view/detail.h"

enum {
    FRAME_MS = 17,
    MOST_TICKS = 1000,
    EDITOR_TICK_COST = 20, // the only screen faster than life; each tick may run the solver
    MOST_FRAMES = 60,
    MOST_GAMES = 3
};

static void pass_frames(Desk *desk, Script *script, int frames)
{
    const int64_t end_ms = desk->now_ms + (int64_t)frames * FRAME_MS;
    while (desk->now_ms < end_ms && script->ticks < MOST_TICKS) {
        const Screen *top = desk->app.top;
        script->ticks += top && top->speed_percent > 100 ? EDITOR_TICK_COST : 1;
        decoder_expire(&desk->decoder, desk->now_ms);
        int64_t due_ms = app_advance(&desk->app, desk->now_ms);
        desk->now_ms = due_ms == APP_SLEEPS ? end_ms : due_ms;
    }
    decoder_expire(&desk->decoder, desk->now_ms);
    if (script->frames++ < MOST_FRAMES) {
        app_draw(&desk->app, &desk->canvas);
        fuzz_check_canvas(&desk->canvas);
    }
}

static void type(Desk *desk, uint8_t byte)
{
    decoder_feed(&desk->decoder, byte, desk->now_ms);
    desk->app.reports_releases = decoder_reports_releases(&desk->decoder);
}

static void obey(Desk *desk, Script *script, uint8_t order)
{
    if (order == 'w') {
        int root = fuzz_take_byte(&script->rest) % 16;
        pass_frames(desk, script, root * root);
    } else if (order == 's') {
        fuzz_resize(&desk->canvas, fuzz_take_byte(&script->rest));
    } else if (order == 'd') {
        desk->app.detail = fuzz_take_byte(&script->rest) % DETAIL_COUNT;
    } else if (order == 'i') {
        app_interrupt(&desk->app);
    } else if (order == 'f' && script->path) {
        fuzz_write(script->path, script->rewritten);
    } else if (order == 'q') {
        app_quit(&desk->app);
    } else {
        type(desk, order == '^' ? order : order ^ '@');
    }
}

bool script_run(Desk *desk, Script *script)
{
    while (desk->app.top && script->rest.size > 0) {
        uint8_t byte = fuzz_take_byte(&script->rest);
        if (byte == '^')
            obey(desk, script, fuzz_take_byte(&script->rest));
        else if (byte == '\n')
            pass_frames(desk, script, 1);
        else
            type(desk, byte);
    }
    pass_frames(desk, script, 1);
    return script->rest.size > 0 && ++script->games < MOST_GAMES;
}
