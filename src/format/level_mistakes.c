// Names the cause when a line is not what a level has there, instead of faulting each character.
#include "format/level_reader.h"

#include <ctype.h>

static bool is_all_tiles(const LevelReader *reader, Text line)
{
    for (size_t i = 0; i < line.size; i++)
        if (reader->layout.tile_of[(unsigned char)line.bytes[i]] == NOT_A_TILE)
            return false;
    return true;
}

static bool is_letter(unsigned char c)
{
    return c >= 0x80 || isalpha(c);
}

// Mostly letters, and varied ones: a row of a grid repeats a few.
static bool looks_like_words(Text line)
{
    bool seen[256] = {0};
    int letters = 0, kinds = 0, others = 0;
    for (size_t i = 0; i < line.size; i++) {
        unsigned char c = (unsigned char)line.bytes[i];
        if (is_letter(c)) {
            letters++;
            kinds += !seen[c | 0x20];
            seen[c | 0x20] = true;
        } else {
            others += c != ' ';
        }
    }
    bool is_capitalised = line.size > 1 && isupper((unsigned char)line.bytes[0]) &&
                          line.bytes[0] != 'P' && islower((unsigned char)line.bytes[1]);
    return kinds >= (is_capitalised ? 2 : 3) && letters > others && !text_has(line, "@");
}

// Words such as "Dust bowl" are spelt wholly in tiles. They are a row only if they line up with
// the next one, and even then not if they are capitalised and spaced as a title is.
static bool lines_up_with_grid(const LevelReader *reader, Text line)
{
    Text rest = reader->rest, next;
    if (!text_take_line(&rest, &next) || level_line_is_setting(reader, next))
        return false;
    bool is_spaced_title = isupper((unsigned char)line.bytes[0]) && text_has(line, " ") &&
                           islower((unsigned char)line.bytes[1]) && !text_has(next, " ");
    return !is_spaced_title && text_trim_end(next).size == text_trim_end(reader->line).size;
}

static bool looks_pasted(const LevelReader *reader, Text line)
{
    bool is_quoted = text_starts_with(line, "\"") || text_starts_with(line, "'") ||
                     text_starts_with(line, "[\"") || text_starts_with(line, "['");
    bool has_commas = line.size > 1 && (line.bytes[1] == ',' || line.bytes[line.size - 1] == ',');
    return (is_quoted || has_commas) && !is_all_tiles(reader, line);
}

static int first_column(const LevelReader *reader)
{
    return (int)(text_trim(reader->line).bytes - reader->line.bytes) + 1;
}

bool level_spot_stray_words(LevelReader *reader)
{
    Text line = text_trim(reader->line);
    if (!looks_like_words(line) || looks_pasted(reader, line))
        return false;
    bool could_be_row = is_all_tiles(reader, line);
    if (could_be_row && (text_has(line, ".") || lines_up_with_grid(reader, line)))
        return false;
    faults_add(reader->faults, reader->number, first_column(reader),
               "this looks like a title; write \"title: %.*s\", or start a comment with ';'%s",
               QUOTED(line), could_be_row ? " (if it is a row, write its air as '.')" : "");
    return true;
}

bool level_spot_stray_row(LevelReader *reader)
{
    Text line = text_trim(reader->line);
    const char *cause = NULL;
    if (is_all_tiles(reader, line))
        return false;
    if (looks_pasted(reader, line))
        cause = "this row looks pasted from code or a spreadsheet; remove its quotes and commas";
    else if (text_starts_with(line, ";"))
        cause = "comments go above the grid; move this line up";
    else if (level_line_is_setting(reader, line))
        cause = "header lines go above the grid; move this line up";
    if (cause)
        faults_add(reader->faults, reader->number, first_column(reader), "%s", cause);
    return cause != NULL;
}

void level_report_character(LevelReader *reader, Text from_it, int column)
{
    unsigned char c = (unsigned char)from_it.bytes[0];
    Faults *faults = reader->faults;
    int line = reader->number;
    if (c == '\t')
        faults_add(faults, line, column, "a tab has no fixed width; use '.' or spaces for air");
    else if (text_starts_with(from_it, "\xc2\xa0"))
        faults_add(faults, line, column, "a no-break space is not a tile; use '.' for air");
    else if (c >= 0x80)
        faults_add(faults, line, column, "this character is not ASCII, so it is not a tile");
    else if (c < ' ' || c == 0x7f)
        faults_add(faults, line, column, "control character 0x%02x is not a tile; remove it", c);
    else if (c == '"' || c == ',')
        faults_add(faults, line, column, "'%c' is not a tile; remove quotes and commas", c);
    else
        faults_add(faults, line, column,
                   "unknown tile '%c'; use one from tildehop-level(5), or add a legend line", c);
}
