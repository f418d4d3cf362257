// Names the cause when a line is not what a level has there, instead of faulting each character.
#include "format/level_reader.h"

#include "format/character.h"
#include "format/print.h"

#include <ctype.h>
#include <string.h>

bool level_is_new_cause(LevelReader *reader, Text cause)
{
    const Faults *faults = reader->lines.faults;
    if (faults->overflowed)
        return false;
    const uint64_t key = text_hash(cause);
    for (int i = 0; i < reader->cause_count; i++) {
        if (reader->causes[i].key == key) {
            reader->causes[i].repeats++;
            return false;
        }
    }
    if (faults->count < MAX_FAULTS)
        reader->causes[reader->cause_count++] = (FaultCause){.key = key, .fault = faults->count};
    return true;
}

void level_count_repeats(LevelReader *reader)
{
    for (int i = 0; i < reader->cause_count; i++) {
        const FaultCause *cause = &reader->causes[i];
        Fault *fault = &reader->lines.faults->list[cause->fault];
        if (cause->repeats > 0)
            print_more(fault->message, sizeof fault->message, " (%d more like it)", cause->repeats);
    }
}

bool level_report_other_format(LevelReader *reader, Text text, int first_line)
{
    static const char tiled[] = "this is a map of Tiled; there, use File > Export As and choose "
                                "CSV, then play that file";
    static const struct {
        const char *beginning, *mark, *message;
    } formats[] = {
        {"tildehop-replay:", "", "this is a replay, not a level; use --replay or --verify"},
        {"tildehop-pack:", "",
         "this is a pack, not a level; it is read only from a file of its own"},
        {"<", "<map version=\"", tiled},
        {"{", "\"tiledversion\"", tiled},
        {"(function(", "\"tiledversion\"", tiled},
        {"return {", "tiledversion", tiled},
        {"{", "LDtk",
         "this is a file of LDtk; there, turn on Super Simple Export in the project's settings, "
         "save, and play an IntGrid layer's CSV file"},
    };
    text = text_trim(text_without_bom(text));
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const char *mark = formats[i].mark;
        if (text_starts_with(text, formats[i].beginning) &&
            (!*mark || memmem(text.bytes, text.size, mark, strlen(mark)))) {
            faults_add(reader->lines.faults, first_line, 1, "%s", formats[i].message);
            return true;
        }
    }
    return false;
}

static bool looks_pasted(const LevelReader *reader, Text line)
{
    bool is_quoted = text_starts_with_any(text_after(line, text_starts_with(line, "[")), "\"'");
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

bool level_report_stray_row(LevelReader *reader)
{
    Text line = text_trim(reader->lines.line);
    const char *cause = NULL;
    if (looks_pasted(reader, line))
        cause = "this row has quotes or commas, unlike the first; write them all alike";
    else if (text_starts_with(line, ";") && !level_line_is_all_tiles(reader, line))
        cause = "comments go above the grid; move this line up";
    else if (level_line_is_setting(reader, line) && !level_line_is_all_tiles(reader, line))
        cause = "header lines go above the grid; move this line up";
    else if (level_line_is_note(reader))
        cause = "this looks like words, not a row; move it above the grid, after a ';'";
    if (cause && level_is_new_cause(reader, text_of(cause)))
        LINES_FAULT(&reader->lines, line, "%s", cause);
    return cause != NULL;
}

static void describe_character(Text character, char *message, size_t size)
{
    unsigned char c = (unsigned char)character.bytes[0];
    if (c == '\t')
        print_more(message, size, "a tab has no fixed width; use '.' or spaces for air");
    else if (c >= 0x80 && character.size == 1)
        print_more(message, size, "this is in an older encoding; save the file as UTF-8");
    else if (c < ' ' || c == 0x7f)
        print_more(message, size, "control character 0x%02x is not a tile; remove it", c);
    else if (c == '"' || c == ',')
        print_more(message, size, "'%c' is not a tile; remove quotes and commas", c);
    else
        print_more(message, size,
                   "unknown tile '%.*s'; use one from tildehop-level(5), or add a line such as "
                   "\"legend block: %.*s\"",
                   QUOTED(character), QUOTED(character));
}

// A cell of several characters.
static void report_name(LevelReader *reader, const GridCell *cell)
{
    if (level_line_is_setting(reader, cell->text))
        CELL_FAULT(reader, cell, "header lines go at the very top; move this line up");
    else if (cell->spot.x == 0 &&
             (text_has(cell->text, " ") || isupper((unsigned char)cell->text.bytes[0])))
        CELL_FAULT(reader, cell, "this looks like a title; write \"title: %.*s\"",
                   QUOTED(cell->text));
    else
        level_choose_tile(reader->lines.faults, cell->line, cell->column, "tile", cell->text);
}

void level_report_unknown_cell(LevelReader *reader, const GridCell *cell)
{
    Text rest = cell->text;
    character_take(&rest);
    reader->is_garbled |= rest.size > 0;
    if (!level_is_new_cause(reader, cell->text))
        return;
    char message[200] = "";
    if (rest.size > 0) {
        report_name(reader, cell);
    } else {
        describe_character(cell->text, message, sizeof message);
        CELL_FAULT(reader, cell, "%s", message);
    }
}
