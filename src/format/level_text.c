// Puts the level parser together, and finds legends.
#include "format/builtin.h"
#include "format/file.h"
#include "format/level_reader.h"
#include "format/print.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static LevelReader reader_for(Level *level, Faults *faults)
{
    *level = (Level){.gravity = 1};
    LevelReader reader = {.level = level, .lines.faults = faults, .layout.grid_line = 1};
    memset(reader.layout.tile_of, NOT_A_TILE, sizeof reader.layout.tile_of);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        for (const char *c = tile_table[tile].characters; *c; c++)
            reader.layout.tile_of[tolower(*c)] = reader.layout.tile_of[toupper(*c)] = (uint8_t)tile;
    return reader;
}

// A page of Markdown puts a line of three backquotes before a text and after it.
static void drop_fence(LevelReader *reader)
{
    Lines inside = reader->lines;
    if (!layout_is_punctuation(&reader->layout, '`') || !text_starts_with(inside.rest, "```"))
        return;
    lines_next(&inside);
    for (Text rest = inside.rest, line; text_take_line(&rest, &line);)
        if (text_is(text_trim(line), "```") && rest.size <= 2)
            inside.rest.size = (size_t)(line.bytes - inside.rest.bytes);
    reader->lines = inside;
}

static bool read_header(LevelReader *reader, Text text, int first_line)
{
    if (!faults_check_is_text(reader->lines.faults, text))
        return false;
    reader->lines.rest = text_without_bom(text);
    reader->lines.number = first_line - 1;
    drop_fence(reader);
    level_read_header(reader);
    return !reader->lines.faults->overflowed;
}

static bool read_legend(LevelReader *reader, Text legend)
{
    reader->is_legend = true;
    bool is_read = read_header(reader, legend, 1);
    reader->is_legend = false;
    return is_read;
}

static bool read_level(LevelReader *reader, Text text, int first_line)
{
    int faults_before = reader->lines.faults->count;
    if (!level_report_other_format(reader, text, first_line) &&
        read_header(reader, text, first_line))
        level_read_grid(reader);
    return reader->lines.faults->count == faults_before && faults_before < MAX_FAULTS;
}

bool level_parse(Text text, Text legend, Level *level, LevelLayout *layout, Faults *faults)
{
    LevelReader reader = reader_for(level, faults);
    read_legend(&reader, legend);
    bool sound = read_level(&reader, text, 1);
    if (sound)
        level_check_start(&reader);
    if (layout)
        *layout = reader.layout;
    return sound;
}

static void write_with_unknowns(const Level *level, const char *unknowns, Buffer *converted)
{
    Text text;
    converted->failed = !file_write_to_memory(level_writer, level, &text);
    buffer_add(converted, text);
    file_free(&text);
    if (converted->failed)
        return;
    const int grid_size = (level->width + 1) * level->height;
    char *grid = converted->bytes + converted->size - grid_size;
    for (int cell = 0; cell < level->width * level->height; cell++)
        if (unknowns[cell])
            grid[cell + cell / level->width] = unknowns[cell];
}

bool level_convert(Text text, Text legend, Buffer *converted)
{
    Level level;
    Faults faults = {0};
    LevelReader reader = reader_for(&level, &faults);
    reader.keeps_unknowns = true;
    if (read_legend(&reader, legend) && !level_report_other_format(&reader, text, 1) &&
        read_header(&reader, text, 1) && faults.count == 0 && reader.layout.form != GRID_BARE)
        level_read_grid(&reader);
    bool is_read = level.tiles && reader.unknowns;
    if (is_read)
        write_with_unknowns(&level, reader.unknowns, converted);
    free(reader.unknowns);
    level_free(&level);
    return is_read && !converted->failed;
}

bool level_parse_from(Text text, int first_line, Level *level, Faults *faults)
{
    LevelReader reader = reader_for(level, faults);
    return read_level(&reader, text, first_line);
}

// The legend must account for every character, or any level with no start would fit one that
// says `spawn: left`.
static bool fits_legend(Text text, Text legend)
{
    Level level;
    Faults faults = {0};
    LevelReader reader = reader_for(&level, &faults);
    bool fits = read_legend(&reader, legend) && read_header(&reader, text, 1);
    for (size_t i = 0; fits && i < reader.lines.rest.size; i++) {
        unsigned char c = (unsigned char)reader.lines.rest.bytes[i];
        fits = reader.layout.in_legend[c] || isspace(c);
    }
    if (fits)
        level_read_grid(&reader);
    level_free(&level);
    return fits && faults.count == 0;
}

static void suggest_legends(Text text, Faults *faults)
{
    Fault *advice = &faults->advice;
    for (const BuiltinFile *file = builtin_files; file->kind != BUILTIN_END; file++) {
        if (file->kind != BUILTIN_LEGEND || !fits_legend(text, file->text))
            continue;
        print_more(advice->message, sizeof advice->message, "%s --legend %s",
                   advice->message[0] ? " or" : "this looks like another game's level; try",
                   file->name);
        advice->line = advice->column = 1;
    }
}

bool level_load(const char *path, Text legend, Level *level, Faults *faults)
{
    Text text;
    *level = (Level){0};
    if (!file_read(path, LEVEL_MAX_MEBIBYTES, &text, faults))
        return false;
    bool sound = level_parse(text, legend, level, NULL, faults);
    if (!sound && level->tiles)
        suggest_legends(text, faults);
    file_free(&text);
    return sound;
}

bool legend_check(Text legend, Faults *faults)
{
    Level level;
    LevelReader reader = reader_for(&level, faults);
    int faults_before = faults->count;
    if (read_legend(&reader, legend) && reader.lines.rest.size > 0)
        faults_add(faults, reader.layout.grid_line, 1,
                   "a legend has no grid, only lines such as \"legend block: X\"");
    level_free(&level);
    return faults->count == faults_before;
}

bool legend_load(const char *name_or_path, Text *legend, Faults *faults)
{
    enum { MAX_LEGENDS = 16 };
    const char *names[MAX_LEGENDS];
    int count = 0;
    *legend = (Text){0};
    for (const BuiltinFile *file = builtin_files; file->kind != BUILTIN_END; file++) {
        if (file->kind != BUILTIN_LEGEND || count == MAX_LEGENDS)
            continue;
        names[count++] = file->name;
        if (!text_is(text_of(name_or_path), file->name))
            continue;
        char *copy = text_copy(file->text);
        if (copy)
            *legend = text_of(copy);
        else
            faults_add(faults, 0, 0, "out of memory");
        return copy != NULL;
    }
    if (!strpbrk(name_or_path, "/.") && access(name_or_path, F_OK) != 0) {
        faults_choose(faults, 0, 0, "legend", text_of(name_or_path), names, count);
        return false;
    }
    return file_read(name_or_path, LEVEL_MAX_MEBIBYTES, legend, faults) &&
           legend_check(*legend, faults);
}
