#include "core/run.h"

#include <math.h>
#include <stdlib.h>

// Further than anything travels between two points of a path.
#define RESPAWN_TILES 2.5

bool run_tape(const Level *level, const Tape *tape, bool no_harm, RunWatcher *watch, void *context,
              Result *result)
{
    Journal journal = {0};
    World world;
    world_start(&world, level, &journal);
    world.no_harm = no_harm;
    if (watch)
        watch(&world, context);
    for (int i = 0; i < tape->count; i++) {
        while (world.tick < tape->stretches[i].end_tick && !world.won) {
            world_step(&world, tape->stretches[i].buttons);
            if (watch)
                watch(&world, context);
        }
    }
    *result = result_of(&world);
    bool whole = !journal.out_of_memory;
    journal_free(&journal);
    return whole;
}

Result result_of(const World *world)
{
    return (Result){.won = world->won,
                    .ticks = world->tick,
                    .score = world->progress.score,
                    .deaths = world->deaths};
}

bool result_equals(Result a, Result b)
{
    return a.won == b.won && a.ticks == b.ticks && a.score == b.score && a.deaths == b.deaths;
}

bool path_append(Path *path, Point point)
{
    return ARRAY_ADD(path->points, path->count, path->capacity, point);
}

Point path_at(const Path *path, int tick)
{
    int index = tick / PATH_STRIDE_TICKS;
    if (index >= path->count - 1)
        return path->points[path->count - 1];
    Point from = path->points[index], to = path->points[index + 1];
    if (fabs(to.x - from.x) > RESPAWN_TILES || fabs(to.y - from.y) > RESPAWN_TILES)
        return from;
    double part = (double)(tick % PATH_STRIDE_TICKS) / PATH_STRIDE_TICKS;
    return (Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

void path_free(Path *path)
{
    free(path->points);
    *path = (Path){0};
}
