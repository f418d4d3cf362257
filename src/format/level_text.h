// Levels and legends as text. tildehop-level(5) is the reference.
#ifndef FORMAT_LEVEL_TEXT_H
#define FORMAT_LEVEL_TEXT_H

#include "core/level.h"
#include "format/faults.h"

enum {
    LEVEL_MAX_MEBIBYTES = 16
};

// The values of `theme`, NULL-terminated.
extern const char *const level_theme_names[];

enum {
    NOT_A_TILE = 0xff
};

// How a text was read, for those who edit it.
typedef struct {
    uint8_t tile_of[256]; // the Tile of each byte, or NOT_A_TILE
    int grid_line;        // the line of row 0, from 1; one past the last line if there is no grid
} LevelLayout;

// Reads a level. `legend` is a header to read first (size 0 for none) and must have passed
// legend_load. `layout` may be NULL. Returns false if it added any fault; `level` then still
// holds, if `tiles` is set, as much as could be read, fit to draw. Always call level_free.
bool level_parse(Text text, Text legend, Level *level, LevelLayout *layout, Faults *faults);

// The same from a file; if it fails but would load with a built-in legend, a fault says so.
bool level_load(const char *path, Text legend, Level *level, Faults *faults);

// Finds a built-in legend by name, or else reads the file, and checks it. For file_free.
bool legend_load(const char *name_or_path, Text *legend, Faults *faults);

// Writes it with the standard characters, so that it needs no legend.
void level_write(const Level *level, FILE *out);

#endif
