#include "support/trial.h"

#include "format/level_text.h"

#include <stdlib.h>
#include <string.h>

enum { RANDOM_HEIGHT = 12, PATIENCE_TICKS = 60 * TICKS_PER_SECOND };

World *trial_start(const char *drawing)
{
    static Level level;
    static Journal journal;
    static World world;
    level_free(&level);
    journal_free(&journal);
    Faults faults = {0};
    if (!level_parse(text_of(drawing), (Text){0}, &level, NULL, &faults) &&
        !(faults.count == 1 && strstr(faults.list[0].message, "no goal"))) {
        faults_print(&faults, "drawing", stderr);
        abort();
    }
    world_start(&world, &level, &journal);
    return &world;
}

World *trial_start_random(uint64_t seed, const char *characters, int indent)
{
    static const char *const gravities[] = {"1", "1", "1", "0.1", "0.5", "4"};
    static char text[32 + RANDOM_HEIGHT * (LEVEL_MAX_SIDE + 1)];
    char *end = text + snprintf(text, sizeof text, "gravity: %s\n",
                                gravities[hash_mix(seed, 0) % COUNT_OF(gravities)]);
    uint64_t percent_filled = 15 + hash_mix(seed, 1) % 40, draws = 2;
    for (int y = 0; y < RANDOM_HEIGHT; y++) {
        memset(end, '#', (size_t)indent);
        end += indent;
        for (int x = 0; x < TRIAL_RANDOM_WIDTH; x++) {
            uint64_t random = hash_mix(seed, draws++);
            bool filled = random % 100 < percent_filled || y == RANDOM_HEIGHT - 1;
            *end++ = (char)(filled ? characters[random / 100 % strlen(characters)] : '.');
        }
        if (y == RANDOM_HEIGHT / 2)
            end[-TRIAL_RANDOM_WIDTH / 2] = 'P';
        *end++ = '\n';
    }
    *end = '\0';
    return trial_start(text);
}

Buttons trial_random_buttons(uint64_t seed, int tick)
{
    // How long each button keeps its state, and how often that is down.
    static const struct {
        int ticks, percent;
    } habits[BUTTON_COUNT] = {{37, 45}, {29, 45}, {11, 45}, {7, 10},
                              {13, 20}, {50, 8},  {23, 10}, {19, 15}};
    Buttons buttons = 0;
    for (int bit = 0; bit < BUTTON_COUNT; bit++) {
        uint64_t random = hash_mix(hash_mix(seed, bit), tick / habits[bit].ticks);
        buttons |= ((int)(random % 100) < habits[bit].percent) << bit;
    }
    return buttons;
}

unsigned trial_hold(World *world, Buttons buttons, int ticks)
{
    unsigned events = 0;
    while (ticks-- > 0) {
        world_step(world, buttons);
        events |= world->events;
    }
    return events;
}

int trial_hold_until(World *world, Buttons buttons, unsigned events)
{
    for (int ticks = 1; ticks <= PATIENCE_TICKS; ticks++)
        if (trial_hold(world, buttons, 1) & events)
            return ticks;
    return -1;
}

double trial_rise(World *world, Buttons buttons, int ticks)
{
    double start = world->player.body.y, highest = start;
    while (ticks-- > 0) {
        world_step(world, buttons);
        highest = world->player.body.y < highest ? world->player.body.y : highest;
    }
    return start - highest;
}

Actor *trial_actor(World *world, ActorKind kind)
{
    for (int i = 0; i < world->actor_count; i++)
        if (world->actors[i].kind == kind)
            return &world->actors[i];
    return NULL;
}

int trial_count(const World *world, ActorKind kind)
{
    int count = 0;
    for (int i = 0; i < world->actor_count; i++)
        count += world->actors[i].kind == kind;
    return count;
}
