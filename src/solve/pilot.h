// The moves that a search chooses between, and how each turns into buttons: directly or, for a fair
// route, by way of a keyboard that reports no releases and the game's own guesses about it.
#ifndef SOLVE_PILOT_H
#define SOLVE_PILOT_H

#include "core/run.h"
#include "input/keyboard.h"

enum {
    DECISION_TICKS = 6, // a fair route's presses and releases are at least 100 ms apart
    WAIT_TICKS = 20,
};

// The likeliest first. Forward is the way that the player faces.
typedef enum {
    MOVE_CARRY_ON, // decides nothing
    MOVE_RUN_UP,   // fair only: keeps a key that was just pressed down until it repeats
    MOVE_FORWARD,
    MOVE_JUMP_FORWARD, // not fair: two keys at once
    MOVE_JUMP,
    MOVE_HOP, // fair only
    MOVE_BACK,
    MOVE_JUMP_BACK, // not fair
    MOVE_LET_GO,
    MOVE_DOWN,
    MOVE_WAIT,
    MOVE_BOMB,
    MOVE_COUNT
} Move;

typedef struct {
    bool fair;
    int ticks; // of the shortest move
} Style;

// A moment on a route. It owns nothing.
typedef struct {
    Keyboard keyboard;
    Controls controls;
    uint64_t changes; // a hash of the keys, gates, bombed enemies and needed coins that are gone
    int via;          // how many of the level's via points are behind it
    unsigned events;  // all those of the last move
    World world;      // last, so that pilot_size can leave out its unused end
} Pilot;

// What is kept of the moves made. A zeroed Log is empty.
typedef struct {
    Tape tape;
    Path trail;        // up to the last step, but not after it
    bool is_cut_short; // by the limit on a tape's length, or by memory
} Log;

// With no key down.
void pilot_start(Pilot *pilot, const World *world);

static inline size_t pilot_size(const Pilot *pilot)
{
    return offsetof(Pilot, world) + world_size(&pilot->world);
}

// The cell that holds the player's centre.
Spot pilot_spot(const Pilot *pilot);

// A bit for each move that would do something now, leaving out MOVE_WAIT and MOVE_BOMB.
unsigned pilot_choices(const Pilot *pilot, Style style);

// Whether the player is on the ground and making no move to leave it.
bool pilot_is_idle(const Pilot *pilot, Style style);

// What a move costs beyond its time. Routes that spare the keys look like a person's.
int pilot_fuss(const Pilot *pilot, Style style, Move move);

// Makes the move, stopping early at a death or a win. `log` may be NULL.
void pilot_move(Pilot *pilot, Style style, Move move, Log *log);

// Equal for pilots whose hands are doing the same.
uint64_t pilot_hands_hash(const Pilot *pilot, Style style);

#endif
