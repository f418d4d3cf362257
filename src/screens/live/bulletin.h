// What a host's title screen adds: who is on, the latest records, and the message of the day.
#ifndef SCREENS_LIVE_BULLETIN_H
#define SCREENS_LIVE_BULLETIN_H

#include "host/news.h"
#include "screens/app.h"

enum { BULLETIN_MOST_RECORDS = 5, BULLETIN_MESSAGE_ROWS = 2 };

// A zeroed Bulletin has read nothing.
typedef struct {
    NewsItem records[BULLETIN_MOST_RECORDS];
    int record_count;
    char message[320]; // "" if there is none
    int64_t read_due_ms;
} Bulletin;

// Reads the host's files, if that is due.
void bulletin_update(Bulletin *bulletin, const App *app);

// The message goes in the BULLETIN_MESSAGE_ROWS above the menu's frame, and a panel on each side.
// A narrow window has only a count of who is on, beside the frame.
void bulletin_draw(const Bulletin *bulletin, App *app, Canvas *canvas, Rect menu);

#endif
