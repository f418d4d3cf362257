#include "input/releases.h"

// `down_count` if it is not down.
static int place_of(const Releases *releases, uint32_t code)
{
    int place = 0;
    while (place < releases->down_count && releases->down[place].code != code)
        place++;
    return place;
}

bool releases_is_down(const Releases *releases, uint32_t code)
{
    return place_of(releases, code) < releases->down_count;
}

InputEvent releases_follow(Releases *releases, KeyReport report)
{
    InputEvent event = report.event;
    int place = place_of(releases, report.code);
    if (place < releases->down_count) {
        event.key = releases->down[place].key;
        if (event.phase == PHASE_RELEASE)
            releases->down[place] = releases->down[--releases->down_count];
        else
            event.phase = PHASE_REPEAT;
    } else if (event.phase != PHASE_RELEASE && event.key) {
        if (place == RELEASES_MAX_DOWN) {
            event.phase = PHASE_TYPED;
            return event;
        }
        releases->down[place].code = report.code;
        releases->down[place].key = event.key;
        releases->down_count++;
    }
    return event;
}

bool releases_take(Releases *releases, InputEvent *event)
{
    if (releases->down_count == 0)
        return false;
    Key key = releases->down[--releases->down_count].key;
    *event = (InputEvent){.kind = INPUT_KEY, .key = key, .phase = PHASE_RELEASE};
    return true;
}
