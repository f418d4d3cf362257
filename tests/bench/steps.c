// Steps a second with a copy of the world each, as the solver takes them.
#include "support/figure.h"
#include "support/trial.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 9,
    STEPS = 300000,
    RUN_TICKS = 3000,
    STOREY_ROWS = 40, // too tall for an enemy to wake on another storey
};

// Every storey repeats this stretch at its foot.
static const char *const stretch[] = {
    "......o.o.o.......................y.........................",
    ".....=======..........o......................o.o............",
    "...................../#\\.........................+---.....+.",
    "....w........w....../###\\.....w.............w...............",
    "####################################iiiiii##################",
};
// With a floor of these overhead, there are always more enemies near than can be awake.
static const char crowd[] = "#...w...w...w...w...w...w...w...w...w...w...w...w.";

static void fill_row(char *row, const char *pattern, int width)
{
    size_t length = strlen(pattern);
    for (int x = 0; x < width; x++)
        row[x] = pattern[(size_t)x % length];
}

// Walkers stand on the top storey, far from the player, to bring the level up to `actors`.
static World *start(int width, int height, int actors, bool crowded)
{
    char *text = malloc((size_t)(width + 1) * (size_t)height + 1);
    if (!text)
        abort();
    for (int y = 0; y < height; y++) {
        int part = y % STOREY_ROWS - (STOREY_ROWS - COUNT_OF(stretch));
        const char *pattern = part >= 0 ? stretch[part] : ".";
        if (crowded && (y == height - 20 || y == height - 19))
            pattern = y == height - 20 ? crowd : "#";
        char *row = text + y * (width + 1);
        fill_row(row, pattern, width);
        row[width] = '\n';
    }
    text[(width + 1) * height] = '\0';
    for (const char *c = text; *c; c++)
        actors -= *c == 'w' || *c == 'y' || (*c == '-' && c[1] != '-');
    for (int x = 0; x < actors; x++)
        text[x] = 'w';
    text[(height - 2) * (width + 1) + width / 2] = 'P';
    World *world = trial_start(text);
    world->no_harm = true;
    free(text);
    return world;
}

static double millions_a_second(const World *first, const char *what, double least)
{
    double best = 0, awake = 0;
    for (int round = 0; round < ROUNDS; round++) {
        World worlds[2];
        clock_t began = clock();
        for (int step = 0; step < STEPS; step++) {
            World *from = &worlds[step % 2], *to = &worlds[1 - step % 2];
            int tick = step % RUN_TICKS;
            if (tick == 0)
                first->journal->count = 0;
            world_copy(to, tick == 0 ? first : from);
            world_step(to, BUTTON_RIGHT | (tick % 90 < 20 ? BUTTON_JUMP : 0));
            awake += to->actor_count;
        }
        best = fmax(best, STEPS / 1e6 * CLOCKS_PER_SEC / (double)(clock() - began));
    }
    char label[80];
    snprintf(label, sizeof label, "%s, %.1f awake", what, awake / ROUNDS / STEPS);
    figure_at_least(label, best, least);
    return best;
}

int main(void)
{
    const int tall = LEVEL_MAX_TILES / LEVEL_MAX_SIDE;
    puts("Millions of steps a second of CPU, with a copy each");
    double usual = millions_a_second(start(1200, STOREY_ROWS, 0, false), "1200x40", 2);
    millions_a_second(start(LEVEL_MAX_SIDE, tall, LEVEL_MAX_ACTORS, false),
                      "20000x200, 20000 actors", usual / 2);
    millions_a_second(start(LEVEL_MAX_SIDE, tall, LEVEL_MAX_ACTORS, true), "the same among walkers",
                      NAN);
    World *swarm = trial_start("ffffffffffffffff\n"
                               "................\n"
                               "........P.......\n"
                               "################\n");
    swarm->no_harm = true;
    millions_a_second(swarm, "a swarm of flyers in pursuit", NAN);
    return figure_exit_status();
}
