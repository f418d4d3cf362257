// Names the cause when a line is not what a level has there, instead of faulting each character.
#include "format/level_reader.h"

static bool looks_pasted(const LevelReader *reader, Text line)
{
    bool is_quoted = text_starts_with(line, "\"") || text_starts_with(line, "'") ||
                     text_starts_with(line, "[\"") || text_starts_with(line, "['");
    bool has_commas = line.size > 1 && (line.bytes[1] == ',' || line.bytes[line.size - 1] == ',');
    return (is_quoted || has_commas) && !level_line_is_all_tiles(reader, line);
}

bool level_report_stray_words(LevelReader *reader)
{
    Text line = text_trim(reader->lines.line);
    if (looks_pasted(reader, line) || !level_line_is_title(reader))
        return false;
    bool could_be_row = level_line_is_all_tiles(reader, line);
    LINES_FAULT(&reader->lines, line,
                "this looks like a title; write \"title: %.*s\", or start a comment with ';'%s",
                QUOTED(line), could_be_row ? " (if it is a row, end it with \"....\")" : "");
    return true;
}

bool level_report_stray_row(LevelReader *reader, bool follows_blank_line)
{
    Text line = text_trim(reader->lines.line);
    const char *cause = NULL;
    bool could_be_row = level_line_is_all_tiles(reader, line);
    if (looks_pasted(reader, line))
        cause = "this row looks pasted from code or a spreadsheet; remove its quotes and commas";
    else if (!could_be_row && text_starts_with(line, ";"))
        cause = "comments go above the grid; move this line up";
    else if (!could_be_row && level_line_is_setting(reader, line))
        cause = "header lines go above the grid; move this line up";
    else if (level_line_is_note(reader, follows_blank_line))
        cause = "this looks like words, not a row; move it above the grid, after a ';'";
    if (cause)
        LINES_FAULT(&reader->lines, line, "%s", cause);
    return cause != NULL;
}

void level_report_character(LevelReader *reader, Text from_it, int column)
{
    unsigned char c = (unsigned char)from_it.bytes[0];
    Faults *faults = reader->lines.faults;
    int line = reader->lines.number;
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
