#include "screens/journey.h"

#include "screens/result.h"
#include "screens/story.h"
#include "screens/win.h"

// Named for the screen that is open above it.
typedef enum { AT_INTRODUCTION, AT_STORY, AT_LEVEL, AT_RESULT, AT_ENDING, AT_TOTALS } JourneyStep;

typedef struct {
    Screen screen;
    Campaign *campaign;
    int *stage;
    JourneyStep step;
    PlaceText place;
    bool had_b_side; // as the level began
    PlayOutcome outcome;
    ResultChoice choice;
} Journey;

static const Chapter *chapter_of(const Journey *journey)
{
    return campaign_chapter_of(journey->campaign, *journey->stage);
}

static bool has_b_side(const Journey *journey, const App *app)
{
    int last = chapter_of(journey)->first + chapter_of(journey)->count - 1;
    return journey->campaign->stages[last].is_b_side &&
           progress_is_open(journey->campaign, app->store, last);
}

static void play(Journey *journey, App *app)
{
    journey->step = AT_LEVEL;
    journey->place = campaign_place(journey->campaign, *journey->stage);
    journey->had_b_side = has_b_side(journey, app);
    play_open(app, (PlayOptions){.stage = campaign_load_stage(journey->campaign, *journey->stage),
                                 .outcome = &journey->outcome,
                                 .place = journey->place.text,
                                 .leave = "Level map"});
}

// A story is told before its first level, until that is cleared.
static bool is_new_at(const Journey *journey, const App *app, int first)
{
    return *journey->stage == first && !progress_is_cleared(journey->campaign, app->store, first);
}

static void tell_story(Journey *journey, App *app)
{
    const Chapter *chapter = chapter_of(journey);
    if (!chapter->story || !is_new_at(journey, app, chapter->first)) {
        play(journey, app);
        return;
    }
    journey->step = AT_STORY;
    story_open(app, chapter->picture, campaign_heading(chapter).text, chapter->story);
}

static void arrive(Journey *journey, App *app)
{
    const Pack *pack = chapter_of(journey)->pack;
    if (!pack->introduction ||
        !is_new_at(journey, app, campaign_pack_of(journey->campaign, *journey->stage).first)) {
        tell_story(journey, app);
        return;
    }
    char heading[200];
    snprintf(heading, sizeof heading, "%.100s%s%.80s",
             pack->title ? pack->title : chapter_of(journey)->name, pack->author ? ", by " : "",
             pack->author ? pack->author : "");
    journey->step = AT_INTRODUCTION;
    story_open(app, NULL, heading, pack->introduction);
}

static void show_result(Journey *journey, App *app)
{
    bool is_b_side = journey->campaign->stages[*journey->stage].is_b_side;
    bool is_last = campaign_after(journey->campaign, *journey->stage) < 0;
    bool opens_b_side = !journey->had_b_side && has_b_side(journey, app);
    journey->step = AT_RESULT;
    result_open(app,
                (ResultOptions){.stage = campaign_load_stage(journey->campaign, *journey->stage),
                                .outcome = journey->outcome,
                                .choice = &journey->choice,
                                .leave = "level map",
                                .next = is_b_side ? NULL
                                        : is_last ? "go on"
                                                  : "next level",
                                .place = journey->place.text,
                                .news = opens_b_side ? "This world's B-side is open!" : NULL,
                                .offers_board = true});
}

static void show_totals(Journey *journey, App *app)
{
    Tally totals = tally_pack(journey->campaign, app->store, *journey->stage);
    journey->step = AT_TOTALS;
    win_open(app, &totals, chapter_of(journey)->pack->thanks, NULL);
}

static void after_result(Journey *journey, App *app)
{
    const Pack *pack = chapter_of(journey)->pack;
    int next = campaign_after(journey->campaign, *journey->stage);
    if (journey->choice == RESULT_AGAIN) {
        play(journey, app);
    } else if (journey->campaign->stages[*journey->stage].is_b_side) {
        return;
    } else if (next < 0 && pack->ending) {
        journey->step = AT_ENDING;
        story_open(app, pack->ending_picture, pack->ending_title ? pack->ending_title : "The end",
                   pack->ending);
    } else if (journey->choice == RESULT_NEXT && next < 0) {
        show_totals(journey, app);
    } else if (journey->choice == RESULT_NEXT) {
        *journey->stage = next;
        arrive(journey, app);
    }
}

static void resume(Screen *screen, App *app)
{
    Journey *journey = (Journey *)screen;
    if (journey->step == AT_INTRODUCTION)
        tell_story(journey, app);
    else if (journey->step == AT_STORY)
        play(journey, app);
    else if (journey->step == AT_LEVEL && journey->outcome.result.won)
        show_result(journey, app);
    else if (journey->step == AT_RESULT)
        after_result(journey, app);
    else if (journey->step == AT_ENDING)
        show_totals(journey, app);
    if (app->top == screen)
        app_close(app);
}

static const ScreenKind journey_kind = {.resume = resume};

void journey_open(App *app, Campaign *campaign, int *stage)
{
    Journey *journey = app_open(app, &journey_kind, sizeof *journey);
    if (!journey)
        return;
    journey->campaign = campaign;
    journey->stage = stage;
    arrive(journey, app);
    if (app->top == &journey->screen)
        app_close(app);
}
