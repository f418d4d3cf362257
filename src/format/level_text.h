// Levels and legends as text. tildehop-level(5) is the reference.
#ifndef FORMAT_LEVEL_TEXT_H
#define FORMAT_LEVEL_TEXT_H

#include "core/level.h"
#include "format/faults.h"

enum { LEVEL_MAX_MEBIBYTES = 16, LEVEL_MAX_VIA = 100 };

// What may stand between the numbers of `via`.
#define LEVEL_VIA_SEPARATORS " \t,;()"

// The values of `theme`; of `goal` by Goal; of `spawn` by Spawn; and of `ceiling`, open first.
enum {
    LEVEL_THEME_COUNT = 12,
    LEVEL_GOAL_COUNT = 4,
    LEVEL_SPAWN_COUNT = 3,
    LEVEL_CEILING_COUNT = 2
};
extern const char *const level_theme_names[LEVEL_THEME_COUNT];
extern const char *const level_goal_names[LEVEL_GOAL_COUNT];
extern const char *const level_spawn_names[LEVEL_SPAWN_COUNT];
extern const char *const level_ceiling_names[LEVEL_CEILING_COUNT];

enum { NOT_A_TILE = 0xff };

// A "wide" character is one of more than a byte.
enum { LEGEND_MAX_WIDE = 200, WIDE_SLOTS = 256, CHARACTER_MAX_BYTES = 32 };

typedef enum { GRID_BARE, GRID_CODE, GRID_SHEET } GridForm;

// How a text was read, for those who edit it.
typedef struct {
    GridForm form;
    int grid_line; // the line of row 0, from 1; one past the last line if there is no grid

    uint8_t tile_of[256];   // the Tile of each byte, or NOT_A_TILE
    bool in_legend[256];    // whether a `legend` line gave it
    bool has_number_commas; // such a line is like "1, 2", so its commas may not be meant as tiles
    uint64_t wide_keys[WIDE_SLOTS]; // a hash table; 0 is a free slot
    uint8_t wide_tiles[WIDE_SLOTS];
    char wide_spellings[TILE_COUNT][CHARACTER_MAX_BYTES]; // the first given for a tile, or ""
} LevelLayout;

int layout_tile_of_wide(const LevelLayout *layout, Text character);

// The Tile that one whole character means, or NOT_A_TILE.
static inline int layout_tile_of(const LevelLayout *layout, Text character)
{
    return character.size == 1 ? layout->tile_of[(unsigned char)character.bytes[0]]
                               : layout_tile_of_wide(layout, character);
}

// Reads a level. `legend` is a header to read first (size 0 for none) and must have passed
// legend_check. `layout` may be NULL. Returns false if it added any fault; `level` then still
// holds, if `tiles` is set, as much as could be read, fit to draw. Always call level_free.
bool level_parse(Text text, Text legend, Level *level, LevelLayout *layout, Faults *faults);

// The same for a level that begins at `first_line` of a longer file, and has no legend.
bool level_parse_from(Text text, int first_line, Level *level, Faults *faults);

// The same from a file; if it fails but fits a built-in legend, the faults' advice says so.
bool level_load(const char *path, Text legend, Level *level, Faults *faults);

// Writes a level whose grid is code or a sheet as one with bare rows, which needs no legend. A cell
// that is no tile stays a fault. False, having written nothing, if the grid is bare already, or it
// or its header cannot be read.
bool level_convert(Text text, Text legend, Buffer *converted);

// Whether the text is a sound legend: a header with no grid.
bool legend_check(Text legend, Faults *faults);

// Finds a built-in legend by name, or else reads the file, and checks it. For file_free.
bool legend_load(const char *name_or_path, Text *legend, Faults *faults);

// Writes it with the standard characters, so that it needs no legend.
void level_write(const Level *level, FILE *out);
void level_writer(FILE *out, const void *level); // the same, as a Writer

#endif
