// Finds where a grid of code or cells begins, under a header.
#include "format/level_reader.h"

void level_look_at_last_row(LevelReader *reader)
{
    reader->last_separator =
        sheet_separator_of_last_row(&reader->layout, reader->lines.rest, &reader->last_cell_count);
}

// A spreadsheet pads a header line with empty cells, and quotes it if it holds a separator.
Text level_line_without_padding(const LevelReader *reader, Text line)
{
    Text cell = line;
    while (cell.size > 0 && cell.bytes[cell.size - 1] == reader->last_separator)
        cell.size--;
    if (!reader->last_separator || line.size - cell.size + 1 != (size_t)reader->last_cell_count)
        return line;
    if (cell.size > 2 && cell.bytes[0] == '"' && cell.bytes[cell.size - 1] == '"')
        cell = (Text){cell.bytes + 1, cell.size - 2};
    bool is_header = text_has(cell, ":") || text_starts_with(cell, "; ");
    return is_header ? cell : line;
}

bool level_finds_form(LevelReader *reader)
{
    Text line = reader->lines.line, trimmed = text_trim(line);
    if (reader->is_legend)
        return false;
    bool is_skipped = trimmed.size == 0 || trimmed.bytes[0] == ';';
    char separator = sheet_separator(&reader->layout, line);
    if (!separator && !is_skipped && !text_has(line, ":") &&
        text_has(trimmed, (char[]){reader->last_separator, '\0'}))
        separator = reader->last_separator;
    // A line that could be blank, a comment or a bare row needs the last row to agree.
    bool is_sheet = separator == reader->last_separator
                        ? separator && (!is_skipped || separator != ',')
                        : separator && separator != '\t' && !is_skipped && !reader->last_separator;
    if (!is_skipped && code_begins(&reader->layout, line, reader->lines.rest))
        reader->layout.form = GRID_CODE;
    else if (is_sheet)
        reader->layout.form = GRID_SHEET;
    reader->separator = separator;
    return reader->layout.form != GRID_BARE;
}
