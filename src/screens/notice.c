#include "screens/notice.h"

#include "view/ui.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOTICE_MS = 6000 };

void notice_show(Notice *notice, int64_t now_ms, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(notice->text, sizeof notice->text, format, values);
    va_end(values);
    notice->until_ms = now_ms + NOTICE_MS;
}

void notice_age(Notice *notice, int64_t now_ms)
{
    if (now_ms >= notice->until_ms)
        notice->text[0] = '\0';
}

void notice_draw(const Notice *notice, Canvas *canvas)
{
    if (!notice->text[0])
        return;
    Rect area = {1, 1, canvas->width - 2, ui_wrap_height(notice->text, canvas->width - 2)};
    canvas_fill(canvas, 0, area.y, canvas->width, area.height, ' ', UI_BAD);
    ui_wrap(canvas, area, UI_BAD, notice->text);
}
