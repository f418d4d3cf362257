#include "screens/story.h"

#include "screens/menu.h"
#include "view/ui.h"

enum { TEXT_WIDTH = 64 };

typedef struct {
    Screen screen;
    Picture picture;
    char heading[80];
    const char *text;
} Story;

static void input(Screen *screen, App *app, const InputEvent *event)
{
    (void)screen;
    MenuKey key = menu_key(event);
    if (key == MENU_CHOOSE || key == MENU_BACK)
        app_close(app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    (void)app;
    const Story *story = (const Story *)screen;
    int width = min_int(TEXT_WIDTH, canvas->width - 2), room = canvas->height - 1;
    int text_rows = 2 + ui_wrap_height(story->text, width);
    int picture_rows = text_rows + PICTURE_HEIGHT < room ? PICTURE_HEIGHT + 1 : 0;
    int y = max_int((room - text_rows - picture_rows) / 2, 0);
    ui_clear(canvas);
    if (picture_rows)
        picture_draw(canvas, (canvas->width - PICTURE_WIDTH) / 2, y, story->picture);
    y += picture_rows;
    canvas_centre(canvas, y, UI_TITLE, story->heading);
    ui_wrap(canvas, (Rect){(canvas->width - width) / 2, y + 2, width, room - y - 2}, UI_TEXT,
            story->text);
    menu_draw_help(canvas, "[Enter] go on");
}

static const ScreenKind story_kind = {.input = input, .draw = draw};

void story_open(App *app, Picture picture, const char *heading, const char *text)
{
    Story *story = app_open(app, &story_kind, sizeof *story);
    if (!story)
        return;
    story->picture = picture;
    story->text = text;
    snprintf(story->heading, sizeof story->heading, "%s", heading);
}
