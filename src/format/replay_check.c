#include "format/replay_check.h"

#include "core/body.h"

#include <math.h>

// A path is written to two decimals.
#define PATH_TOLERANCE 0.006

typedef struct {
    const Path *path;
    RunWatcher *watch;
    int strays_at;
} PathFollower;

static void follow(const World *world, void *context)
{
    PathFollower *follower = context;
    if (follower->watch)
        follower->watch(world, NULL);
    // The last point may lie between strides.
    if (follower->strays_at || world->tick % PATH_STRIDE_TICKS ||
        world->tick / PATH_STRIDE_TICKS >= follower->path->count - 1)
        return;
    const Body *body = &world->player.body;
    Point stated = path_at(follower->path, world->tick);
    if (fabs(stated.x - body->x) > PATH_TOLERANCE || fabs(stated.y - body->y) > PATH_TOLERANCE)
        follower->strays_at = max_int(world->tick, 1);
}

bool replay_check(const Replay *replay, const Level *level, RunWatcher *watch, ReplayCheck *check)
{
    PathFollower follower = {.path = &replay->path, .watch = watch};
    bool ran = run_tape(level, &replay->tape, replay->no_harm, follow, &follower, &check->result);
    check->strays_at = follower.strays_at;
    return ran;
}

bool replay_fits_rules(const Replay *replay, const Level *level)
{
    if (replay->rules >= RULES_VERSION)
        return replay->rules == RULES_VERSION;
    ReplayCheck check;
    return replay->has_result && replay_check(replay, level, NULL, &check) && !check.strays_at &&
           result_equals(check.result, replay->result);
}
