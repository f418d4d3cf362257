// Reads a grid of cells, from a spreadsheet, a map editor or source code.
#include "format/character.h"
#include "format/grid_form.h"
#include "format/level_reader.h"
#include "format/print.h"

// Tiled keeps a tile's flips in the bits above these.
enum { TILED_ID_MASK = 0x0fffffff };

typedef struct {
    LevelReader *reader;
    int width, height; // up to the last cell that is not empty
    int full_width;    // with the empty ones
    int top, bottom;   // the rows with more than a first cell; those beyond may be words
    int number_count, other_count;
    bool has_minus_one;

    bool is_numbered; // so a digit is no sign, and what is not known is block
    bool has_assumed_block;
    Text unknown_name; // one of those
} Cells;

int grid_tile_named(Text name)
{
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (text_is(name, tile_table[tile].name))
            return tile;
    return NOT_A_TILE;
}

int grid_cell_tile(const LevelLayout *layout, Text cell)
{
    Text rest = cell, character = character_take(&rest);
    if (rest.size == 0)
        return cell.size ? layout_tile_of(layout, character) : TILE_AIR;
    return text_leading_letters(character).size ? grid_tile_named(cell) : NOT_A_TILE;
}

bool grid_cell_number(Text cell, int64_t *number)
{
    enum { MAX_DIGITS = 10 };
    bool is_negative = cell.size > 0 && cell.bytes[0] == '-';
    Text digits = text_after(cell, is_negative);
    if (digits.size > 2 && text_is(text_after(digits, digits.size - 2), ".0"))
        digits.size -= 2;
    *number = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (digits.bytes[i] < '0' || digits.bytes[i] > '9' || i == MAX_DIGITS)
            return false;
        *number = *number * 10 + (is_negative ? '0' - digits.bytes[i] : digits.bytes[i] - '0');
    }
    return digits.size > 0;
}

static bool measure_cell(void *context, const GridCell *cell)
{
    Cells *cells = context;
    int64_t number;
    cells->full_width = max_int(cells->full_width, cell->spot.x + 1);
    if (cell->text.size == 0)
        return true;
    cells->width = max_int(cells->width, cell->spot.x + 1);
    cells->height = cell->spot.y + 1;
    if (cell->spot.x > 0) {
        cells->top = min_int(cells->top, cell->spot.y);
        cells->bottom = cell->spot.y;
    }
    bool is_number = grid_cell_number(cell->text, &number);
    cells->number_count += is_number;
    cells->other_count += !is_number;
    cells->has_minus_one |= is_number && number == -1;
    return level_side_fits(cells->reader, cell->spot, cell->line, cell->column);
}

static int tile_of_number(Cells *cells, int64_t number)
{
    const LevelReader *reader = cells->reader;
    number = number == -1 ? number : number & TILED_ID_MASK;
    for (int i = reader->range_count - 1; i >= 0; i--)
        if (number >= reader->ranges[i].first && number <= reader->ranges[i].last)
            return reader->ranges[i].tile;
    if (number == (cells->has_minus_one ? -1 : 0))
        return TILE_AIR;
    cells->has_assumed_block = true;
    return TILE_BLOCK;
}

static int tile_of_cell(Cells *cells, const GridCell *cell)
{
    Text text = cell->text;
    int64_t number;
    if (cells->is_numbered && grid_cell_number(text, &number))
        return tile_of_number(cells, number);
    int tile = grid_cell_tile(&cells->reader->layout, text);
    bool is_name = text_leading_letters(text).size > 0 && cell->spot.y >= cells->top &&
                   cell->spot.y <= cells->bottom;
    if (tile != NOT_A_TILE || !cells->is_numbered || !is_name)
        return tile;
    cells->unknown_name = text;
    cells->has_assumed_block = true;
    return TILE_BLOCK;
}

static bool read_cell(void *context, const GridCell *cell)
{
    Cells *cells = context;
    if (cell->text.size > 0)
        level_put_cell(cells->reader, cell, tile_of_cell(cells, cell));
    return true;
}

static bool scan(Cells *cells, CellVisitor *visit)
{
    const LevelReader *reader = cells->reader;
    if (reader->layout.form == GRID_CODE)
        return code_scan(reader->lines, &reader->layout, visit, cells);
    sheet_scan(reader->lines, reader->separator, visit, cells);
    return true;
}

// A map editor's numbers say nothing of where play begins and ends.
static void assume_the_rest(const Cells *cells)
{
    LevelReader *reader = cells->reader;
    Level *level = reader->level;
    char said[200] = "";
    if (cells->has_assumed_block)
        print_more(said, sizeof said, ", %s is air, %s is block", cells->has_minus_one ? "-1" : "0",
                   reader->range_count ? "what the legend leaves out" : "the rest");
    if (cells->unknown_name.size)
        print_more(said, sizeof said, " (\"%.*s\" too)", QUOTED(cells->unknown_name));
    if (!reader->uses[TILE_START].count && level->spawn == SPAWN_MARKED) {
        level->spawn = SPAWN_LEFT;
        print_more(said, sizeof said, ", the start is at the left");
    }
    if (!reader->uses[TILE_PORTAL].count && level->goal == GOAL_PORTAL) {
        level->goal = GOAL_RIGHT;
        print_more(said, sizeof said, ", the goal is at the right");
    }
    if (said[0])
        faults_remark(reader->lines.faults, "read as numbers:%s", said + 1);
}

bool level_read_cells(LevelReader *reader)
{
    Cells cells = {.reader = reader, .top = LEVEL_MAX_SIDE};
    int faults_before = reader->lines.faults->count;
    if (!scan(&cells, measure_cell) || reader->lines.faults->count > faults_before)
        return false;
    cells.is_numbered = cells.has_minus_one || cells.number_count > cells.other_count ||
                        (cells.number_count > 0 && reader->range_count > 0);
    if (cells.is_numbered && reader->has_too_many_ranges)
        faults_add(reader->lines.faults, reader->layout.grid_line, 1,
                   "the legend is over the limit of %d numbers and ranges", LEGEND_MAX_RANGES);
    // LDtk ends its rows with a comma.
    int width = cells.is_numbered ? cells.width : min_int(cells.full_width, LEVEL_MAX_SIDE);
    if (!level_make_tiles(reader, width, cells.height))
        return false;
    scan(&cells, read_cell);
    if (cells.is_numbered)
        assume_the_rest(&cells);
    else
        level_report_digit_clash(reader);
    return true;
}
