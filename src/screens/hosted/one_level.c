#include "screens/hosted/one_level.h"

#include "screens/result.h"

typedef struct {
    Screen screen;
    Stage stage;
    const char *leave;
    bool has_board;
    PlayOutcome outcome;
    ResultChoice choice;
} OneLevel;

static void resume(Screen *screen, App *app)
{
    OneLevel *one = (OneLevel *)screen;
    PlayOutcome outcome = one->outcome;
    ResultChoice choice = one->choice;
    one->outcome = (PlayOutcome){0};
    one->choice = RESULT_LEAVE;
    if (outcome.result.won)
        result_open(app, (ResultOptions){.stage = &one->stage,
                                         .outcome = outcome,
                                         .choice = &one->choice,
                                         .leave = one->leave,
                                         .offers_board = one->has_board});
    else if (choice == RESULT_AGAIN)
        play_open(app, (PlayOptions){
                           .stage = &one->stage, .outcome = &one->outcome, .leave = one->leave});
    if (app->top == screen)
        app_close(app);
}

static void finish(Screen *screen, App *app)
{
    (void)app;
    stage_free(&((OneLevel *)screen)->stage);
}

static const ScreenKind one_level_kind = {.resume = resume, .close = finish};

void one_level_open(App *app, Level level, const char *leave, bool has_board)
{
    OneLevel *one = app_open(app, &one_level_kind, sizeof *one);
    if (!one) {
        level_free(&level);
        return;
    }
    one->stage.level = level;
    one->leave = leave;
    one->has_board = has_board;
    one->choice = RESULT_AGAIN;
    resume(&one->screen, app);
}
