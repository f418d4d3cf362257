#include "screens/single.h"

#include "screens/result.h"

typedef struct {
    Screen screen;
    SingleOptions options;
    PlayOutcome outcome;
    ResultChoice choice;
} Single;

static void report_win(Screen *screen, App *app)
{
    const Single *single = (const Single *)screen;
    if (single->outcome.result.won && single->options.on_win)
        single->options.on_win(single->options.context, app);
}

static void resume(Screen *screen, App *app)
{
    Single *single = (Single *)screen;
    const PlayOutcome outcome = single->outcome;
    const bool plays = single->choice == RESULT_AGAIN;
    report_win(screen, app);
    single->outcome = (PlayOutcome){0};
    single->choice = RESULT_LEAVE;
    if (plays)
        play_open(app, (PlayOptions){.stage = single->options.stage,
                                     .outcome = &single->outcome,
                                     .leave = single->options.leave});
    else if (outcome.result.won)
        result_open(app, (ResultOptions){.stage = single->options.stage,
                                         .outcome = outcome,
                                         .choice = &single->choice,
                                         .leave = single->options.leave,
                                         .offers_board = true});
    if (app->top == screen)
        app_close(app);
}

static const ScreenKind single_kind = {.resume = resume, .close = report_win};

void single_open(App *app, SingleOptions options)
{
    Single *single = app_open(app, &single_kind, sizeof *single);
    if (!single)
        return;
    single->options = options;
    single->choice = RESULT_AGAIN;
    resume(&single->screen, app);
}
