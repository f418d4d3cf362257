// The `key: value` lines above a grid.
#include "format/level_reader.h"

#include "core/boss.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MIN_GRAVITY 0.1
#define MAX_GRAVITY 4.0
#define MAX_PAR_SECONDS 21600.0

const char *const level_theme_names[LEVEL_THEME_COUNT] = {"meadow",  "cavern", "glacier", "factory",
                                                          "volcano", "moon",   "sunset",  "dawn",
                                                          "forest",  "night",  "shore",   "plain"};
const char *const level_goal_names[LEVEL_GOAL_COUNT] = {
    [GOAL_PORTAL] = "portal", [GOAL_RIGHT] = "right", [GOAL_COINS] = "coins", [GOAL_TOP] = "top"};
const char *const level_spawn_names[LEVEL_SPAWN_COUNT] = {
    [SPAWN_MARKED] = "marked", [SPAWN_LEFT] = "left", [SPAWN_BOTTOM] = "bottom"};
const char *const level_ceiling_names[LEVEL_CEILING_COUNT] = {"open", "closed"};

typedef enum {
    TITLE,
    AUTHOR,
    STORY,
    THEME,
    PAR,
    GRAVITY,
    GOAL,
    SPAWN,
    CEILING,
    BOSS,
    VIA,
    LEGEND,
    SIGN
} HeaderKey;
enum { KEY_COUNT = SIGN + 1 };

static const char *const key_names[KEY_COUNT] = {"title",   "author", "story", "theme",   "par",
                                                 "gravity", "goal",   "spawn", "ceiling", "boss",
                                                 "via",     "legend", "sign"};

// One text's header.
typedef struct {
    LevelReader *reader;
    Lines *lines;           // the reader's
    Text key, which, value; // `which` is the N of `sign N` or the NAME of `legend NAME`
    int set_on_line[KEY_COUNT + SIGN_COUNT];
} Header;

static void store_text(Header *header, char **field, Text text)
{
    free(*field);
    *field = text.size ? malloc(text.size + 1) : NULL;
    if (*field)
        text_copy_without_controls(*field, text);
    else if (text.size)
        LINES_FAULT(header->lines, header->key, "out of memory");
}

static void read_title(Header *header)
{
    store_text(header, &header->reader->level->title, header->value);
}

static void read_author(Header *header)
{
    store_text(header, &header->reader->level->author, header->value);
}

static void read_story(Header *header)
{
    LevelReader *reader = header->reader;
    int at = reader->story_size, size = at + (int)header->value.size + 1;
    char *story = array_reserve(reader->level->story, &reader->story_capacity, size, 1);
    if (!story) {
        LINES_FAULT(header->lines, header->key, "out of memory");
        return;
    }
    if (at > 0)
        story[at - 1] = '\n';
    text_copy_without_controls(story + at, header->value);
    reader->level->story = story;
    reader->story_size = size;
}

static void read_theme(Header *header)
{
    int theme =
        lines_choose(header->lines, "theme", header->value, level_theme_names, LEVEL_THEME_COUNT);
    if (theme >= 0)
        store_text(header, &header->reader->level->theme, text_of(level_theme_names[theme]));
}

// "45", "12,5" or "1:30".
static bool read_seconds(Text text, double *seconds)
{
    Text before, after;
    int minutes;
    if (text_split(text, ':', &before, &after)) {
        bool has_two_digits = after.size >= 2 && text_to_int((Text){after.bytes, 2}, &minutes);
        if (!has_two_digits || !text_to_int(before, &minutes) || !text_to_decimal(after, seconds) ||
            *seconds >= 60)
            return false;
        *seconds += 60.0 * minutes;
        return true;
    }
    bool may_be_thousands = text_split(text, ',', &before, &after) && after.size == 3;
    return !may_be_thousands && text_to_decimal(text, seconds);
}

static void read_par(Header *header)
{
    double seconds;
    if (read_seconds(header->value, &seconds) && seconds > 0 && seconds <= MAX_PAR_SECONDS)
        header->reader->level->par_seconds = (float)seconds;
    else
        LINES_FAULT(header->lines, header->value,
                    "par is a number of seconds up to %g, such as 45 or 1:30, not \"%.*s\"",
                    MAX_PAR_SECONDS, QUOTED(header->value));
}

