// What the parts of the level parser share.
#ifndef FORMAT_LEVEL_READER_H
#define FORMAT_LEVEL_READER_H

#include "format/level_text.h"
#include "format/lines.h"

typedef struct {
    Level *level;
    LevelLayout layout;
    Lines lines;

    int story_size, story_capacity, via_capacity;
    int via_lines[LEVEL_MAX_VIA];
    Text spellings[TILE_COUNT]; // how the grid last wrote each tile
    bool names_boss;
} LevelReader;

// Reads up to the grid, and leaves `lines` just before it.
void level_read_header(LevelReader *reader);

// Whether the line has the shape `key: value`.
bool level_line_is_setting(const LevelReader *reader, Text line);

bool level_line_is_all_tiles(const LevelReader *reader, Text line);

// Whether the current line is words: above the grid, and within or below it.
bool level_line_is_title(const LevelReader *reader);
bool level_line_is_note(const LevelReader *reader, bool follows_blank_line);

// Reads the rest as the grid. The level has tiles afterwards unless there is none, or too much.
void level_read_grid(LevelReader *reader);

// Remarks on a sound level whose start is over nothing, or is all but at the goal.
void level_check_start(const LevelReader *reader);

// Each adds a fault, and returns true, if it can tell what the current line really is.
bool level_report_stray_words(LevelReader *reader);
bool level_report_stray_row(LevelReader *reader, bool follows_blank_line);

// Adds the fault for a character that is no tile.
void level_report_character(LevelReader *reader, Text from_it, int column);

#endif
