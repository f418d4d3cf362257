// The grid of tiles under a header.
#include "core/arena.h"
#include "format/level_reader.h"

#include "core/spawn.h"

#include <stdlib.h>

typedef struct {
    LevelReader *reader;
    int start_line;  // 0 until the start is found
    bool is_garbled; // a row was skipped, and may hold what seems to be missing
    bool last_was_blank;
} Grid;

// Sets the level's size, or refuses it before anything is allocated.
static bool measure(LevelReader *reader)
{
    Level *level = reader->level;
    int first = reader->layout.grid_line;
    Text rest = reader->lines.rest, line;
    for (int row = 0; text_take_line(&rest, &line); row++) {
        int width = (int)text_trim_end(line).size;
        if (width == 0)
            continue;
        level->width = max_int(level->width, width);
        level->height = row + 1;
        if (width > LEVEL_MAX_SIDE || row >= LEVEL_MAX_SIDE) {
            faults_add(reader->lines.faults, first + row,
                       width > LEVEL_MAX_SIDE ? LEVEL_MAX_SIDE + 1 : 1,
                       "the grid is too %s: the limit is 20,000 tiles a side",
                       width > LEVEL_MAX_SIDE ? "wide" : "tall");
            return false;
        }
    }
    if (level->height == 0)
        faults_add(reader->lines.faults, max_int(first - 1, 1), 1,
                   "there is no grid; draw one, such as \".P...@.\" above \"#######\"");
    else if (level->width * level->height > LEVEL_MAX_TILES)
        faults_add(reader->lines.faults, first, 1,
                   "the grid is %dx%d: the limit is 4 million tiles", level->width, level->height);
    return level->height > 0 && level->width * level->height <= LEVEL_MAX_TILES;
}

static void note_tile(Grid *grid, Tile tile, int x, int y)
{
    LevelReader *reader = grid->reader;
    Level *level = reader->level;
    if (tile == TILE_START && grid->start_line) {
        faults_add(reader->lines.faults, reader->lines.number, x + 1,
                   "a second start; the first is at line %d, column %d; keep one", grid->start_line,
                   level->start.x + 1);
    } else if (tile == TILE_START) {
        grid->start_line = reader->lines.number;
        level->start = (Spot){x, y};
    } else if (tile >= TILE_SIGN && !level->signs[tile - TILE_SIGN]) {
        int number = (int)tile - TILE_SIGN + 1;
        faults_add(reader->lines.faults, reader->lines.number, x + 1,
                   "sign %d has no text; add \"sign %d: ...\" above the grid", number, number);
    }
}

static void read_row(Grid *grid, int y)
{
    LevelReader *reader = grid->reader;
    Text line = text_trim_end(reader->lines.line);
    bool follows_blank_line = grid->last_was_blank;
    grid->last_was_blank = line.size == 0;
    if (level_report_stray_row(reader, follows_blank_line)) {
        grid->is_garbled = true;
        return;
    }
    uint8_t *tiles = reader->level->tiles + level_cell(reader->level, 0, y);
    for (int i = 0, x = 0; i < (int)line.size; i++, x++) {
        unsigned char c = (unsigned char)line.bytes[i];
        uint8_t tile = reader->layout.tile_of[c];
        if (tile != NOT_A_TILE) {
            tiles[x] = tile;
            reader->spellings[tile] = (Text){line.bytes + i, 1};
            note_tile(grid, tile, x, y);
            continue;
        }
        if (i == 0 || line.bytes[i - 1] != line.bytes[i])
            level_report_character(reader, text_after(line, (size_t)i), x + 1);
        // The rest of a UTF-8 character is the same column.
        while (c >= 0x80 && i + 1 < (int)line.size && (line.bytes[i + 1] & 0xc0) == 0x80)
            i++;
    }
}

