#include "screens/editor/editor.h"

#include "screens/editor/bars.h"
#include "screens/editor/commands.h"
#include "screens/editor/mouse.h"
#include "screens/editor/painting.h"
#include "screens/editor/saving.h"
#include "screens/editor/workspace.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

enum {
    // While it ticks, a key shows with the next tick; short ones keep that well within a frame.
    TICK_SPEED_PERCENT = 400,
    QUIET_TICKS = 2, // after a key, in which nothing slow is begun
    // A large level's recovery file is written less often, so that it costs the same.
    KEPT_BYTES_A_TICK = 8192,
    REPEAT_GAP_MS = 250, // longer than any between a held key's repeats
};

typedef struct {
    Screen screen;
    Editor *editor;
} EditorScreen;

static Editor *editor_of(Screen *screen)
{
    return ((EditorScreen *)screen)->editor;
}

Document *editor_change(Editor *editor)
{
    live_check_stop(&editor->live_check);
    editor->is_fault_visited = false;
    return &editor->document;
}

PRINTF_LIKE(3, 0) static void tell(Editor *editor, bool is_bad, const char *format, va_list values)
{
    vsnprintf(editor->message, sizeof editor->message, format, values);
    editor->message_is_bad = is_bad;
}

void editor_say(Editor *editor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tell(editor, false, format, values);
    va_end(values);
}

void editor_warn(Editor *editor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tell(editor, true, format, values);
    va_end(values);
}

bool editor_report(Editor *editor, bool accepted)
{
    if (!accepted)
        editor_warn(editor, "Not changed: %s.", editor->document.refusal);
    return accepted;
}

void editor_keep_work(Editor *editor)
{
    editor->unkept_ticks = 0;
    if (!source_keep(&editor->source, &editor->document))
        editor_warn(editor, "No recovery file can be kept (%s), so save often.", strerror(errno));
}

// Brings all that depends on the document up to date, and sleeps if nothing is left to do.
static void settle(Screen *screen)
{
    Editor *editor = editor_of(screen);
    const Document *document = &editor->document;
    Spot size = {document->level.width, document->level.height};
    editor->corner =
        spot_plus(editor->corner, spot_minus(document->place.grown, editor->seen_grown));
    if (!spot_equals(size, editor->seen_size))
        editor->trail.count = editor->live_check.trail.count = 0;
    editor->seen_size = size;
    editor->seen_grown = document->place.grown;

    if (document->faults.count > 0)
        editor->live_check.trail.count = 0;
    else if (editor->live_check.ruling == RULING_NONE)
        live_check_start(&editor->live_check, &document->level);
    screen->ticking = live_check_is_working(&editor->live_check) || editor->pasted.size > 0 ||
                      editor->source.kept_revision != document->revision;
}

// A trial that is won ends by itself, and a key still held for it must not paint.
static bool is_left_from_play(Editor *editor, const InputEvent *event)
{
    const App *app = editor->app;
    bool is_left = app->now_ms < editor->deaf_until_ms && event->kind == INPUT_KEY &&
                   action_steers(bindings_action(&app->bindings, event));
    editor->deaf_until_ms = is_left ? app->now_ms + REPEAT_GAP_MS : 0;
    return is_left;
}

static void resume(Screen *screen, App *app)
{
    Editor *editor = editor_of(screen);
    Result result = editor->outcome.result;
    if (!result.won)
        return;
    editor->deaf_until_ms = app->now_ms + REPEAT_GAP_MS;
    editor_say(editor, "You finished it in %.1f s.", result.ticks * TICK_SECONDS);
}

static void input(Screen *screen, App *app, const InputEvent *event)
{
    Editor *editor = editor_of(screen);
    if (is_left_from_play(editor, event))
        return;
    editor->quiet_ticks = QUIET_TICKS;
    if (event->kind != INPUT_PASTED)
        painting_end_paste(editor);
    if (event->phase != PHASE_RELEASE)
        editor->message[0] = '\0';

    if (editor->dialog)
        editor->dialog->input(editor, event);
    else if (event->kind == INPUT_PASTED)
        painting_paste(editor, event->text);
    else if (event->kind == INPUT_MOUSE)
        mouse_input(editor, event);
    else if (!painting_key(editor, event))
        commands_key(editor, event);

    if (editor->is_leaving)
        app_close(app);
    else
        settle(screen);
}

static void tick(Screen *screen, App *app)
{
    (void)app;
    Editor *editor = editor_of(screen);
    const Document *document = &editor->document;
    if (editor->source.kept_revision != document->revision &&
        editor->unkept_ticks++ >= document->text.size / KEPT_BYTES_A_TICK)
        editor_keep_work(editor);
    else if (editor->quiet_ticks > 0)
        editor->quiet_ticks--;
    else if (editor->pasted.size > 0)
        painting_flush_paste(editor);
    else if (live_check_is_working(&editor->live_check))
        live_check_advance(&editor->live_check);
    settle(screen);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    (void)app;
    Editor *editor = editor_of(screen);
    workspace_draw(editor, canvas, bars_map_area(canvas));
    bars_draw(editor, canvas);
    if (editor->dialog)
        editor->dialog->draw(editor, canvas);
}

static void interrupt(Screen *screen, App *app)
{
    (void)app;
    editor_keep_work(editor_of(screen));
}

static void end(Screen *screen, App *app)
{
    painting_end_paste(editor_of(screen));
    interrupt(screen, app);
}

static const ScreenKind editor_kind = {.input = input,
                                       .tick = tick,
                                       .draw = draw,
                                       .interrupt = interrupt,
                                       .resume = resume,
                                       .close = end,
                                       .wants_mouse = true,
                                       .takes_text = true};

bool editor_load(Editor *editor, const char *path, Text legend)
{
    *editor = (Editor){.view.scale = 1, .follows_closely = true};
    if (!source_open(&editor->source, path, legend, &editor->document))
        return false;
    editor->brush = document_character_for(&editor->document, TILE_BLOCK);
    editor->home_column = editor_cursor(editor).x;
    return true;
}

bool editor_open(App *app, Editor *editor)
{
    EditorScreen *screen = app_open(app, &editor_kind, sizeof *screen);
    if (!screen)
        return false;
    screen->editor = editor;
    screen->screen.speed_percent = TICK_SPEED_PERCENT;
    editor->app = app;
    saving_greet(editor);
    settle(&screen->screen);
    return true;
}

void editor_free(Editor *editor)
{
    live_check_free(&editor->live_check);
    source_free(&editor->source);
    document_free(&editor->document);
    stamp_free(&editor->clipboard);
    buffer_free(&editor->pasted);
    path_free(&editor->trail);
}
