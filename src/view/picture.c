#include "view/picture.h"

#include "view/backdrop.h"
#include "view/ground.h"
#include "view/hero.h"

#include <string.h>

enum { LOGO_HOP_COLUMN = 34, LARGE_LANDSCAPE_ROWS = 36 };

// '#' stands for the theme's ground, '%' for lava, and "~o" for Tilde.
typedef struct {
    const char *theme;
    const char *rows[PICTURE_HEIGHT];
} StoryPicture;

// clang-format off
static const char *const logo[LOGO_HEIGHT] = {
    "                                           ####         ",
    "######  ##  ##     #####   #####  ##  ##  ##  ##  ##### ",
    "  ##    ##  ##     ##  ##  ##     ##  ##  ##  ##  ##  ##",
    "  ##    ##  ##     ##  ##  ####   ######  ##  ##  ##### ",
    "  ##    ##  ##     ##  ##  ##     ##  ##   ####   ##    ",
    "  ##    ##  #####  #####   #####  ##  ##          ##    ",
};

static const StoryPicture drawings[PICTURE_COUNT] = {
    [PICTURE_TMP] = {.theme = "meadow", .rows = {
        "      .--.                          \\ | /",
        "   .-(    ).                       -- * --",
        "  (___.__)__)     .------.          / | \\",
        "                  | /tmp |                &&&",
        "       ~o         '--..--'              &&&&&&&",
        "   *       *         ||          *       &&|&&",
        "############################     |         |",
        "################################################",
        "################################################"}},
    [PICTURE_VAR] = {.theme = "cavern", .rows = {
        "################################################",
        "####\\ /\\##/   \\####/  \\####/   \\##/ \\####/ \\####",
        "###/ '  \\/     \\##/    \\##/     \\/   \\##/   \\###",
        "##/     .------.\\/      \\/  _________ \\/     \\##",
        "#/      | /var |           (*)__log__)        \\#",
        "#       '--..--'          (*)__log.1__)        #",
        "#    ~o    ||            (*)__log.2.gz_)       #",
        "################################################",
        "################################################"}},
    [PICTURE_USR] = {.theme = "glacier", .rows = {
        "    .               /\\        .          *",
        "        *          /  \\     /\\      .",
        "             /\\   /\\/\\/\\   /  \\          .",
        "  .         /  \\ /      \\ /\\/\\/\\   .------.",
        "           /\\/\\//  lib   \\  bin \\  | /usr |",
        "    ~o    /    /          \\      \\ '--..--'",
        "######## /    /   share    \\      \\   ||",
        "########==========================##############",
        "################################################"}},
    [PICTURE_DEV] = {.theme = "factory", .rows = {
        "        (  )   ( )          |            |",
        "       ( )    (  )         _|_          (_",
        "       ||     ||          /___\\",
        "     __||_____||_____       *      .------.",
        "    | **  **  **  ** |__           | /dev |",
        "    | null zero tty     |    ~o    '--..--'",
        "    |___________________|>>>>>>>>     ||",
        "################################################",
        "################################################"}},
    [PICTURE_HOME] = {.theme = "volcano", .rows = {
        "                   *  (   )  *            /\\",
        "                     * (  ) *            /__\\",
        " .-------.            %%%%%%             |**|",
        " | /home |           /  %%  \\          #########",
        " '--..---'          /    %%  \\        ##########",
        "    ||             /    %%    \\     ############",
        "    ||     ~o     /      %%    \\   #############",
        "###############%%%%%%%%%%%%%%%%%%###############",
        "###############%%%%%%%%%%%%%%%%%%###############"}},
    [PICTURE_ENDING] = {.theme = "sunset", .rows = {
        "    *        .         ( )       .         *",
        "         .        ______||___         .",
        "   &&&           /\\          \\",
        " &&&&&&&        /  \\    ~     \\      *",
        "  &&|&&        /____\\__________\\",
        "    |          | ** |  __  **  |",
        "    |   *      |    | |  |     |    ~o    *",
        "################################################",
        "################################################"}},
};
// clang-format on

