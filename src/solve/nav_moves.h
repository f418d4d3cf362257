// Learns where the buttons take the player, by running world_step on a nav level. A result is kept
// under the tiles that the body swept, so it is worked out once for all places that look alike.
#ifndef SOLVE_NAV_MOVES_H
#define SOLVE_NAV_MOVES_H

#include "solve/hash_table.h"
#include "solve/nav_level.h"

enum { NAV_MAX_MOVES = 21 };

// One state of the player, standing for all that are much like it, in the middle of tile 0,0.
typedef struct {
    Player player;
    Progress progress;
    uint32_t mode; // outlook_movement_state
    bool is_supported;
    int move_count;
    struct {
        Buttons buttons;
        bool is_hop; // jump is let go early
        Area swept;  // all that it has been seen to touch
    } moves[NAV_MAX_MOVES];
} NavState;

typedef struct {
    Spot offset; // to the tile that it ends in
    int state;
    int ticks; // 0 if it dies, or changes nothing
} NavResult;

// Set `effort`, and zero the rest.
typedef struct {
    Effort *effort;
    LIST_OF(NavState) states;
    LIST_OF(NavResult) results;
    HashTable state_of, result_of; // an index, plus 1
    Journal journal;
} NavMoves;

// The state that stands for the world's player; -1 when memory runs out.
int nav_moves_state(NavMoves *moves, const World *world);

// What comes of one of a state's moves, made from a tile.
NavResult nav_moves_try(NavMoves *moves, const Level *level, Spot from, int state, int move);

void nav_moves_free(NavMoves *moves);

#endif
