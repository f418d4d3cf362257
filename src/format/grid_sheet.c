// Rows of cells, between commas, semicolons or tabs.
#include "format/grid_form.h"

#include <ctype.h>
#include <string.h>

static const char separators[] = "\t;,";

// A cell in double quotes may hold the separator. False at the end of the row, where `rest` has no
// bytes at all.
static bool take_cell(Text *rest, char separator, Text *cell)
{
    if (!rest->bytes)
        return false;
    size_t end = 0;
    for (bool is_quoted = false; end < rest->size && (is_quoted || rest->bytes[end] != separator);
         end++)
        is_quoted ^= rest->bytes[end] == '"';
    *cell = text_trim((Text){rest->bytes, end});
    *rest = end < rest->size ? text_after(*rest, end + 1) : (Text){0};
    if (cell->size >= 2 && cell->bytes[0] == '"' && cell->bytes[cell->size - 1] == '"')
        *cell = (Text){cell->bytes + 1, cell->size - 2};
    return true;
}

static bool is_name(Text cell)
{
    for (size_t i = 0; i < cell.size; i++)
        if (!isalnum((unsigned char)cell.bytes[i]) && !is_one_of(cell.bytes[i], "-_"))
            return false;
    return true;
}

// Most cells are what a tile's might be; or, as a map editor may give, there are only names.
static bool is_row(const LevelLayout *layout, Text line, char separator, int *cell_count)
{
    int likely = 0, numbers = 0, names = 0, count = 0;
    for (Text cell; take_cell(&line, separator, &cell); count++) {
        int64_t number;
        bool is_number = grid_cell_number(cell, &number);
        numbers += is_number;
        likely += cell.size <= 1 || is_number || grid_cell_tile(layout, cell) != NOT_A_TILE;
        names += is_name(cell);
    }
    *cell_count = count;
    if (layout->tile_of[(int)separator] != NOT_A_TILE) // through a legend's list of numbers
        return count > 1 && numbers > count / 2;
    return count > 1 && (likely > count / 2 || (count > 3 && names == count));
}

static char separator_of(const LevelLayout *layout, Text line, int *cell_count)
{
    for (const char *separator = separators; *separator; separator++) {
        if (layout_is_punctuation(layout, *separator) &&
            text_has(line, (char[]){*separator, '\0'}) &&
            is_row(layout, line, *separator, cell_count))
            return *separator;
    }
    return 0;
}

char sheet_separator(const LevelLayout *layout, Text line)
{
    int cell_count;
    return separator_of(layout, line, &cell_count);
}

char sheet_separator_of_last_row(const LevelLayout *layout, Text text, int *cell_count)
{
    size_t end = text.size;
    while (end > 0 && is_one_of(text.bytes[end - 1], "\r\n \t;,"))
        end--;
    size_t start = end;
    while (start > 0 && text.bytes[start - 1] != '\n' && text.bytes[start - 1] != '\r')
        start--;
    Text rest = text_after(text, start), line;
    if (end == 0 || !text_take_line(&rest, &line))
        return 0;
    // Tabs at the end of a bare row mean nothing.
    return separator_of(layout, text_trim_end(line), cell_count)
               ? separator_of(layout, line, cell_count)
               : 0;
}

void sheet_scan(Lines lines, char separator, CellVisitor *visit, void *context)
{
    for (int y = 0; lines_next(&lines); y++) {
        GridCell cell = {.spot.y = y, .line = lines.number};
        for (Text rest = lines.line; take_cell(&rest, separator, &cell.text); cell.spot.x++) {
            cell.column = lines_column(&lines, cell.text);
            if (!visit(context, &cell))
                return;
        }
    }
}

static bool is_heading(Text cell)
{
    return cell.size > 1 && text_leading_letters(cell).size > 0 && !text_has(cell, ":") &&
           grid_tile_named(cell) == NOT_A_TILE;
}

// A map editor's own names for tiles are words too, but they repeat.
static bool is_row_of_headings(Text line, char separator)
{
    int count = 0;
    for (Text cell, last = {0}; take_cell(&line, separator, &cell); last = cell, count++)
        if (!is_heading(cell) ||
            (cell.size == last.size && !memcmp(cell.bytes, last.bytes, cell.size)))
            return false;
    return count > 1;
}

bool sheet_has_headings(Text text)
{
    Text rest = text_without_bom(text), line = {0};
    text_take_line(&rest, &line);
    for (const char *separator = separators; *separator; separator++)
        if (is_row_of_headings(line, *separator))
            return true;
    return false;
}
