#include "format/level_text.h"

#include "format/builtin.h"
#include "format/file.h"
#include "format/level_grid.h"

#include <string.h>

// False, with a fault, for a kind of file that is often taken for a level.
static bool check_format(Text text, int first_line, Faults *faults)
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
        {"{", "\"tilelayer\"", tiled},
        {"(function(", "\"tiledversion\"", tiled},
        {"return {", "tiledversion", tiled},
        {"{", "LDtk",
         "this is a file of LDtk; there, turn on Super Simple Export in the project's settings, "
         "save, and play an IntGrid layer's CSV file"},
    };
    text = text_trim(text_without_bom(text));
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (text_starts_with(text, formats[i].beginning) && text_contains(text, formats[i].mark))
            return faults_add(faults, first_line, 1, "%s", formats[i].message);
    return true;
}

// A page of Markdown puts a line of three backquotes before a text and after it.
static Lines lines_of(const LevelReader *reader, Text text, int first_line)
{
    Lines lines = {
        .faults = reader->faults, .rest = text_without_bom(text), .number = first_line - 1};
    if (!legend_is_punctuation(&reader->header.legend, '`') || !text_starts_with(lines.rest, "```"))
        return lines;
    lines_next(&lines);
    for (Text rest = lines.rest, line; text_take_line(&rest, &line);)
        if (text_is(text_trim(line), "```") && rest.size <= 2)
            lines.rest.size = (size_t)(line.bytes - lines.rest.bytes);
    return lines;
}

// Returns what is left of the legend below its header.
static Lines begin(LevelReader *reader, Text legend, Level *level, Faults *faults)
{
    *reader = (LevelReader){.faults = faults};
    level_header_start(&reader->header, level);
    Lines lines = lines_of(reader, faults_check_is_text(faults, legend) ? legend : (Text){0}, 1);
    level_header_read_legend(&reader->header, &lines);
    return lines;
}

// False if the text is no level at all, or has no rows that can be read.
static bool find_rows(LevelReader *reader, Text text, int first_line)
{
    return check_format(text, first_line, reader->faults) &&
           faults_check_is_text(reader->faults, text) &&
           level_header_read(&reader->header, lines_of(reader, text, first_line), &reader->grid);
}

static void read_tiles(LevelReader *reader, LevelPlace place)
{
    Level *level = reader->header.level;
    if (level_grid_read(reader) && level_check_tiles(reader, place == LEVEL_IN_REPLAY))
        return;
    free(level->tiles);
    level->tiles = NULL;
    level->width = level->height = 0;
}

static bool parse(LevelReader *reader, Text text, int first_line, LevelPlace place)
{
    const int before = reader->faults->count;
    if (find_rows(reader, text, first_line))
        read_tiles(reader, place);
    const bool is_valid = reader->faults->count == before && before < MAX_FAULTS;
    if (is_valid && place == LEVEL_IN_OWN_FILE)
        level_try_start(reader);
    ARRAY_FREE(reader->grid.rows);
    return is_valid;
}

bool level_parse(Text text, Text legend, Level *level, LevelLayout *layout, Faults *faults)
{
    LevelReader reader;
    begin(&reader, legend, level, faults);
    const bool is_valid = parse(&reader, text, 1, LEVEL_IN_OWN_FILE);
    if (layout)
        *layout = (LevelLayout){reader.header.legend, reader.grid.is_bare,
                                max_int(reader.header.grid_line, 1)};
    return is_valid;
}

bool level_parse_part(Text text, int first_line, LevelPlace place, Level *level, Faults *faults)
{
    LevelReader reader;
    begin(&reader, (Text){0}, level, faults);
    return parse(&reader, text, first_line, place);
}

