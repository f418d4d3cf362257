// The state of one run, and the one function that advances it.
//
//     Journal journal = {0};
//     World world;
//     world_start(&world, &level, &journal);
//     while (!world.won)
//         world_step(&world, buttons);
//     journal_free(&journal);
//
// A World owns nothing: copy it freely, by assignment or with world_copy.
#ifndef CORE_WORLD_H
#define CORE_WORLD_H

#include "core/journal.h"
#include "core/level.h"
#include "core/tuning.h"

// What happened in a step, for sound, effects and the key emulation.
enum {
    EVENT_JUMP = 1 << 0,
    EVENT_LAND = 1 << 1,
    EVENT_BOUNCE = 1 << 2, // off a trampoline
    EVENT_STOMP = 1 << 3,
    EVENT_COIN = 1 << 4,
    EVENT_BIG_COIN = 1 << 5,
    EVENT_PICK_UP = 1 << 6, // a key, a bomb or a refill
    EVENT_DOOR = 1 << 7,
    EVENT_CHECKPOINT = 1 << 8, // a checkpoint other than the current one
    EVENT_BLAST = 1 << 9,
    EVENT_DEATH = 1 << 10,
    EVENT_RESPAWN = 1 << 11, // after a death or `restart`
    EVENT_WIN = 1 << 12,
    EVENT_POWER_UP = 1 << 13,
    EVENT_DASH = 1 << 14,
    EVENT_DASH_HIT = 1 << 15,  // a dash defeated an enemy
    EVENT_WALL_JUMP = 1 << 16, // with EVENT_JUMP; she goes the way she now faces
    EVENT_SHIELD_LOST = 1 << 17,
    EVENT_SPLASH = 1 << 18,
    EVENT_STROKE = 1 << 19, // a leap out of the water is an EVENT_JUMP
    EVENT_SWITCH = 1 << 20,
    EVENT_PIPE = 1 << 21, // she has come out of a pipe
    EVENT_BOSS_WAKES = 1 << 22,
    EVENT_BOSS_SLAM = 1 << 23, // a boss has struck the ground
    EVENT_BOSS_HIT = 1 << 24,
    EVENT_BOSS_BEATEN = 1 << 25, // its death is over, and the portal opens
    EVENTS_ALL = (1 << 26) - 1,
};

typedef enum {
    BODY_USUAL,
    BODY_SMALL,
    BODY_TALL_BOSS,
    BODY_WIDE_BOSS,
    BODY_COLUMN,
    BODY_SIZE_COUNT
} BodySize;

typedef struct {
    double x, y;  // the top left corner
    float vx, vy; // tiles/s
    // The Tile that it stands on: TILE_AIR in the air, TILE_LIFT_ACROSS or _UP on a lift.
    uint8_t ground;
    int8_t ride_way; // the way that a lift carried it in the last tick, or 0
    uint8_t size;    // a BodySize
} Body;

// The player's way of moving. Each but the first has a file of its own.
typedef enum {
    STANCE_ON_FOOT, // running, jumping or falling
    STANCE_DASHING,
    STANCE_CLINGING, // to the wall that she faces away from
    STANCE_SWIMMING,
    STANCE_CLIMBING,
} Stance;

typedef struct {
    Body body;
    int8_t facing;        // -1 or 1
    int8_t blocked;       // the way that a wall or BUTTON_CAREFUL stopped her in this tick, or 0
    uint8_t coyote_ticks; // left in which she can jump, after leaving the ground
    uint8_t jump_buffer_ticks; // left in which an early press of jump still counts
    uint8_t dead_ticks;        // counts down to the respawn
    bool jumping;              // rising from a jump that letting go would cut
    bool launched;             // in the air from a jump or a bounce, not from walking off

    uint8_t stance, stance_ticks; // a Stance, and for how long she has been in it
    bool dash_spent;              // until she lands
    uint8_t dash_wait_ticks, dash_buffer_ticks;
    int8_t wall;               // the side of the wall that she clings to, or has just left
    uint8_t wall_coyote_ticks; // in which she can still jump from it
    int8_t kick_way;           // a wall jump goes on this way until she lands or is steered
    uint8_t kick_ticks;
    uint8_t grace_ticks; // left of the time after losing a shield, when nothing hurts
    uint8_t pipe_ticks;  // left for which the pipe that she came out of stays shut
    int32_t trigger; // 1 + the cell of the switch or pipe just used, until she rests clear of it
} Player;

