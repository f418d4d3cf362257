#include "screens/recorder.h"

#include "store/atomic.h"

#include <stdlib.h>

void recorder_offer(Recorder *recorder, Replay *run, const Level *level)
{
    if (!replay_complete(run, level) || (recorder->won && !run->result.won))
        return;
    Recorder next = {.path = recorder->path, .won = run->result.won};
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
    // A failure is left for the last write to report.
    if (next.won && next.path && !atomic_is_stream(next.path))
        recorder_write(recorder);
}

bool recorder_write(const Recorder *recorder)
{
    return !recorder->text ||
           atomic_write(recorder->path, write_text, &(Text){recorder->text, recorder->size});
}
