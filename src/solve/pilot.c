#include "solve/pilot.h"

#include "core/actor.h"
#include "core/body.h"
#include "core/terrain.h"

#include <math.h>
#include <stdlib.h>

enum {
    KEY_DELAY_MS = 500,
    KEY_INTERVAL_MS = 30,
    RUN_UP_TICKS = 36, // the rest of the keyboard's delay, and two tiles at full speed
    VIA_TILES = 2,     // this near a via point is past it
};

typedef struct {
    int way;         // 1 is forward
    Buttons buttons; // besides left or right
    Action key;      // to press if there is no way; ACTION_NONE lets go of the last
    int ticks;       // 0 for the style's
    int fuss;
} MoveInfo;

static const MoveInfo move_table[MOVE_COUNT] = {
    [MOVE_RUN_UP] = {.ticks = RUN_UP_TICKS},
    [MOVE_FORWARD] = {.way = 1, .fuss = 3},
    [MOVE_JUMP_FORWARD] = {.way = 1, .buttons = BUTTON_JUMP, .fuss = 5},
    [MOVE_JUMP] = {.buttons = BUTTON_JUMP, .key = ACTION_JUMP, .fuss = 6},
    [MOVE_HOP] = {.key = ACTION_SHORT_HOP, .fuss = 7},
    [MOVE_BACK] = {.way = -1, .fuss = 3},
    [MOVE_JUMP_BACK] = {.way = -1, .buttons = BUTTON_JUMP, .fuss = 5},
    [MOVE_LET_GO] = {.key = ACTION_NONE, .fuss = 1},
    [MOVE_DOWN] = {.buttons = BUTTON_DOWN, .key = ACTION_DOWN, .fuss = 3},
    [MOVE_WAIT] = {.key = ACTION_NONE, .ticks = WAIT_TICKS},
    [MOVE_BOMB] = {.buttons = BUTTON_BOMB, .key = ACTION_BOMB},
};

static Buttons buttons_of(const World *world, Move move)
{
    int way = move_table[move].way * world->player.facing;
    if (move == MOVE_CARRY_ON)
        return world->held;
    return move_table[move].buttons | (way < 0 ? BUTTON_LEFT : way > 0 ? BUTTON_RIGHT : 0);
}

static Action key_of(const World *world, Move move)
{
    int way = move_table[move].way * world->player.facing;
    return way < 0 ? ACTION_LEFT : way > 0 ? ACTION_RIGHT : move_table[move].key;
}

static int64_t now_ms(const Pilot *pilot)
{
    return (int64_t)pilot->world.tick * 1000 / TICKS_PER_SECOND;
}

void pilot_start(Pilot *pilot, const World *world)
{
    KeyTiming timing = {.delay_ms = KEY_DELAY_MS, .interval_ms = KEY_INTERVAL_MS};
    *pilot = (Pilot){.keyboard = {.timing = timing}, .world = *world};
}

Spot pilot_spot(const Pilot *pilot)
{
    return body_spot(&pilot->world.player.body);
}

static bool is_over_prey(const World *world)
{
    const Body *body = &world->player.body;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        double below = actor->body.y - body->y;
        if (tile_is(actor_table[actor->kind].tile, TRAIT_STOMPABLE) && below > 0 && below < 4 &&
            fabs(actor->body.x - body->x) < 2.5)
            return true;
    }
    return false;
}

// Whether a jump pressed now would start one, at once or on landing, or make a stomp bounce high.
static bool can_push_off(const World *world)
{
    const Player *player = &world->player;
    return body_grounded(&player->body) || player->coyote_ticks ||
           (player->body.vy > 0 && is_over_prey(world));
}

static unsigned direct_choices(const Pilot *pilot)
{
    const World *world = &pilot->world;
    bool jump_is_held = world->held & BUTTON_JUMP;
    bool may_jump = world->player.jumping ||
                    (can_push_off(world) && !(jump_is_held && body_grounded(&world->player.body)));
    unsigned choices = 1u << MOVE_LET_GO | 1u << MOVE_BACK | 1u << MOVE_FORWARD;
    if (may_jump)
        choices |= 1u << MOVE_JUMP | 1u << MOVE_JUMP_BACK | 1u << MOVE_JUMP_FORWARD;
    if (body_can_drop(&world->player.body))
        choices |= 1u << MOVE_DOWN;
    for (int move = 0; move < MOVE_COUNT; move++)
        if (buttons_of(world, (Move)move) == world->held)
            choices &= ~(1u << move);
    return choices;
}

static unsigned keyboard_choices(const Pilot *pilot)
{
    const World *world = &pilot->world;
    bool is_going = !controls_at_rest(&pilot->controls);
    bool is_down = pilot->keyboard.down;
    bool grounded = body_grounded(&world->player.body);
    unsigned choices = 1u << MOVE_BACK;
    // Mashing a key is quicker than waiting for it to repeat, but nobody plays that way.
    if (!pilot->controls.steering.way || (grounded && !is_down))
        choices |= 1u << MOVE_FORWARD;
    if (grounded && pilot->keyboard.down)
        choices |= 1u << MOVE_LET_GO;
    if (grounded && pilot->keyboard.down &&
        pilot->keyboard.next_ms - now_ms(pilot) > KEY_DELAY_MS * 3 / 4)
        choices |= 1u << MOVE_RUN_UP;
    if (is_going || controls_leans(&pilot->controls) || body_can_drop(&world->player.body))
        choices |= 1u << MOVE_DOWN;
    if (can_push_off(world))
        choices |= 1u << MOVE_JUMP | 1u << MOVE_HOP;
    return choices;
}

