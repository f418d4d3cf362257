// tildehop --replay
#include "cli/commands.h"
#include "cli/game.h"
#include "screens/watch.h"

typedef struct {
    Replay replay;
    Level level;
} Showing;

static bool open_watch(App *app, void *context)
{
    const Showing *showing = context;
    return watch_open(app, &showing->level, &showing->replay, NULL, "replay");
}

int replay_command(const Options *options, const LevelFiles *files)
{
    (void)files;
    Faults faults = {0};
    Showing showing;
    bool loaded = replay_load(options->files[0], &showing.replay, &showing.level, &faults);
    faults_print(&faults, options->files[0], stderr);
    int status = loaded ? game_run_locally(options, open_watch, &showing) : EXIT_FAILED;
    replay_free(&showing.replay);
    level_free(&showing.level);
    return status;
}
