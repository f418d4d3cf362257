#include "screens/course.h"

#include "screens/map.h"
#include "screens/play.h"
#include "screens/win.h"
#include "view/hud.h"

typedef struct {
    Screen screen;
    Campaign *campaign;
    int count, current; // of its stages; `current` is `count` on the win screen
    Recorder *recorder;
    PlayOutcome outcome;
    Tally totals;
    bool again;
    PlaceText place;
    bool wants_map;
} Course;

static bool play_current(Course *course, App *app, const char *greeting)
{
    Stage *stage = campaign_load_stage(course->campaign, course->current);
    if (stage && stage->remark && !course->again)
        notice_show(&app->notice, app->now_ms, "%s", stage->remark);
    course->place = place_text(course->current, course->count);
    return play_open(app, (PlayOptions){.stage = stage,
                                        .outcome = &course->outcome,
                                        .greeting = greeting,
                                        .place = course->count > 1 ? course->place.text : NULL,
                                        .wants_map = course->count > 1 ? &course->wants_map : NULL,
                                        .leave = course->count > 1 ? "Skip this level" : NULL,
                                        .recorder = course->recorder});
}

static void move_on(Course *course, App *app)
{
    const PlayOutcome *outcome = &course->outcome;
    Remark remark = scores_remark(outcome);
    tally_add_run(&course->totals, campaign_load_stage(course->campaign, course->current), outcome);
    if (++course->current == course->count) {
        win_open(app, &course->totals, course->count == 1 ? remark.text : NULL, &course->again);
        return;
    }
    char greeting[160];
    snprintf(greeting, sizeof greeting, "Cleared in %s. On to level %d of %d. %s",
             hud_time(outcome->result.ticks).text, course->current + 1, course->count, remark.text);
    play_current(course, app, outcome->result.won ? greeting : NULL);
}

static void resume(Screen *screen, App *app)
{
    Course *course = (Course *)screen;
    bool skips_the_last = course->current == course->count - 1 && !course->outcome.result.won;
    if (course->wants_map) {
        Campaign *campaign = course->campaign;
        app_close(app);
        map_open(app, campaign, false);
        return;
    }
    if (course->current < course->count && !skips_the_last) {
        move_on(course, app);
    } else if (course->current == course->count && course->again) {
        course->current = 0;
        course->totals = (Tally){0};
        play_current(course, app, NULL);
    }
    if (app->top == screen)
        app_close(app);
}

static const ScreenKind course_kind = {.resume = resume};

bool course_open(App *app, Campaign *campaign, Recorder *recorder)
{
    Course *course = app_open(app, &course_kind, sizeof *course);
    if (!course)
        return false;
    course->campaign = campaign;
    course->count = campaign->stage_count;
    course->recorder = recorder;
    return play_current(course, app, NULL);
}