static void read_gravity(Header *header)
{
    double gravity;
    // Rounded to what level_write gives back exactly.
    if (text_to_decimal(header->value, &gravity) && gravity >= MIN_GRAVITY &&
        gravity <= MAX_GRAVITY)
        header->reader->level->gravity = (float)(floor_int(gravity * 1e6 + 0.5) / 1e6);
    else
        LINES_FAULT(header->lines, header->value, "gravity is a number from %g to %g, not \"%.*s\"",
                    MIN_GRAVITY, MAX_GRAVITY, QUOTED(header->value));
}

static void read_goal(Header *header)
{
    int goal =
        lines_choose(header->lines, "goal", header->value, level_goal_names, LEVEL_GOAL_COUNT);
    if (goal >= 0)
        header->reader->level->goal = (Goal)goal;
}

static void read_spawn(Header *header)
{
    int spawn =
        lines_choose(header->lines, "spawn", header->value, level_spawn_names, LEVEL_SPAWN_COUNT);
    // After a slip there is no need to say that the start is missing too.
    header->reader->level->spawn = spawn >= 0 ? (Spawn)spawn : SPAWN_LEFT;
}

static void read_ceiling(Header *header)
{
    header->reader->level->closed_ceiling =
        lines_choose(header->lines, "ceiling", header->value, level_ceiling_names,
                     LEVEL_CEILING_COUNT) > 0;
}

static void read_boss(Header *header)
{
    LevelReader *reader = header->reader;
    int boss = lines_choose(header->lines, "boss", header->value, boss_names, BOSS_KIND_COUNT);
    reader->boss_line = boss >= 0 && !reader->is_legend ? reader->lines.number : 0;
    reader->level->boss = (BossKind)max_int(boss, 0);
}

static void read_via(Header *header)
{
    LevelReader *reader = header->reader;
    Level *level = reader->level;
    for (Text rest = header->value, column, row;
         text_take_word(&rest, LEVEL_VIA_SEPARATORS, &column);) {
        Spot spot;
        if (!text_to_int(column, &spot.x) || !text_take_word(&rest, LEVEL_VIA_SEPARATORS, &row) ||
            !text_to_int(row, &spot.y)) {
            LINES_FAULT(header->lines, column,
                        "via is pairs of column,row, such as \"via: 12,3 40,8\"");
            return;
        }
        if (level->via_count == LEVEL_MAX_VIA) {
            LINES_FAULT(header->lines, column, "via is over the limit of %d points", LEVEL_MAX_VIA);
            return;
        }
        // These only guide a search, so a count from 0 is near enough.
        spot = (Spot){max_int(spot.x - 1, 0), max_int(spot.y - 1, 0)};
        if (!ARRAY_ADD(level->via, level->via_count, reader->via_capacity, spot)) {
            LINES_FAULT(header->lines, column, "out of memory");
            return;
        }
        reader->via_lines[level->via_count - 1] = reader->lines.number;
    }
}

static void read_legend(Header *header)
{
    if (!header->which.size) {
        LINES_FAULT(
            header->lines, header->key,
            "name a tile, as in \"legend block: X\"; a whole legend is chosen with --legend");
        return;
    }
    const Lines *lines = header->lines;
    int tile = level_choose_tile(lines->faults, lines->number, lines_column(lines, header->which),
                                 "tile name", header->which);
    const uint8_t *separator_tile =
        &header->reader->layout.tile_of[(int)header->reader->last_separator];
    bool was_free = *separator_tile == NOT_A_TILE;
    if (tile >= 0)
        level_read_legend(header->reader, (Tile)tile, header->value);
    if (was_free && *separator_tile != NOT_A_TILE)
        level_look_at_last_row(header->reader);
}

// 0 if it has no sound number.
static int sign_number(const Header *header)
{
    int number;
    return text_to_int(header->which, &number) && number <= SIGN_COUNT ? number : 0;
}

static void read_sign(Header *header)
{
    int number = sign_number(header);
    if (number > 0)
        store_text(header, &header->reader->level->signs[number - 1], header->value);
    else
        LINES_FAULT(header->lines, header->key,
                    "a sign needs a number from 1 to 9, as in \"sign 1: Hello\"");
}

static const struct {
    void (*read)(Header *header);
    bool repeats, takes_which;
    bool takes_semicolons; // else one after a space begins a comment
} keys[KEY_COUNT] = {
    [TITLE] = {.read = read_title, .takes_semicolons = true},
    [AUTHOR] = {.read = read_author, .takes_semicolons = true},
    [STORY] = {.read = read_story, .repeats = true, .takes_semicolons = true},
    [THEME] = {.read = read_theme},
    [PAR] = {.read = read_par},
    [GRAVITY] = {.read = read_gravity},
    [GOAL] = {.read = read_goal},
    [SPAWN] = {.read = read_spawn},
    [BOSS] = {.read = read_boss},
    [CEILING] = {.read = read_ceiling},
    [VIA] = {.read = read_via, .repeats = true, .takes_semicolons = true},
    [LEGEND] = {.read = read_legend, .repeats = true, .takes_which = true},
    [SIGN] = {.read = read_sign, .takes_which = true, .takes_semicolons = true},
};

