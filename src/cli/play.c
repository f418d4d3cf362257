// tildehop [LEVEL...]
#include "cli/commands.h"
#include "cli/game.h"
#include "cli/record.h"
#include "screens/course.h"
#include "screens/title.h"

#include <stdlib.h>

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

static int play_stages(const Options *options, Stage *stages, int count)
{
    Recorder recorder = {.path = options->record};
    Lineup lineup = {
        .stages = stages, .count = count, .recorder = options->record ? &recorder : NULL};
    int status = game_run_locally(options, open_course, &lineup);
    return exit_status_worse(status, record_finish(&recorder));
}

int play_command(const Options *options, const LevelFiles *files)
{
    int count = files->paths.count;
    if (count == 0)
        return game_run_locally(options, open_title, NULL);
    Stage *stages = calloc((size_t)count, sizeof *stages);
    if (!stages)
        return exit_out_of_memory();
    int status = load_stages(files, stages) ? play_stages(options, stages, count) : EXIT_FAILED;
    for (int i = 0; i < count; i++)
        stage_free(&stages[i]);
    free(stages);
    return status;
}
