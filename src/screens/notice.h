// A warning shown over any screen for a while. It takes no key, so it never holds up a level.
#ifndef SCREENS_NOTICE_H
#define SCREENS_NOTICE_H

#include "view/canvas.h"

typedef struct {
    char text[480]; // empty when there is none
    int64_t until_ms;
} Notice;

PRINTF_LIKE(3, 4) void notice_show(Notice *notice, int64_t now_ms, const char *format, ...);

// Clears it once it has had its time. A still screen has no timer, so there it waits for a key.
void notice_age(Notice *notice, int64_t now_ms);

void notice_draw(const Notice *notice, Canvas *canvas);

#endif
