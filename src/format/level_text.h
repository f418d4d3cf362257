// Levels and legends as text. tildehop-level(5) is the reference.
#ifndef FORMAT_LEVEL_TEXT_H
#define FORMAT_LEVEL_TEXT_H

#include "core/level.h"
#include "format/faults.h"

enum { LEVEL_MAX_MEBIBYTES = 16, LEVEL_MAX_VIA = 100 };

// What may stand between the numbers of `via`.
#define LEVEL_VIA_SEPARATORS " \t,;()"

// The values of `theme`, and of `goal` by Goal.
enum { LEVEL_THEME_COUNT = 8, LEVEL_GOAL_COUNT = 3 };
extern const char *const level_theme_names[LEVEL_THEME_COUNT];
extern const char *const level_goal_names[LEVEL_GOAL_COUNT];

enum { NOT_A_TILE = 0xff };

// How a text was read, for those who edit it.
typedef struct {
    uint8_t tile_of[256]; // the Tile of each byte, or NOT_A_TILE
    bool in_legend[256];  // whether a `legend` line gave it
    int grid_line;        // the line of row 0, from 1; one past the last line if there is no grid
} LevelLayout;

// Reads a level. `legend` is a header to read first (size 0 for none) and must have passed
// legend_check. `layout` may be NULL. Returns false if it added any fault; `level` then still
// holds, if `tiles` is set, as much as could be read, fit to draw. Always call level_free.
bool level_parse(Text text, Text legend, Level *level, LevelLayout *layout, Faults *faults);

// The same for a level that begins at `first_line` of a longer file, and has no legend.
bool level_parse_from(Text text, int first_line, Level *level, Faults *faults);

// The same from a file; if it fails but fits a built-in legend, the faults' advice says so.
bool level_load(const char *path, Text legend, Level *level, Faults *faults);

// Whether the text is a sound legend: a header with no grid.
bool legend_check(Text legend, Faults *faults);

// Finds a built-in legend by name, or else reads the file, and checks it. For file_free.
bool legend_load(const char *name_or_path, Text *legend, Faults *faults);

// Writes it with the standard characters, so that it needs no legend.
void level_write(const Level *level, FILE *out);

#endif
