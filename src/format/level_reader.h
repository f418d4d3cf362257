// What the parts of the level parser share.
#ifndef FORMAT_LEVEL_READER_H
#define FORMAT_LEVEL_READER_H

#include "format/grid_form.h"

enum { LEGEND_MAX_RANGES = 256 };

typedef struct {
    int64_t first, last;
    Tile tile;
} NumberRange;

// A mistake that a grid may make many times, and is told of once.
typedef struct {
    uint64_t key;
    int fault, repeats;
} FaultCause;

// What a grid has of one tile.
typedef struct {
    int count;
    GridCell first[3]; // three are one too many of any tile that has a limit
} TileUse;

typedef struct {
    Level *level;
    LevelLayout layout;
    Lines lines;
    bool is_legend; // so it has no grid, of any form

    int story_size, story_capacity, via_capacity;
    int via_lines[LEVEL_MAX_VIA];
    int boss_line; // 0 unless the level itself names one

    // By the header being read. A level may override its legend, but neither may contradict itself.
    struct {
        bool ascii[256], wide[WIDE_SLOTS];
    } given;
    int wide_count;
    NumberRange ranges[LEGEND_MAX_RANGES];
    int range_count;
    bool has_too_many_ranges;
    char clashing_digit; // as in "1" for one tile and "12" for another

    char last_separator; // of the text's last row, if that is a sheet's
    int last_cell_count;
    size_t last_row_size; // of a bare grid, in bytes
    char separator;       // of a sheet
    bool is_garbled;      // a row or a cell was not understood, and may hold what is missing
    TileUse uses[TILE_COUNT];
    FaultCause causes[MAX_FAULTS];
    int cause_count;
    bool keeps_unknowns;
    char *unknowns; // if so, by cell: a character for each that is no tile; for the caller to free
} LevelReader;

#define CELL_FAULT(reader, cell, ...)                                                              \
    faults_add((reader)->lines.faults, (cell)->line, (cell)->column, __VA_ARGS__)

// ---- level_header.c, level_legend.c

// Reads up to the grid, finds its form, and leaves `lines` just before it.
void level_read_header(LevelReader *reader);

// Whether the line has the shape `key: value`.
bool level_line_is_setting(const LevelReader *reader, Text line);

// As faults_choose, among the names of tiles.
int level_choose_tile(Faults *faults, int line, int column, const char *what, Text name);

void level_read_legend(LevelReader *reader, Tile tile, Text value);

// For a grid that turns out not to be of numbers.
void level_report_digit_clash(LevelReader *reader);

// ---- level_form.c

void level_look_at_last_row(LevelReader *reader);
Text level_line_without_padding(const LevelReader *reader, Text line);

// Whether the current line begins a grid that is not bare, and if so notes its form.
bool level_finds_form(LevelReader *reader);

// ---- level_prose.c

bool level_line_is_all_tiles(const LevelReader *reader, Text line);

// Whether the current line is words: above the grid, and within or below it.
bool level_line_is_title(const LevelReader *reader);
bool level_line_is_note(const LevelReader *reader);

// ---- level_grid.c, level_cells.c

// Reads the rest as the grid. The level has tiles afterwards unless there is none, or too much.
void level_read_grid(LevelReader *reader);

// These three are false, with a fault, if the grid cannot be read.
bool level_read_cells(LevelReader *reader);
bool level_side_fits(LevelReader *reader, Spot spot, int line, int column);
bool level_make_tiles(LevelReader *reader, int width, int height);

// `tile` may be NOT_A_TILE.
void level_put_cell(LevelReader *reader, const GridCell *cell, int tile);

// ---- level_start.c

// Remarks on a sound level whose start is over nothing, or is all but at the goal.
void level_check_start(const LevelReader *reader);

// ---- level_mistakes.c

// Each adds a fault, and returns true, if it can tell what the text or the current line really is.
bool level_report_other_format(LevelReader *reader, Text text, int first_line);
bool level_report_stray_words(LevelReader *reader);
bool level_report_stray_row(LevelReader *reader);

void level_report_unknown_cell(LevelReader *reader, const GridCell *cell);

// Whether a fault of this cause is yet to be added, which the caller must then do.
bool level_is_new_cause(LevelReader *reader, Text cause);

// Says in each such fault how often it recurs.
void level_count_repeats(LevelReader *reader);

#endif
