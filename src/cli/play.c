// The commands that put the local player in front of the game: play, and --replay.
#include "cli/commands.h"
#include "screens/course.h"
#include "screens/title.h"
#include "screens/watch.h"
#include "store/atomic.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int out_of_memory(void)
{
    fputs("tildehop: out of memory\n", stderr);
    return EXIT_BAD_FILE;
}

void finish_game(App *app)
{
    app_finish(app);
    // From the saving that leaving set off, when there was no screen left to show it on.
    const char *message = store_take_message(app->store);
    if (message)
        print_line(stderr, "tildehop: %s", message);
}

int run_locally(const Options *options, FirstScreen *open, void *context)
{
    if (!session_has_terminal())
        return EXIT_BAD_FILE;
    Store *store = store_open_local();
    if (!store)
        return out_of_memory();
    App app;
    app_start(&app, store);
    int status = open(&app, context) ? session_run(&app, &options->session) : out_of_memory();
    finish_game(&app);
    store_close(store);
    return status;
}

static bool open_title(App *app, void *context)
{
    (void)context;
    return campaign_load(&app->campaign) && title_open(app);
}

typedef struct {
    Stage *stages;
    int count;
    Recorder *recorder;
} Lineup;

static bool open_course(App *app, void *context)
{
    const Lineup *lineup = context;
    return course_open(app, lineup->stages, lineup->count, lineup->recorder);
}

static bool load_stages(const LevelFiles *files, Stage *stages)
{
    bool loaded = true;
    for (int i = 0; i < files->paths.count; i++) {
        Faults faults = {0};
        loaded &= stage_load(&stages[i], files->paths.paths[i], files->legend, &faults);
        faults_print(&faults, files->paths.paths[i], stderr);
    }
    return loaded;
}

static int cannot_write(const char *path)
{
    print_line(stderr, "%s: cannot write the replay: %s", path, strerror(errno));
    return EXIT_BAD_FILE;
}

static int play_stages(const Options *options, Stage *stages, int count)
{
    // Asked first, so that a good run is not lost to a mistyped folder.
    if (options->record && !atomic_could_write(options->record))
        return cannot_write(options->record);
    Recorder recorder = {.path = options->record};
    Lineup lineup = {
        .stages = stages, .count = count, .recorder = options->record ? &recorder : NULL};
    int status = run_locally(options, open_course, &lineup);
    if (!recorder_write(&recorder))
        status = cannot_write(options->record);
    free(recorder.text);
    return status;
}

int play_command(const Options *options, const LevelFiles *files)
{
    int count = files->paths.count;
    if (count == 0)
        return run_locally(options, open_title, NULL);
    Stage *stages = calloc((size_t)count, sizeof *stages);
    if (!stages)
        return out_of_memory();
    int status = load_stages(files, stages) ? play_stages(options, stages, count) : EXIT_BAD_FILE;
    for (int i = 0; i < count; i++)
        stage_free(&stages[i]);
    free(stages);
    return status;
}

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
    int status = loaded ? run_locally(options, open_watch, &showing) : EXIT_BAD_FILE;
    replay_free(&showing.replay);
    level_free(&showing.level);
    return status;
}
