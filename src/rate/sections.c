#include "rate/sections.h"

#include "input/keyboard.h"

enum { FIRST_BEAT_MS = 400, BEAT_STEP_MS = 100, TAP_MS = 80 };

typedef struct {
    const World *start;
    const Sections *passed; // the last is the one being tried
} Trial;

static bool is_passed_already(const Sections *passed, Spot checkpoint)
{
    for (int i = 0; i < passed->count; i++)
        if (passed->items[i].from.x == checkpoint.x && passed->items[i].from.y == checkpoint.y)
            return true;
    return false;
}

static bool ends_section(const World *world, const Sections *passed)
{
    return world->won ||
           (world->events & EVENT_CHECKPOINT && !is_passed_already(passed, world->checkpoint));
}

// A jump ends the repeats of the held key, so a player may well press it again after each.
static bool beat_passes(const Trial *trial, Action way, int beat_ms, bool presses_again)
{
    World world;
    world_copy(&world, trial->start);
    world_place(&world, world.checkpoint);
    Controls controls = {0};
    Keyboard keyboard = {.timing = {.delay_ms = 500, .interval_ms = 30}};
    typing_set_timing(&controls.typing, keyboard.timing);
    keyboard_press(&keyboard, way, 0);
    const int most_ticks =
        2 * trial->passed->items[trial->passed->count - 1].ticks + 4 * TICKS_PER_SECOND;
    for (int tick = 0, jump_ms = beat_ms; tick < most_ticks; tick++) {
        const int now_ms = tick * 1000 / TICKS_PER_SECOND;
        if (now_ms >= jump_ms + TAP_MS) {
            keyboard_release(&keyboard, ACTION_JUMP);
            if (presses_again)
                keyboard_press(&keyboard, way, now_ms);
            jump_ms += beat_ms;
        } else if (now_ms >= jump_ms && !keyboard_is_down(&keyboard, ACTION_JUMP)) {
            keyboard_press(&keyboard, ACTION_JUMP, now_ms);
        }
        keyboard_type(&keyboard, &controls, &world, now_ms);
        world_step(&world, controls_tick(&controls, &world, now_ms));
        if (world.events & EVENT_DEATH)
            return false;
        if (ends_section(&world, trial->passed))
            return true;
    }
    return false;
}

// For the way of pressing that does best.
static int count_blind_beats(const Trial *trial)
{
    int most = 0;
    for (int style = 0; style < 4; style++) {
        int count = 0;
        for (int i = 0; i < BEAT_COUNT; i++)
            count += beat_passes(trial, style & 1 ? ACTION_LEFT : ACTION_RIGHT,
                                 FIRST_BEAT_MS + i * BEAT_STEP_MS, style & 2);
        most = max_int(most, count);
    }
    return most;
}

bool sections_measure(const Level *level, const Tape *route, bool tries_beats, Sections *sections)
{
    Follower run;
    follower_start(&run, level, route, false);
    bool done = true;
    while (done && follower_backlog(&run) > 0) {
        World start;
        world_copy(&start, &run.world);
        done = ARRAY_PUSH(*sections, (Section){.from = start.checkpoint});
        while (done && follower_step(&run) && !ends_section(&run.world, sections))
            continue;
        if (done) {
            Section *section = &sections->items[sections->count - 1];
            section->ticks = run.world.tick - start.tick;
            section->blind_beats = tries_beats ? count_blind_beats(&(Trial){&start, sections}) : 0;
        }
    }
    done = done && !run.journal.out_of_memory;
    follower_free(&run);
    return done;
}
