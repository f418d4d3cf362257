// A level that can be played, and where it came from.
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include "format/pack.h"

// Every pointer but the level's own and `remark` is borrowed, and may be NULL.
typedef struct {
    Level level;       // use stage_level
    const char *name;  // what a clear is saved under; only in the campaign's worlds
    Text text;         // of a built-in level, which is read when it is first needed
    uint64_t identity; // use stage_identity

    // In a pack.
    const char *file_name;
    const EarlierLevel *earlier;
    bool is_b_side;

    const char *path; // of a file that is read again when it changes
    Text legend;
    uint64_t stamp; // of that file, as it was when read
    char *remark;   // owned: what reading it assumed or doubted
} Stage;

// Always call stage_free.
bool stage_load(Stage *stage, const char *path, Text legend, Faults *faults);

// NULL when memory runs out.
const Level *stage_level(Stage *stage);

// The same, but perhaps without its grid, and good only until stage_level. Totals ask about every
// level, and keeping all their grids would take half a megabyte.
const Level *stage_summary(Stage *stage);

// level_identity, worked out once; 0 when memory runs out.
uint64_t stage_identity(Stage *stage);

// Takes over a level that was read again.
void stage_replace(Stage *stage, Level level);

// The level's title, else its file's name. It lasts as long as stage_summary's answer.
const char *stage_title(Stage *stage);

// True once for each change to the file.
bool stage_has_changed(Stage *stage);

void stage_free(Stage *stage);

#endif