static int key_at_start_of(Text line)
{
    return text_index_in(text_leading_letters(text_trim(line)), key_names, KEY_COUNT);
}

bool level_line_is_setting(const LevelReader *reader, Text line)
{
    Text key, value;
    if (!text_split(line, ':', &key, &value) || text_leading_letters(key).size == 0)
        return false;
    return key_at_start_of(key) >= 0 ||
           (reader->layout.tile_of[':'] == NOT_A_TILE && !text_has(key, ".#@"));
}

static Text without_comment(Text value)
{
    for (size_t i = 1; i + 1 < value.size; i++)
        if (value.bytes[i] == ';' && isblank((unsigned char)value.bytes[i - 1]))
            return text_trim_end((Text){value.bytes, i});
    return value;
}

// In Latin-1 and its kin, an accented letter is one byte that in UTF-8 only begins a character.
static void check_encoding(Header *header)
{
    for (Text rest = header->value; rest.size; rest = text_after(rest, 1)) {
        bool goes_on = rest.size > 1 && (rest.bytes[1] & 0xc0) == 0x80;
        if ((rest.bytes[0] & 0xc0) == 0xc0 && !goes_on) {
            LINES_FAULT(header->lines, rest,
                        "this text is in an older encoding; save the file as UTF-8");
            return;
        }
    }
}

static void read_setting(Header *header)
{
    LevelReader *reader = header->reader;
    text_split(reader->lines.line, ':', &header->key, &header->value);
    Text name = text_leading_letters(header->key);
    header->which = text_trim(text_after(header->key, name.size));
    int key = key_at_start_of(name);
    if (key < 0 || (header->which.size && !keys[key].takes_which)) {
        bool near_a_key = text_resembles(name, "sign") || text_resembles(name, "legend");
        lines_choose(header->lines, "key", near_a_key ? name : header->key, key_names, KEY_COUNT);
        return;
    }
    if (!keys[key].takes_semicolons)
        header->value = without_comment(header->value);
    if (key != LEGEND)
        check_encoding(header);
    int *set_on_line = &header->set_on_line[key == SIGN ? SIGN + sign_number(header) : key];
    if (*set_on_line && !keys[key].repeats)
        LINES_FAULT(header->lines, header->key, "\"%.*s\" is already set on line %d; keep one",
                    QUOTED(header->key), *set_on_line);
    else
        keys[key].read(header);
    *set_on_line = reader->lines.number;
}

// Returns false if the line begins the grid.
static bool read_line(Header *header)
{
    LevelReader *reader = header->reader;
    reader->lines.line = level_line_without_padding(reader, reader->lines.line);
    // Excel names its separator so.
    if (reader->last_separator && text_starts_with(reader->lines.line, "sep="))
        return true;
    bool has_key = text_has(reader->lines.line, ":") && key_at_start_of(reader->lines.line) >= 0;
    if (!has_key && level_finds_form(reader))
        return false;
    Text line = text_trim(reader->lines.line);
    if (line.size == 0 || line.bytes[0] == ';')
        return true;
    if (has_key || level_line_is_setting(reader, line)) {
        read_setting(header);
        return true;
    }
    Text word = text_leading_letters(line);
    int key = key_at_start_of(line);
    // "boss" is also a block, a coin and two trampolines.
    if (key < 0 || (key == BOSS && level_line_is_all_tiles(reader, line)) ||
        !text_starts_with_any(text_after(line, word.size), " \t="))
        return level_report_stray_words(reader);
    LINES_FAULT(header->lines, line, "\"%.*s\" needs a colon: header lines are \"key: value\"",
                QUOTED(word));
    return true;
}

void level_read_header(LevelReader *reader)
{
    Header header = {.reader = reader, .lines = &reader->lines};
    memset(&reader->given, 0, sizeof reader->given);
    if (!reader->is_legend)
        level_look_at_last_row(reader);
    Lines before = reader->lines;
    while (lines_next(&reader->lines) && !reader->lines.faults->overflowed && read_line(&header))
        before = reader->lines;
    reader->lines = before;
    reader->layout.grid_line = before.number + 1;
}
