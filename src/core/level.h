// A level: never changed by play, and shared by every world that plays it.
#ifndef CORE_LEVEL_H
#define CORE_LEVEL_H

#include "core/box.h"
#include "core/tile.h"

enum { LEVEL_MAX_SIDE = 20000, LEVEL_MAX_TILES = 4000000, LEVEL_MAX_ACTORS = 20000 };
enum { LEVEL_MAX_VIA = 100 };

typedef enum { GOAL_PORTAL, GOAL_RIGHT, GOAL_COINS, GOAL_TOP } Goal;

// Where to start, if the grid has no start tile.
typedef enum { SPAWN_MARKED, SPAWN_LEFT, SPAWN_BOTTOM } Spawn;

typedef enum { BOSS_REAPER, BOSS_OOM_KILLER, BOSS_LOGIN, BOSS_KIND_COUNT } BossKind;

// Where a boss fights: as far as walls allow, and no more than an 80x24 screen shows.
typedef struct {
    Area area; // its bottom row is the one above the floor
    Spot home; // on the floor, under the boss's tile
} Arena;

// Where enemies start, in a grid of buckets, so that finding the near ones does not depend on how
// many there are elsewhere.
typedef struct {
    int count;
    Spot *spots;        // by bucket, row by row, so a row of buckets is one stretch
    int *bucket_starts; // one more than there are buckets
} Posts;

// The paths of lifts, embers and drips. See mover.h.
typedef struct {
    struct Track *tracks;
    int track_count;
    unsigned kinds; // MOVERS_ flags of what the level has

    // An index, to find the movers near a box without looking at the others.
    int *phases;
    struct Lane *lanes;
    int *lane_starts; // rows, then columns
} Movers;

typedef struct {
    int width, height;
    uint8_t *tiles; // a Tile each, row by row; a "cell" is an index into this
    Spot start;
    float gravity;       // times normal
    uint8_t goal, spawn; // a Goal and a Spawn
    bool closed_ceiling, closed_floor;
    uint8_t abilities; // the ABILITY_ flags that the player starts with
    uint8_t boss;      // a BossKind, if it has a boss tile

    // These change nothing in play. Text is owned, and NULL when absent.
    char *title, *author, *theme;
    int theme_line, theme_column; // of its `theme` setting
    // Its own theme, which no replay holds, and where that text begins.
    char *theme_text, *theme_file;
    int theme_file_line;
    char *story; // lines joined by '\n'
    char *signs[SIGN_COUNT];
    float par_seconds;       // 0 when absent
    Spot via[LEVEL_MAX_VIA]; // counted from 0, like every Spot
    int via_count;

    // Worked out by level_prepare.
    int tile_counts[TILE_COUNT];
    unsigned traits; // of all its tiles together
    int coin_count;
    uint64_t checkpoint_columns; // bit x % 64 for each checkpoint, to skip most columns quickly
    Spot pipes[2][2];            // the ends of each kind that has exactly two
    uint8_t *wet;                // by cell; NULL if there is no water
    uint16_t *traits_near;       // by cell; see level_traits_near
    Arena arena;
    Posts posts;
    Movers movers;
} Level;

// Call it once, when the tiles are in place. False when memory runs out.
bool level_prepare(Level *level);

// For a prepared level with a `spawn` line and no start tile: a safe floor that is not sealed off
// from the goal. It is the lowest in the leftmost columns, or the leftmost in the lowest row; if
// that is at a portal, the floor farthest from one. False if there is none, or memory runs out.
bool spawn_find(const Level *level, Spot *start);

// How many tiles have any of these traits, in a prepared level.
int level_count(const Level *level, unsigned traits);

// Frees all that the level owns, and zeroes it.
void level_free(Level *level);

// Equal for levels that play alike, whatever their titles, signs and looks.
uint64_t level_identity(const Level *level);

static inline int level_cell(const Level *level, int x, int y)
{
    return y * level->width + x;
}

static inline Spot level_spot(const Level *level, int cell)
{
    return (Spot){cell % level->width, cell / level->width};
}

// Anywhere: beyond the sides is block, and above and below is air, unless it is closed.
static inline Tile level_tile(const Level *level, int x, int y)
{
    if ((unsigned)x >= (unsigned)level->width)
        return TILE_BLOCK;
    if ((unsigned)y >= (unsigned)level->height)
        return (y < 0 ? level->closed_ceiling : level->closed_floor) ? TILE_BLOCK : TILE_AIR;
    return (Tile)level->tiles[level_cell(level, x, y)];
}

// The traits that level_traits_near knows of: those that act on whatever touches them.
enum {
    TRAITS_SELDOM_NEAR = TRAIT_HAZARD | TRAIT_CHANGES | TRAIT_REGROWS | TRAIT_TOUCH | TRAIT_SWITCH |
                         TRAIT_SWITCHED | TRAIT_PIPE
};

// Has at least those of TRAITS_SELDOM_NEAR that are within a tile of the box. It is one read, which
// spares most steps a look at each tile.
static inline unsigned level_traits_near(const Level *level, Box box)
{
    bool is_covered = box.left >= 0 && box.top >= 0 && box.left < level->width &&
                      box.top < level->height && box.right - box.left <= 1 &&
                      box.bottom - box.top <= 1;
    return is_covered ? level->traits_near[level_cell(level, (int)box.left, (int)box.top)]
                      : level->traits;
}

// Whether the tile is water, or a thing that lies in water.
static inline bool level_is_wet(const Level *level, int x, int y)
{
    return level->wet && (unsigned)x < (unsigned)level->width &&
           (unsigned)y < (unsigned)level->height && level->wet[level_cell(level, x, y)];
}

// Whether the tile is a ladder, or a thing that is drawn across one, such as a coin or a platform.
bool level_has_ladder(const Level *level, int x, int y);

// Where the pipe at this spot leads; to itself, if it has no partner.
Spot level_pipe_exit(const Level *level, Spot pipe);

// Whether touching this tile wins the level. With `goal: coins`, no tile does.
static inline bool level_is_goal(const Level *level, int x, int y)
{
    if (level->goal == GOAL_COINS)
        return false;
    return level_tile(level, x, y) == TILE_PORTAL ||
           (level->goal == GOAL_RIGHT && x == level->width - 1) ||
           (level->goal == GOAL_TOP && y == 0);
}

// How many tiles, from this one rightward, make one thing: the whole run for a lift, else 1.
static inline int level_actor_width(const Level *level, int x, int y)
{
    Tile tile = level_tile(level, x, y);
    int width = 1;
    while (tile_is_lift(tile) && level_tile(level, x + width, y) == tile)
        width++;
    return width;
}

#endif
