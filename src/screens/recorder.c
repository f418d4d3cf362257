#include "screens/recorder.h"

#include <stdlib.h>

void recorder_offer(Recorder *recorder, Replay *run, const Level *level)
{
    if (!replay_complete(run, level) || (recorder->won && !run->result.won))
        return;
    Recorder next = {.won = run->result.won};
    FILE *out = open_memstream(&next.text, &next.size);
    if (!out)
        return;
    replay_write(run, level, out);
    bool whole = !ferror(out);
    if (fclose(out) != 0 || !whole) {
        free(next.text);
        return;
    }
    free(recorder->text);
    *recorder = next;
}
