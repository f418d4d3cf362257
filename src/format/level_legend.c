// `legend NAME:` lines, and the characters and numbers that they give a meaning to.
#include "format/character.h"
#include "format/grid_form.h"
#include "format/level_reader.h"

#include <string.h>

// Where the key is, or would go. There is always a free slot.
static int wide_slot(const LevelLayout *layout, uint64_t key)
{
    int slot = (int)(key % WIDE_SLOTS);
    while (layout->wide_keys[slot] && layout->wide_keys[slot] != key)
        slot = (slot + 1) % WIDE_SLOTS;
    return slot;
}

int layout_tile_of_wide(const LevelLayout *layout, Text character)
{
    if (text_is(character, NO_BREAK_SPACE))
        return TILE_AIR;
    int slot = wide_slot(layout, character_key(character));
    return layout->wide_keys[slot] ? layout->wide_tiles[slot] : NOT_A_TILE;
}

int level_choose_tile(Faults *faults, int line, int column, const char *what, Text name)
{
    const char *names[TILE_COUNT];
    for (int tile = 0; tile < TILE_COUNT; tile++)
        names[tile] = tile_table[tile].name;
    return faults_choose(faults, line, column, what, name, names, TILE_COUNT);
}

// "7", "-1" or "10-19".
static bool read_range(Text word, NumberRange *range)
{
    Text first, last;
    if (!text_split(word, '-', &first, &last) || first.size == 0)
        first = last = word;
    return grid_cell_number(first, &range->first) && grid_cell_number(last, &range->last) &&
           range->first >= -1 && range->first <= range->last;
}

static bool is_number_list(Text value)
{
    NumberRange range;
    if (value.size == 0 || value.bytes[0] == ',' || value.bytes[value.size - 1] == ',')
        return false;
    for (Text word; text_take_word(&value, " \t,", &word);)
        if (!read_range(word, &range))
            return false;
    return true;
}

static void add_ranges(LevelReader *reader, Tile tile, Text value)
{
    reader->layout.has_number_commas |= text_has(value, ",");
    for (Text word; text_take_word(&value, " \t,", &word);) {
        if (reader->range_count == LEGEND_MAX_RANGES) {
            reader->has_too_many_ranges = true;
            return;
        }
        NumberRange *range = &reader->ranges[reader->range_count++];
        read_range(word, range);
        range->tile = tile;
    }
}

// False if there is no room. `*old` is the tile that this header gave it before, or NOT_A_TILE.
static bool add_wide(LevelReader *reader, Tile tile, Text character, int *old)
{
    LevelLayout *layout = &reader->layout;
    uint64_t key = character_key(character);
    int slot = wide_slot(layout, key);
    if (!layout->wide_keys[slot] && reader->wide_count++ >= LEGEND_MAX_WIDE)
        return false;
    *old = reader->given.wide[slot] ? layout->wide_tiles[slot] : NOT_A_TILE;
    reader->given.wide[slot] = true;
    layout->wide_keys[slot] = key;
    layout->wide_tiles[slot] = (uint8_t)tile;
    if (character.size < CHARACTER_MAX_BYTES && !layout->wide_spellings[tile][0])
        memcpy(layout->wide_spellings[tile], character.bytes, character.size);
    return true;
}

static int add_ascii(LevelReader *reader, Tile tile, unsigned char c)
{
    LevelLayout *layout = &reader->layout;
    int old = reader->given.ascii[c] ? layout->tile_of[c] : NOT_A_TILE;
    reader->given.ascii[c] = layout->in_legend[c] = true;
    layout->tile_of[c] = (uint8_t)tile;
    return old;
}

void level_read_legend(LevelReader *reader, Tile tile, Text value)
{
    Lines *lines = &reader->lines;
    bool is_numbers = is_number_list(value);
    if (is_numbers)
        add_ranges(reader, tile, value);
    while ((value = text_trim(value)).size > 0) {
        Text character = character_take(&value);
        unsigned char c = (unsigned char)character.bytes[0];
        int old = NOT_A_TILE;
        if (character.size == 1 && (c < ' ' || c > '~')) {
            LINES_FAULT(lines, character, "a legend's characters must be printable, and in UTF-8");
            return;
        }
        if (character.size == 1) {
            old = add_ascii(reader, tile, c);
        } else if (!add_wide(reader, tile, character, &old)) {
            LINES_FAULT(lines, character, "the limit is %d characters beyond ASCII",
                        LEGEND_MAX_WIDE);
            return;
        }
        if (old == NOT_A_TILE || old == (int)tile)
            continue;
        if (is_numbers)
            reader->clashing_digit = character.bytes[0];
        else
            LINES_FAULT(lines, character, "'%.*s' already means %s", QUOTED(character),
                        tile_table[old].name);
    }
}

void level_report_digit_clash(LevelReader *reader)
{
    if (reader->clashing_digit)
        faults_add(reader->lines.faults, reader->layout.grid_line, 1,
                   "the legend gives '%c' two meanings; its numbers are whole only in a CSV of "
                   "numbers, and this grid is of characters",
                   reader->clashing_digit);
}
