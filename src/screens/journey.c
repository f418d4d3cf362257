#include "screens/journey.h"

#include "screens/result.h"
#include "screens/story.h"
#include "screens/win.h"

// Named for the screen that is open above it.
typedef enum { AT_STORY, AT_LEVEL, AT_RESULT, AT_ENDING, AT_TOTALS } Step;

typedef struct {
    Screen screen;
    int *stage;
    Step step;
    PlayOutcome outcome;
    ResultChoice choice;
} Journey;

static void play(Journey *journey, App *app)
{
    journey->step = AT_LEVEL;
    play_open(app, (PlayOptions){.stage = &app->campaign.stages[*journey->stage],
                                 .outcome = &journey->outcome,
                                 .leave = "Level map"});
}

static void arrive(Journey *journey, App *app)
{
    const Chapter *chapter = campaign_chapter_of(&app->campaign, *journey->stage);
    if (!chapter->story || chapter->first != *journey->stage ||
        campaign_is_cleared(&app->campaign, app->store, chapter->first)) {
        play(journey, app);
        return;
    }
    char heading[80];
    snprintf(heading, sizeof heading, "%s: %s", chapter->name, chapter->subtitle);
    journey->step = AT_STORY;
    story_open(app, chapter->picture, heading, chapter->story);
}

static void after_result(Journey *journey, App *app)
{
    int next = *journey->stage + 1;
    if (journey->choice == RESULT_AGAIN) {
        play(journey, app);
    } else if (next == app->campaign.story_count) {
        journey->step = AT_ENDING;
        story_open(app, PICTURE_ENDING, "Home", campaign_ending);
    } else if (journey->choice == RESULT_NEXT && next < app->campaign.stage_count) {
        *journey->stage = next;
        arrive(journey, app);
    }
}

static void resume(Screen *screen, App *app)
{
    Journey *journey = (Journey *)screen;
    if (journey->step == AT_STORY) {
        play(journey, app);
    } else if (journey->step == AT_LEVEL && journey->outcome.result.won) {
        journey->step = AT_RESULT;
        result_open(app, (ResultOptions){.stage = &app->campaign.stages[*journey->stage],
                                         .outcome = journey->outcome,
                                         .choice = &journey->choice,
                                         .leave = "level map",
                                         .next = "next level",
                                         .offers_board = true});
    } else if (journey->step == AT_RESULT) {
        after_result(journey, app);
    } else if (journey->step == AT_ENDING) {
        Tally totals = tally_campaign(&app->campaign, app->store);
        journey->step = AT_TOTALS;
        win_open(app, &totals, "Thank you for bringing Tilde home.", NULL);
    }
    if (app->top == screen)
        app_close(app);
}

static const ScreenKind journey_kind = {.resume = resume};

void journey_open(App *app, int *stage)
{
    Journey *journey = app_open(app, &journey_kind, sizeof *journey);
    if (!journey)
        return;
    journey->stage = stage;
    arrive(journey, app);
    if (app->top == &journey->screen)
        app_close(app);
}
