#include "game/recorder.h"

#include "store/atomic.h"

#include <stdlib.h>

void recorder_offer(Recorder *recorder, const Replay *run, const Level *level, bool won)
{
    char *text = won || !recorder->won ? replay_print(run, level) : NULL;
    if (!text)
        return;
    free(recorder->text);
    recorder->text = text;
    recorder->won = won;
    // A failure is left for the last write to report.
    if (won && recorder->path && !atomic_is_stream(recorder->path))
        recorder_write(recorder);
}

bool recorder_write(const Recorder *recorder)
{
    return !recorder->text || atomic_write(recorder->path, write_string, recorder->text);
}
