// Learns where the buttons take the player, by running world_step on a nav level. A result is
// cached under the tiles that the body swept, so it is worked out once for all places that match.
#include "solve/nav_graph.h"

#include "core/body.h"
#include "core/outlook.h"

#include <string.h>

enum {
    STRIDE_TICKS = 6,      // one tile at a run, so the body stays in the middle of a column
    MOST_STRIDES = 8,      // for a slow move to get anywhere
    MOST_SWEPT = 40,       // tiles; a move that covers more is not cached
    HEIGHT_STEPS = 2,      // into which a row is divided
    FINE_HEIGHT_STEPS = 8, // for a move that is shared by states of any speed

    LATE_JUMP_TICKS = 12, // added to a jump made after leaving a ledge, which is hard to time
};

// The tile that stops a body lies just outside it.
#define SWEEP_MARGIN 0.05

static uint64_t state_key(const World *world, bool has_speed)
{
    const Player *player = &world->player;
    const Body *body = &player->body;
    double stride_speed = RISE_GRAVITY * world->level->gravity * STRIDE_TICKS * TICK_SECONDS;
    double height = body_centre(body).y - body_spot(body).y;
    uint64_t key = has_speed ? (uint32_t)floor_int(body->vy / stride_speed) : 0;
    key = key << 1 | (has_speed && player->jumping);
    key = key << 1 | (player->coyote_ticks > 1);
    key = key << 8 | (uint64_t)floor_int(height * (has_speed ? HEIGHT_STEPS : FINE_HEIGHT_STEPS));
    key = key << 8 | body->ground;
    return hash_mix(outlook_movement_state(world), key);
}