typedef enum {
    ACTOR_WALKER,
    ACTOR_FLYER,
    ACTOR_GUNNER,
    ACTOR_BAT,
    ACTOR_SHOT,
    ACTOR_BOMB,
    ACTOR_REAPER, // in the order of BossKind
    ACTOR_OOM_KILLER,
    ACTOR_LOGIN,
    ACTOR_SCYTHE,
    ACTOR_WAVE,
    ACTOR_BEAM,
    ACTOR_LEAK,   // a bomb that the OOM Killer has dropped, to be picked up
    ACTOR_PROMPT, // one key of the login daemon's password, to be touched
    ACTOR_KIND_COUNT,
} ActorKind;

typedef enum {
    STATE_CALM,       // patrolling, hovering, hanging, watching; a bomb's fuse burning
    STATE_WARNING,    // a gunner about to fire, a bat dropping, a boss's attack announced
    STATE_ATTACKING,  // in pursuit; a bomb's blast
    STATE_VULNERABLE, // a boss that can be hit
    STATE_HURT,       // a boss flinching or dying
    STATE_GONE,       // removed before the step ends
} ActorState;

typedef struct {
    Body body;
    int32_t post; // the cell that an enemy came from; -1 for a shot or a bomb
    uint8_t kind, state;
    int8_t facing;
    uint8_t ticks; // a timer, which each kind uses in its own way
    uint8_t turns; // how many more times a scythe will come back
} Actor;

// Each kind of actor has its own limit.
enum {
    USUAL_AWAKE_ENEMIES = 16,
    MAX_AWAKE_ENEMIES = 32, // more than the usual wake only if near enough to attack
    MAX_SHOTS = 8,
    MAX_LIT_BOMBS = 4,
    MAX_FIGHT_ACTORS = 12, // a boss and what it makes
    MAX_ACTORS = MAX_AWAKE_ENEMIES + MAX_SHOTS + MAX_LIT_BOMBS + MAX_FIGHT_ACTORS,
};

// Where a boss is in its script. See boss.h.
typedef struct {
    float from_x, from_y, to_x, to_y; // the middle of its feet, at each end of the act
    uint16_t ticks;                   // into the act
    uint16_t pickup_ticks;            // for which a leak or a prompt has been out
    uint8_t act;
    uint8_t hit_steps; // toward the next hit: bombs swallowed, or prompts touched
    bool is_on;
} Fight;

// What a checkpoint keeps.
typedef struct {
    JournalMark changes;
    int32_t score;
    union {
        int32_t items[ITEM_COUNT];
        struct {
            int32_t no_item, coins, keys, bombs;
        };
    };
    int32_t big_coins;  // these count among the coins too
    uint32_t coin_hash; // of which have been taken, in any order
    uint8_t abilities;  // ABILITY_ flags
    uint8_t boss_hits;
    bool boss_beaten;
    bool switched; // switches have been pressed an odd number of times
} Progress;

typedef struct {
    const Level *level;
    Journal *journal;
    int32_t tick;        // steps taken; stops when the level is won
    int32_t placed_tick; // of the last respawn
    int32_t deaths;
    uint32_t events; // of the last step
    Buttons held;    // in the last step
    bool won;
    bool no_harm;    // assist: only falling out of the level kills
    bool is_crowded; // too many enemies are near, so one may be asleep beside the player
    uint8_t actor_count;
    Progress progress, saved;
    Spot checkpoint; // the start, until one is reached
    Fight fight;
    Player player;
    Actor actors[MAX_ACTORS]; // last, so that world_size can leave out the unused ones
} World;

void world_start(World *world, const Level *level, Journal *journal);
void world_step(World *world, Buttons buttons);

// Makes `spot` the checkpoint and puts the player there, at rest. It must not be solid.
void world_place(World *world, Spot spot);

// The bytes in use: only these need copying or keeping.
static inline size_t world_size(const World *world)
{
    return offsetof(World, actors) + world->actor_count * sizeof(Actor);
}

void world_copy(World *to, const World *from);

#endif
