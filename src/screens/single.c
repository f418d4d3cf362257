#include "screens/single.h"

#include "screens/result.h"

typedef struct {
    Screen screen;
    Stage *stage;
    const char *leave;
    PlayOutcome outcome;
    ResultChoice choice;
} Single;

static void resume(Screen *screen, App *app)
{
    Single *single = (Single *)screen;
    const PlayOutcome outcome = single->outcome;
    const bool plays = single->choice == RESULT_AGAIN;
    single->outcome = (PlayOutcome){0};
    single->choice = RESULT_LEAVE;
    if (plays)
        play_open(app, (PlayOptions){.stage = single->stage,
                                     .outcome = &single->outcome,
                                     .leave = single->leave});
    else if (outcome.result.won)
        result_open(app, (ResultOptions){.stage = single->stage,
                                         .outcome = outcome,
                                         .choice = &single->choice,
                                         .leave = single->leave,
                                         .offers_board = true});
    if (app->top == screen)
        app_close(app);
}

static const ScreenKind single_kind = {.resume = resume};

void single_open(App *app, Stage *stage, const char *leave)
{
    Single *single = app_open(app, &single_kind, sizeof *single);
    if (!single)
        return;
    single->stage = stage;
    single->leave = leave;
    single->choice = RESULT_AGAIN;
    resume(&single->screen, app);
}