// To the state that is about to be added.
static void add_moves(NavGraph *graph, const World *world, NavState *state, Buttons other,
                      bool is_hop)
{
    static const Buttons ways[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    bool sets_speed = other & BUTTONS_THAT_SET_SPEED;
    int count = COUNT_OF(ways) - (is_hop || sets_speed);
    for (int i = 0; i < count && state->move_count < NAV_MAX_MOVES; i++) {
        NavMove move = {.state = graph->states.count, .buttons = ways[i] | other, .is_hop = is_hop};
        uint64_t key = hash_mix(state_key(world, !sets_speed), 2u * move.buttons + is_hop);
        int *known = hash_table_at(&graph->move_of, graph->effort, key);
        if (!*known) {
            EFFORT_PUSH(graph->effort, graph->moves, move);
            *known = graph->moves.count;
        }
        state->moves[state->move_count++] = *known - 1;
    }
}

int nav_moves_state(NavGraph *graph, const World *world)
{
    World typical;
    world_copy(&typical, world);
    simplify_player(&typical);
    // Which buttons do anything depends on the place too: Up does by a ladder.
    Buttons useful = outlook_buttons(&typical) & (Buttons)~BUTTONS_SIDEWAYS;
    int *known =
        hash_table_at(&graph->state_of, graph->effort, hash_mix(state_key(world, true), useful));
    if (*known)
        return *known - 1;
    NavState state = {.player = typical.player,
                      .progress = typical.progress,
                      .mode = outlook_movement_state(world),
                      .is_supported = outlook_is_supported(world)};
    Spot at = body_spot(&world->player.body);
    state.player.body.x -= at.x;
    state.player.body.y -= at.y;
    for (int bit = 0; bit < BUTTON_COUNT; bit++)
        if (useful & 1u << bit)
            add_moves(graph, world, &state, (Buttons)(1u << bit), false);
    // A jump is a full one or a short hop, as on a plain terminal.
    if (!state.player.jumping)
        add_moves(graph, world, &state, 0, false);
    if (body_grounded(&state.player.body))
        add_moves(graph, world, &state, BUTTON_JUMP, true);
    EFFORT_PUSH(graph->effort, graph->states, state);
    *known = graph->effort->out_of_memory ? 0 : graph->states.count;
    return *known - 1;
}

// False if there is no room in the tile.
static bool put_player(World *world, const NavState *state, Spot at)
{
    Body *body = &world->player.body;
    world->player = state->player;
    world->progress = state->progress;
    world->held = state->player.jumping ? BUTTON_JUMP : 0;
    body->x += at.x;
    body->y += at.y;
    simplify_player(world);
    // The state may have been learned elsewhere in its row, or off the middle of a slope.
    for (int tenths = 0; !body_fits(world, body, 0); tenths++) {
        if (tenths == 10)
            return false;
        body->y = body_at(at).y - tenths / 10.0;
    }
    return true;
}

static void sweep(Area *swept, const World *world, Spot from)
{
    Box box = box_grown(body_box(&world->player.body), SWEEP_MARGIN, SWEEP_MARGIN);
    *swept = area_union(*swept, box_area(box_moved(box, -from.x, -from.y)));
}

static NavResult play(NavGraph *graph, const Level *level, Spot from, int move)
{
    int state = graph->moves.items[move].state;
    const NavState *start = &graph->states.items[state];
    Buttons buttons = graph->moves.items[move].buttons;
    Area swept = graph->moves.items[move].swept;
    int jump_ticks = graph->moves.items[move].is_hop ? SHORT_HOP_TICKS : INT32_MAX;
    World world;
    memset(&world, 0, offsetof(World, actors));
    world.level = level;
    world.journal = &graph->journal;
    graph->journal.count = 0;
    if (!put_player(&world, start, from))
        return (NavResult){0};
    // At full speed at once: states that differ only in their speed would be too many.
    world.player.body.vx = (float)buttons_way(buttons) * RUN_SPEED;
    NavResult result = {.state = state};
    bool is_late_jump = buttons & BUTTON_JUMP && !start->is_supported && start->player.coyote_ticks;
    const Body *body = &world.player.body;
    Point last = body_corner(body);
    sweep(&swept, &world, from);
    while (!world.deaths && world.tick < MOST_STRIDES * STRIDE_TICKS && !result.ticks) {
        world_step(&world, world.tick < jump_ticks ? buttons : buttons & BUTTONS_SIDEWAYS);
        sweep(&swept, &world, from);
        if (world.tick % STRIDE_TICKS || world.deaths ||
            !(outlook_buttons(&world) & BUTTONS_SIDEWAYS))
            continue;
        result.offset = spot_minus(body_spot(body), from);
        result.state = nav_moves_state(graph, &world);
        if (result.state >= 0 && (result.state != state || result.offset.x || result.offset.y))
            result.ticks = world.tick;
        else if (last.x == body->x && last.y == body->y)
            break;
        last = body_corner(body);
    }

    if (result.ticks && is_late_jump)
        result.ticks += LATE_JUMP_TICKS;
    graph->effort->steps += world.tick;
    graph->moves.items[move].swept = swept;
    return result;
}

static int tile_count(Area area)
{
    return (area.right - area.left + 1) * (area.bottom - area.top + 1);
}

static uint64_t surroundings_key(const Level *level, Spot from, Area area, int move)
{
    uint64_t key = (uint64_t)move << 8 | (uint64_t)tile_count(area);
    for (int y = from.y + area.top; y <= from.y + area.bottom; y++) {
        // Rows under the level are not like air: they kill.
        key = key * 0x9e3779b97f4a7c15u + (y >= level->height);
        for (int x = from.x + area.left; x <= from.x + area.right; x++)
            key = key * 0x100000001b3u + level_tile(level, x, y);
    }
    return hash_mix(0, key);
}

NavResult nav_moves_try(NavGraph *graph, const Level *level, Spot from, int move)
{
    Area before = graph->moves.items[move].swept;
    int *known = hash_table_at(&graph->result_of, graph->effort,
                               surroundings_key(level, from, before, move));
    if (*known)
        return graph->results.items[*known - 1];
    NavResult result = play(graph, level, from, move);
    Area *after = &graph->moves.items[move].swept;
    if (tile_count(*after) > MOST_SWEPT) {
        *after = before;
    } else if (tile_count(*after) == tile_count(before)) {
        EFFORT_PUSH(graph->effort, graph->results, result);
        *known = graph->results.count;
    }
    return result;
}