Brush picture_brush(Canvas *canvas, const char *theme, bool large)
{
    Rect all = {0, 0, canvas->width, canvas->height};
    return (Brush){.canvas = canvas,
                   .view = viewport_at(all, large, (Spot){0, 0}),
                   .theme = theme_named(theme)};
}

void picture_draw_logo(Canvas *canvas, int x, int y)
{
    static const uint8_t shades[2][LOGO_HEIGHT + 1] = {{231, 231, 195, 159, 123, 81, 75},
                                                       {229, 228, 226, 220, 214, 208, 202}};
    Brush brush = picture_brush(canvas, NULL, false);
    for (int row = 0; row < LOGO_HEIGHT; row++) {
        for (int column = 0; column < LOGO_WIDTH; column++) {
            bool hop = column >= LOGO_HOP_COLUMN;
            Paint paint = {.fg = shades[hop][row + 1],
                           .bg = logo[row][column] == ' ' ? 0 : shades[hop][row],
                           .basic = BASIC_BRIGHT + (hop ? BASIC_YELLOW : BASIC_WHITE)};
            brush_put(&brush, x + column, y + row, logo[row][column], paint);
        }
    }
}

// By glyph, in the colours that such things have in play.
static Paint paint_of_glyph(char glyph)
{
    static const struct {
        char glyph;
        PaintName paint;
    } keys[] = {{'~', PAINT_WHITE},
                {'*', PAINT_GOLD},
                {'&', PAINT_GREEN},
                {'=', PAINT_ICE},
                {'>', PAINT_BELT}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].glyph == glyph)
            return paint_table[keys[i].paint];
    return paint_table[PAINT_GREY];
}

void picture_draw(Canvas *canvas, int x, int y, Picture picture)
{
    const StoryPicture *drawing = &drawings[picture];
    Brush brush = picture_brush(canvas, drawing->theme, false);
    brush.view.area = (Rect){x, y, PICTURE_WIDTH, PICTURE_HEIGHT};
    backdrop_draw_sky(&brush, PICTURE_HEIGHT);
    for (int row = 0; row < PICTURE_HEIGHT; row++) {
        const char *glyphs = drawing->rows[row], *above = drawing->rows[max_int(0, row - 1)];
        for (int column = 0; glyphs[column]; column++) {
            if (glyphs[column] == '#')
                ground_draw_cell(&brush, (Spot){column, row},
                                 column >= (int)strlen(above) || !strchr("#=", above[column]));
            else if (glyphs[column] == '%')
                brush_put(&brush, column, row, "^v"[column % 2], paint_table[PAINT_LAVA]);
            else
                brush_put(&brush, column, row, glyphs[column], paint_of_glyph(glyphs[column]));
        }
    }
    for (int row = 0; row < PICTURE_HEIGHT - 1; row++) {
        const char *tilde = strstr(drawing->rows[row], "~o");
        int column = tilde ? (int)(tilde - drawing->rows[row]) : 0;
        bool stands = drawing->rows[row + 1][column] == '#';
        if (tilde)
            brush_sprite(&brush, hero_sprite(stands ? POSE_IDLE : POSE_RISE), (Spot){column, row},
                         1, 1);
    }
}

void picture_draw_landscape(Canvas *canvas, Rect area, const char *theme, int scroll)
{
    Brush brush = picture_brush(canvas, theme, false);
    brush.view = (Viewport){.area = area,
                            .scale = area.height >= LARGE_LANDSCAPE_ROWS ? 2 : 1,
                            .left = scroll,
                            .top = LANDSCAPE_GROUND_ROWS - area.height};
    // With nothing to play on it, the plain can be narrow.
    backdrop_draw_window(&brush, -area.height / 5);
    for (int row = 0; row < LANDSCAPE_GROUND_ROWS; row++)
        for (int column = scroll; column < scroll + area.width; column++)
            ground_draw_cell(&brush, (Spot){column, row}, row == 0);
}

void picture_draw_hero(Canvas *canvas, int x, int y)
{
    Brush brush = picture_brush(canvas, NULL, true);
    brush_sprite(&brush, hero_sprite(POSE_IDLE), (Spot){x, y}, 0, 1);
}