static bool actors_are_within_limit(LevelReader *reader)
{
    const Level *level = reader->level;
    int actors = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x += level_actor_width(level, x, y)) {
            actors += tile_is(level_tile(level, x, y), TRAIT_ENEMY | TRAIT_MOVER);
            if (actors > LEVEL_MAX_ACTORS) {
                faults_add(reader->lines.faults, reader->layout.grid_line + y, x + 1,
                           "too many enemies, lifts, embers and drips: the limit is 20,000 actors");
                return false;
            }
        }
    }
    return true;
}

static void report_absence(const LevelReader *reader, const char *message)
{
    Faults *faults = reader->lines.faults;
    faults_add(faults, reader->layout.grid_line, 1, "%s", message);
    faults->list[faults->count - 1].is_absence |= !faults->overflowed;
}

static void check_start_and_goal(const Grid *grid)
{
    Level *level = grid->reader->level;
    const char *no_goal = NULL;
    if (level->goal == GOAL_PORTAL && !level->tile_counts[TILE_PORTAL])
        no_goal =
            "no goal: put a portal '@' in the grid, or add \"goal: right\" or \"goal: coins\"";
    if (level->goal == GOAL_COINS && !level->coin_count)
        no_goal = "no goal: \"goal: coins\" needs a coin 'o' in the grid";

    if (!grid->start_line && !level->spawn_left)
        report_absence(grid->reader, "no start: put a 'P' in the grid, or add \"spawn: left\"");
    else if (!grid->start_line && !no_goal && !spawn_find_left(level, &level->start))
        report_absence(
            grid->reader,
            "no start: \"spawn: left\" found no floor that is open to the goal; add a 'P'");
    level->start.y = max_int(level->start.y, 0);
    if (no_goal)
        report_absence(grid->reader, no_goal);
}

static void check_boss(LevelReader *reader)
{
    const Level *level = reader->level;
    Faults *faults = reader->lines.faults;
    int bosses = level->tile_counts[TILE_BOSS];
    int line = reader->layout.grid_line + level->arena.home.y, column = level->arena.home.x + 1;
    if (bosses == 0 && reader->names_boss)
        faults_add(faults, line, column, "\"boss\" needs a 'q' in the grid, where it waits");
    else if (bosses > 1)
        faults_add(faults, line, column, "a level has one boss 'q', and this has %d", bosses);
    else if (bosses == 1 && !arena_is_roomy(level))
        faults_add(faults, line, column,
                   "the boss needs a floor here, %d tiles between walls and %d under the ceiling",
                   ARENA_LEAST_WIDTH, ARENA_LEAST_HEIGHT);
}

static void check_via(LevelReader *reader)
{
    Level *level = reader->level;
    int kept = 0;
    for (int i = 0; i < level->via_count; i++) {
        Spot via = level->via[i];
        if (via.x < level->width && via.y < level->height)
            level->via[kept++] = via;
        else
            faults_add(reader->lines.faults, reader->via_lines[i], 1,
                       "via %d,%d is outside the grid, which has %d columns and %d rows", via.x + 1,
                       via.y + 1, level->width, level->height);
    }
    level->via_count = kept;
}

static void discard_grid(Level *level)
{
    free(level->tiles);
    level->tiles = NULL;
    level->width = level->height = 0;
}

void level_read_grid(LevelReader *reader)
{
    Level *level = reader->level;
    if (!measure(reader)) {
        discard_grid(level);
        return;
    }
    Grid grid = {.reader = reader};
    level->tiles = calloc((size_t)level->width, (size_t)level->height);
    for (int y = 0; level->tiles && y < level->height && lines_next(&reader->lines); y++)
        read_row(&grid, y);

    if (level->tiles && !actors_are_within_limit(reader)) {
        discard_grid(level);
    } else if (!level->tiles || !level_prepare(level)) {
        faults_add(reader->lines.faults, reader->layout.grid_line, 1, "out of memory");
        discard_grid(level);
    } else {
        check_via(reader);
        check_boss(reader);
        if (!grid.is_garbled)
            check_start_and_goal(&grid);
    }
}
