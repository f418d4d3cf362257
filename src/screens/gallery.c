#include "screens/gallery.h"

#include "screens/preferences.h"
#include "view/picture.h"
#include "view/ui.h"

enum {
    ENTRY_COLUMNS = 37,
    ENTRY_ROWS = 4,
    PICTURE_COLUMNS = 10,
    MOST_ENTRIES = 10, // in a section, which is a page at 80x24
};

typedef struct {
    Tile tile; // air for a picture of Tilde
    const char *name, *text;
    const Action *action; // whose key is shown beside the name; NULL for none
    HeroPose pose;
} Entry;

typedef struct {
    const char *title;
    Entry entries[MOST_ENTRIES];
} Section;

#define KEY(name)                                                                                  \
    .action = &(const Action)                                                                      \
    {                                                                                              \
        name                                                                                       \
    }

// clang-format off
static const Section sections[] = {
    {"What to look for", {
        {TILE_PORTAL, .name = "Portal", .text = "The way out. A boss keeps it shut."},
        {TILE_COIN, .name = "Coin", .text = "10 points. Coins mark the way."},
        {TILE_BIG_COIN, .name = "Big coin", .text = "50 points. They open a world's B-side."},
        {TILE_KEY, .name = "Key", .text = "Opens one door."},
        {TILE_DOOR, .name = "Door", .text = "Walk into it with a key."},
        {TILE_CHECKPOINT, .name = "Flag", .text = "You come back to the last one you passed."},
        {TILE_SIGN, .name = "Sign", .text = "Go near to read it."},
        {TILE_BOMB, .name = "Bomb",
         .text = "Pick it up, light it, and get clear.", KEY(ACTION_BOMB)},
        {TILE_CRACKED, .name = "Cracked wall", .text = "A bomb breaks it."},
    }},
    {"What Tilde can do", {
        {.pose = POSE_RUN_ON, .name = "Running on",
         .text = "She needs no key held. Brake to stop her.", KEY(ACTION_DOWN)},
        {.pose = POSE_LEAN, .name = "Leaning",
         .text = "Her run is stopped, but a jump still goes that way."},
        {TILE_DASH, .name = "Dash",
         .text = "Ready when she has blue ears and a long tail.", KEY(ACTION_DASH)},
        {TILE_CLAWS, .name = "Claws", .text = "Jump at a wall, then jump again."},
        {TILE_SHIELD, .name = "Shield", .text = "Takes one hit for you."},
        {TILE_LADDER, .name = "Ladder",
         .text = "One press climbs it to the top.", KEY(ACTION_CLIMB)},
        {TILE_WATER, .name = "Water", .text = "Each jump is a stroke."},
        {TILE_PIPE_M, .name = "Pipe", .text = "Go in, and come out of the one like it."},
        {TILE_SWITCH, .name = "Switch", .text = "Touch it to swap the blue blocks."},
        {TILE_BLOCK_ON, .name = "Blue blocks", .text = "Solid when filled, air when dotted."},
    }},
    {"What hurts: all that is red", {
        {TILE_WALKER, .name = "Bug", .text = "A round back: land on it."},
        {TILE_BAT, .name = "Bat", .text = "It swoops. Land on it."},
        {TILE_FLYER, .name = "Flyer", .text = "Spines: never land on it. Outrun it, or bomb it."},
        {TILE_GUNNER, .name = "Gunner", .text = "Flashes, then fires. Safe to stand on."},
        {TILE_BOSS, .name = "Boss", .text = "Marks show where it will strike next."},
        {TILE_SPIKES, .name = "Spikes", .text = "Jump over them."},
        {TILE_LAVA, .name = "Lava", .text = "Not for swimming."},
        {TILE_EMBER_ACROSS, .name = "Fireball", .text = "Drifts to and fro."},
        {TILE_EMBER_UP, .name = "Flame", .text = "Rises and sinks."},
        {TILE_DRIP, .name = "Drip", .text = "Falls again and again."},
    }},
    {"Underfoot", {
        {TILE_JUMP_THROUGH, .name = "Plank",
         .text = "Jump up through it, or drop down.", KEY(ACTION_DOWN)},
        {TILE_TRAMPOLINE, .name = "Spring", .text = "Throws you higher than you can jump."},
        {TILE_CONVEYOR_RIGHT, .name = "Belt", .text = "Carries you the way it points."},
        {TILE_LIFT_ACROSS, .name = "Lift", .text = "A ride across, or up and down."},
        {TILE_ICE, .name = "Ice", .text = "You keep sliding."},
        {TILE_TAR, .name = "Tar", .text = "Slows you down."},
        {TILE_CRUMBLING, .name = "Loose block", .text = "Gives way under you, and grows back."},
    }},
};
// clang-format on

static int entry_count(const Section *section)
{
    int count = 0;
    while (count < MOST_ENTRIES && section->entries[count].name)
        count++;
    return count;
}

static int rows_in(Rect area)
{
    return max_int(area.height / ENTRY_ROWS, 1);
}

static int entries_per_page(Rect area)
{
    return rows_in(area) * max_int(area.width / ENTRY_COLUMNS, 1);
}

static int pages_of(const Section *section, Rect area)
{
    return (entry_count(section) + entries_per_page(area) - 1) / entries_per_page(area);
}

int gallery_page_count(Rect area)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(sections); i++)
        count += pages_of(&sections[i], area);
    return count;
}

// Leaves `page` counted from the start of the section.
static const Section *section_of(Rect area, int *page)
{
    const Section *section = sections;
    while (*page >= pages_of(section, area))
        *page -= pages_of(section++, area);
    return section;
}

const char *gallery_page_title(Rect area, int page)
{
    return section_of(area, &page)->title;
}

static void draw_entry(const App *app, Canvas *canvas, Rect area, const Entry *entry)
{
    Brush brush = picture_brush(canvas, NULL, false);
    if (entry->tile == TILE_AIR)
        brush_sprite(&brush, hero_sprite(entry->pose),
                     (Spot){area.x + PICTURE_COLUMNS / 2 - 1, area.y + ENTRY_ROWS - 2}, 0, 1);
    else
        scene_draw_specimen(canvas, (Rect){area.x, area.y, PICTURE_COLUMNS, area.height},
                            entry->tile);

    Rect words = {area.x + PICTURE_COLUMNS, area.y + 2, area.width - PICTURE_COLUMNS - 1,
                  area.height - 2};
    int end = canvas_text(canvas, words.x, words.y - 1, words.width, UI_TITLE, entry->name) + 2;
    if (entry->action)
        canvas_text(canvas, end, words.y - 1, words.x + words.width - end, UI_KEY,
                    preferences_key(app, *entry->action).text);
    ui_wrap(canvas, words, UI_TEXT, entry->text);
}

void gallery_draw(const App *app, Canvas *canvas, Rect area, int page)
{
    const Section *section = section_of(area, &page);
    int first = page * entries_per_page(area), rows = rows_in(area);
    for (int i = 0; i < entries_per_page(area) && first + i < entry_count(section); i++)
        draw_entry(app, canvas,
                   (Rect){area.x + i / rows * ENTRY_COLUMNS, area.y + i % rows * ENTRY_ROWS,
                          min_int(area.width, ENTRY_COLUMNS), min_int(area.height, ENTRY_ROWS)},
                   &section->entries[first + i]);
}