unsigned pilot_choices(const Pilot *pilot, Style style)
{
    return 1u << MOVE_CARRY_ON | (style.fair ? keyboard_choices(pilot) : direct_choices(pilot));
}

bool pilot_is_idle(const Pilot *pilot, Style style)
{
    return body_grounded(&pilot->world.player.body) &&
           !(style.fair ? !controls_at_rest(&pilot->controls) : pilot->world.held);
}

int pilot_fuss(const Pilot *pilot, Style style, Move move)
{
    if (style.fair)
        return 2 * move_table[move].fuss;
    // Letting go of a button is no trouble.
    return buttons_of(&pilot->world, move) & ~pilot->world.held ? move_table[move].fuss : 0;
}

static bool matters(const Level *level, Tile tile)
{
    if (tile_is_coin(tile))
        return level->goal == GOAL_COINS;
    return tile == TILE_KEY || tile == TILE_DOOR || tile == TILE_CRACKED || tile == TILE_GUNNER;
}

// A sum, so that the order of the changes makes no difference.
static void note_changes_near(Pilot *pilot, const Body *body, int tiles)
{
    const World *world = &pilot->world;
    Area area = box_area(box_grown(body_box(body), tiles, tiles));
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            if (matters(world->level, level_tile(world->level, x, y)) &&
                terrain_age(world, x, y) == 0)
                pilot->changes += hash_mix(0, (uint64_t)level_cell(world->level, x, y));
}

static void step(Pilot *pilot, Buttons buttons)
{
    World *world = &pilot->world;
    const Level *level = world->level;
    int actors_before = world->actor_count;
    world_step(world, buttons);
    pilot->events |= world->events;
    if (world->events & (EVENT_COIN | EVENT_BIG_COIN | EVENT_PICK_UP | EVENT_DOOR))
        note_changes_near(pilot, &world->player.body, BOMB_RADIUS_TILES);
    if (world->events & EVENT_BLAST)
        pilot->changes += (uint64_t)max_int(0, actors_before - world->actor_count);
    for (int i = 0; world->events & EVENT_BLAST && i < world->actor_count; i++)
        if (world->actors[i].kind == ACTOR_BOMB)
            note_changes_near(pilot, &world->actors[i].body, BOMB_RADIUS_TILES + 1);
    if (pilot->via < level->via_count) {
        Spot at = pilot_spot(pilot), via = level->via[pilot->via];
        pilot->via += abs(at.x - via.x) <= VIA_TILES && abs(at.y - via.y) <= VIA_TILES;
    }
}

// A direction stays down until the next decision; any other key is tapped.
static void decide(Pilot *pilot, Action key)
{
    keyboard_release(&pilot->keyboard, (Action)pilot->keyboard.action);
    if (key != ACTION_NONE)
        keyboard_press(&pilot->keyboard, key, now_ms(pilot));
    if (key != ACTION_LEFT && key != ACTION_RIGHT)
        keyboard_release(&pilot->keyboard, (Action)pilot->keyboard.action);
}

static Buttons type(Pilot *pilot)
{
    keyboard_type(&pilot->keyboard, &pilot->controls, &pilot->world, now_ms(pilot));
    return controls_tick(&pilot->controls, &pilot->world, now_ms(pilot));
}

static bool write_log(Log *log, const Body *body, Buttons buttons)
{
    bool needs_point = log->tape.ticks % PATH_STRIDE_TICKS == 0;
    log->is_cut_short |= (needs_point && !path_append(&log->trail, body_corner(body))) ||
                         !tape_append(&log->tape, buttons, 1);
    return !log->is_cut_short;
}

void pilot_move(Pilot *pilot, Style style, Move move, Log *log)
{
    const MoveInfo *info = &move_table[move];
    World *world = &pilot->world;
    Buttons held = buttons_of(world, move);
    bool decides = style.fair && move != MOVE_CARRY_ON && move != MOVE_RUN_UP;
    int least_ticks = decides ? DECISION_TICKS : 1;
    int ticks = max_int(info->ticks ? info->ticks : style.ticks, least_ticks);
    if (decides)
        decide(pilot, key_of(world, move));
    pilot->events = 0;
    for (int tick = 0; tick < ticks && !world->won; tick++) {
        if (pilot->events & EVENT_DEATH && tick >= least_ticks)
            return;
        Buttons buttons = style.fair ? type(pilot) : held;
        if (log && !write_log(log, &world->player.body, buttons))
            return;
        step(pilot, buttons);
    }
}

uint64_t pilot_hands_hash(const Pilot *pilot, Style style)
{
    if (!style.fair)
        return pilot->world.held & BUTTON_JUMP;
    bool is_walking = pilot->controls.steering.gait == GAIT_WALK;
    return controls_hash(&pilot->controls, now_ms(pilot)) << 1 |
           (is_walking && pilot->keyboard.down);
}
