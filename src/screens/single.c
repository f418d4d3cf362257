#include "screens/single.h"

#include "screens/result.h"
#include "view/hud.h"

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

static void play(Single *single, App *app)
{
    const SingleOptions *options = &single->options;
    const Replay *rival = options->rival;
    char greeting[120] = "";
    if (rival && rival->result.won)
        snprintf(greeting, sizeof greeting, "Racing %.40s: %s to beat%s.", options->rival_name,
                 hud_time(rival->result.ticks).text,
                 rival->no_harm || rival->slowed ? ", made with an assist" : "");
    else if (rival)
        snprintf(greeting, sizeof greeting, "Racing %.40s, which does not reach the end.",
                 options->rival_name);
    play_open(app, (PlayOptions){.stage = options->stage,
                                 .outcome = &single->outcome,
                                 .place = options->place,
                                 .greeting = rival ? greeting : NULL,
                                 .rival = rival ? &rival->path : NULL,
                                 .is_private = options->is_private,
                                 .leave = options->leave});
}

static void show_result(Single *single, App *app, PlayOutcome outcome)
{
    const SingleOptions *options = &single->options;
    bool has_rival = options->rival && options->rival->result.won;
    result_open(app, (ResultOptions){.stage = options->stage,
                                     .outcome = outcome,
                                     .choice = &single->choice,
                                     .place = options->place,
                                     .leave = options->leave ? options->leave : "quit",
                                     .rival = has_rival ? options->rival_name : NULL,
                                     .rival_ticks = has_rival ? options->rival->result.ticks : 0,
                                     .offers_board = !options->is_private});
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
        play(single, app);
    else if (outcome.result.won)
        show_result(single, app, outcome);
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