// `unknowns` is a LevelReader's, or NULL.
static void write_with_unknowns(const Level *level, const char *unknowns, FILE *out)
{
    level_header_write(level, out);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (tile_table[tile].is_common_in_words &&
            memchr(level->tiles, tile, (size_t)level->width * (size_t)level->height))
            fprintf(out, "legend %s: %c\n", tile_table[tile].name, tile_table[tile].characters[0]);
    char row[LEVEL_MAX_SIDE + 1];
    for (int y = 0, cell = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++, cell++)
            row[x] = *(unknowns && unknowns[cell] ? &unknowns[cell]
                                                  : tile_table[level->tiles[cell]].characters);
        row[level->width] = '\n';
        fwrite(row, 1, (size_t)level->width + 1, out);
    }
}

void level_write(FILE *out, const void *level)
{
    write_with_unknowns(level, NULL, out);
}

static void write_converted(FILE *out, const void *context)
{
    const LevelReader *reader = context;
    write_with_unknowns(reader->header.level, reader->unknowns, out);
}

bool level_convert(Text text, Text legend, Buffer *converted)
{
    Level level;
    Faults faults = {0};
    LevelReader reader;
    begin(&reader, legend, &level, &faults);
    reader.keeps_unknowns = true;
    if (find_rows(&reader, text, 1) && faults.count == 0 && !reader.grid.is_bare)
        read_tiles(&reader, LEVEL_IN_OWN_FILE);
    Text written = {0};
    const bool is_read =
        level.tiles && reader.unknowns && file_write_to_memory(write_converted, &reader, &written);
    buffer_add(converted, written);
    file_free(&written);
    free(reader.unknowns);
    ARRAY_FREE(reader.grid.rows);
    level_free(&level);
    return is_read && !converted->failed;
}

// The legend must account for every character, or any level with no start would fit one that
// says `spawn: left`.
static bool fits_legend(Text text, Text legend)
{
    Level level;
    Faults faults = {0};
    LevelReader reader;
    begin(&reader, legend, &level, &faults);
    bool fits = find_rows(&reader, text, 1);
    for (int y = 0; fits && y < reader.grid.rows.count; y++) {
        const Text row = reader.grid.rows.items[y].text;
        for (size_t i = 0; fits && i < row.size; i++)
            fits =
                reader.header.legend.is_given[(unsigned char)row.bytes[i]] || row.bytes[i] == ' ';
    }
    if (fits)
        read_tiles(&reader, LEVEL_IN_PACK);
    ARRAY_FREE(reader.grid.rows);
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
    bool valid = level_parse(text, legend, level, NULL, faults);
    // Each legend costs another reading, and other games' levels are small.
    if (!valid && level->tiles && text.size <= 1 << 20)
        suggest_legends(text, faults);
    file_free(&text);
    return valid;
}

bool legend_check(Text legend, Faults *faults)
{
    Level level;
    LevelReader reader;
    const int faults_before = faults->count;
    const Lines below = begin(&reader, legend, &level, faults);
    if (below.rest.size > 0 && !faults->overflowed)
        faults_add(faults, below.number + 1, 1,
                   "a legend has no grid, only lines such as \"legend block: X\"");
    level_free(&level);
    return faults->count == faults_before;
}

bool legend_load(const char *name_or_path, Text *legend, Faults *faults)
{
    const BuiltinFile *builtin = builtin_find(BUILTIN_LEGEND, text_of(name_or_path));
    *legend = builtin ? (Text){text_copy(builtin->text), builtin->text.size} : (Text){0};
    if (builtin)
        return faults_check_memory(faults, legend->bytes);
    if (strpbrk(name_or_path, "/.") || file_exists(name_or_path))
        return file_read(name_or_path, LEVEL_MAX_MEBIBYTES, legend, faults) &&
               legend_check(*legend, faults);
    const char *names[16];
    int count = 0;
    for (const BuiltinFile *file = builtin_files; file->kind != BUILTIN_END; file++)
        if (file->kind == BUILTIN_LEGEND && count < COUNT_OF(names))
            names[count++] = file->name;
    faults_choose(faults, 0, 0, "legend", text_of(name_or_path), names, count);
    return false;
}
