#include "screens/save_run.h"

#include "screens/menu.h"
#include "view/ui.h"

#include <errno.h>
#include <string.h>

// Not 's', which brakes, and may well be pressed just after the run's end.
void save_run_input(App *app, const InputEvent *event)
{
    if (app->last_win.text && menu_is_key(event, 'v') && !last_win_save(&app->last_win))
        notice_show(&app->notice, app->now_ms, "The run cannot be saved: %s.", strerror(errno));
}

const char *save_run_help(const App *app)
{
    return app->last_win.text ? "[v] save the run  " : "";
}

void save_run_draw(const App *app, Canvas *canvas)
{
    char said[PATH_SIZE + 64];
    if (!app->last_win.saved_as[0])
        return;
    snprintf(said, sizeof said, "Saved. A friend can race it: tildehop --race %s",
             app->last_win.saved_as);
    int rows = min_int(ui_wrap_height(said, canvas->width - 2), canvas->height - 1);
    Rect area = {1, canvas->height - 1 - rows, canvas->width - 2, rows};
    canvas_fill(canvas, 0, area.y, canvas->width, rows, ' ', UI_TEXT);
    ui_wrap(canvas, area, UI_GOOD, said);
}
