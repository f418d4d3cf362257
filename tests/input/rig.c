#include "input/rig.h"

#include "core/body.h"
#include "format/level_text.h"

#include <math.h>
#include <stdio.h>

enum { SEEDS = 2 };

static const Setup keyboards[] = {
    {.name = "X11", .timing = {660, 40}},     {.name = "GNOME", .timing = {500, 30}},
    {.name = "KDE", .timing = {600, 40}},     {.name = "macOS", .timing = {500, 83}},
    {.name = "Windows", .timing = {500, 33}}, {.name = "Linux console", .timing = {250, 33}},
};

// In the order of the LINK_ bits.
static const Link links[] = {
    {.name = "direct", .grid_ms = 1},
    {.name = "grid", .grid_ms = 20},
    {.name = "jitter", .grid_ms = 1, .jitter_ms = 30},
    {.name = "grid and jitter", .grid_ms = 20, .jitter_ms = 30},
    {.name = "bursts", .grid_ms = 100},
};

static void play(const Level *level, Setup setup, Scene *scene)
{
    Rig rig = {.setup = setup, .keyboard = {.timing = setup.timing}};
    world_start(&rig.world, level, &rig.journal);
    if (setup.learned)
        controls_set_timing(&rig.controls, setup.timing);
    rig_wait(&rig, (int)(hash_mix((uint64_t)setup.seed, 0) % 100));
    rig_mark(&rig);
    scene(&rig);
    journal_free(&rig.journal);
}

static Level parse(const char *text)
{
    Level level;
    Faults faults = {0};
    assert_true(level_parse(text_of(text), (Text){0}, &level, NULL, &faults));
    return level;
}

void rig_play(const char *level_text, unsigned link_bits, Scene *scene)
{
    Level level = parse(level_text);
    if (link_bits == PLAY_ONCE)
        play(&level, (Setup){.name = "no keyboard", .link = links[0]}, scene);
    int seed = 0;
    for (int link = 0; link < COUNT_OF(links); link++) {
        for (int i = 0; link_bits >> link & 1 && i < COUNT_OF(keyboards) * 2 * SEEDS; i++) {
            Setup setup = keyboards[i / (2 * SEEDS)];
            setup.link = links[link];
            setup.learned = i % 2;
            setup.seed = seed++;
            play(&level, setup, scene);
        }
    }
    level_free(&level);
}

void rig_expect_at(const Rig *rig, double value, double least, double most, const char *what,
                   const char *file, int line)
{
    if (value >= least && value <= most)
        return;
    const Setup *setup = &rig->setup;
    char named[256];
    snprintf(named, sizeof named, "%s (%s, %s, %s, seed %d)", what, setup->name, setup->link.name,
             setup->learned ? "learned" : "first launch", setup->seed);
    test_between(value, least, most, named, file, line);
}

static void send_keys(Rig *rig)
{
    const Link *link = &rig->setup.link;
    int64_t at_ms;
    for (Action action;
         (action = keyboard_take(&rig->keyboard, rig->now_ms, &at_ms)) != ACTION_NONE;) {
        uint64_t random = hash_mix((uint64_t)rig->setup.seed, (uint64_t)at_ms);
        int place = rig->sent++ % COUNT_OF(rig->queue);
        rig->queue[place].action = action;
        rig->queue[place].arrives_ms =
            at_ms + wrap_int(-at_ms, link->grid_ms) + (int)(random % (link->jitter_ms + 1u));
    }
}

// In order: a late key holds up those behind it.
static void deliver_keys(Rig *rig)
{
    for (; rig->delivered < rig->sent && rig->now_ms >= rig->stalled_until_ms; rig->delivered++) {
        int place = rig->delivered % COUNT_OF(rig->queue);
        if (rig->queue[place].arrives_ms > rig->now_ms)
            return;
        controls_key(&rig->controls, rig->queue[place].action, PHASE_TYPED, rig->now_ms);
    }
}

static void step(Rig *rig)
{
    World *world = &rig->world;
    int column = floor_int(2 * rig_x(rig));
    world_step(world, controls_tick(&rig->controls, footing_of(world), rig->now_ms));

    rig->jumps += (world->events & EVENT_JUMP) != 0;
    rig->highest_y = fmin(rig->highest_y, world->player.body.y);
    rig->least_speed = fminf(rig->least_speed, fabsf(world->player.body.vx));
    rig->longest_pause_ms = max_int(rig->longest_pause_ms, (int)(rig->now_ms - rig->last_step_ms));
    if (floor_int(2 * rig_x(rig)) != column)
        rig->last_step_ms = rig->now_ms;
}

void rig_wait(Rig *rig, int ms)
{
    for (int i = 0; i < ms; i++) {
        rig->now_ms++;
        send_keys(rig);
        deliver_keys(rig);
        if (rig->now_ms * TICKS_PER_SECOND % 1000 < TICKS_PER_SECOND)
            step(rig);
    }
}

void rig_tick(Rig *rig)
{
    int tick = rig->world.tick;
    rig_wait_until(rig, rig->world.tick > tick);
}

void rig_press(Rig *rig, Action action)
{
    keyboard_press(&rig->keyboard, action, rig->now_ms);
    send_keys(rig);
}

void rig_release(Rig *rig, Action action)
{
    keyboard_release(&rig->keyboard, action);
}

void rig_tap(Rig *rig, Action action)
{
    rig_press(rig, action);
    rig_release(rig, action);
}

void rig_run(Rig *rig, Action action)
{
    rig_press(rig, action);
    rig_wait(rig, rig->setup.timing.delay_ms + 500);
}

void rig_jump(Rig *rig, Action action)
{
    int jumps = rig->jumps;
    rig_tap(rig, action);
    rig_wait_until(rig, rig->jumps > jumps);
}

void rig_land(Rig *rig)
{
    rig_wait_until(rig, body_grounded(&rig->world.player.body));
}

void rig_mark(Rig *rig)
{
    rig->marked = rig->world.player.body;
    rig->jumps = rig->longest_pause_ms = 0;
    rig->highest_y = rig->marked.y;
    rig->last_step_ms = rig->now_ms;
    rig->least_speed = RUN_SPEED;
}

double rig_x(const Rig *rig)
{
    return rig->world.player.body.x;
}

double rig_moved(const Rig *rig)
{
    return rig_x(rig) - rig->marked.x;
}

double rig_fallen(const Rig *rig)
{
    return rig->world.player.body.y - rig->marked.y;
}
