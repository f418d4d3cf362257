#include "view/picture.h"

#include "view/backdrop.h"
#include "view/ground.h"
#include "view/hero.h"

#include <string.h>

typedef struct {
    const char *theme;
    const char *rows[PICTURE_HEIGHT];
} Drawing;

// clang-format off
static const char *const logo[LOGO_HEIGHT] = {
    "  ##   ## ##     ##        ##                   .##.   #",
    " #####    ##  #####  ####  #####   ####  ##### #'  '##'",
    "  ##   ## ## ##  ## ##==## ##  ## ##  ## ##  ##",
    "  ##   ## ## ##  ## ##     ##  ## ##  ## ##  ##",
    "  '### ## ##  #####  ####' ##  ##  ####  #####",
    "                                         ##",
};

static const Drawing drawings[PICTURE_COUNT] = {
    [PICTURE_TMP] = {.theme = "meadow", .rows = {
        "      .--.                          \\ | /",
        "   .-(    ).                       -- O --",
        "  (___.__)__)     .------.          / | \\",
        "                  | /tmp |                 &&&",
        "        ~o        '--..--'      __       &&&&&&&",
        "   ,   '  '    ,     ||        |==|\\  *   &&|&&",
        " wWw\"wWww\"wWw\"wwWw\"wWww\"wWw\"w  |__|| \\|/    |",
        " #:#;#:##;#:#;##:#;#:#;##:#;#Ww\"wWww\"wWw\"wwWw\"w",
        " : ;.: :.; :.; ;.: :.; ;.: :#:#;#:##;#:#;##:#;#"}},
    [PICTURE_VAR] = {.theme = "cavern", .rows = {
        " #X#x#X##x#X#x##X#x#X#x##X#x#X##x#X#x#X##x#X#x#",
        " #x#\\  /\\#/  \\X#/   \\#x#X/   \\#/ \\x#/  \\#X#x#X#",
        " #X/ \\/  '    \\/     \\#x/     '   \\/    '  \\#x#",
        " #/      .------.     \\/     ___________    \\X#",
        " #       | /var |           (@)__log____)    \\#",
        " #  ~o   '--..--'    *     (@)__log.1____)    #",
        " #          ||      /|\\   (@)__log.2.gz___)   #",
        " #nmnnmnmmnmnnmnmnnmnmmnmnnmnmnnmnmmnmnnmnmnnm#",
        " #X#x#X##x#X#x##X#x#X#x##X#x#X##x#X#x#X##x#X#x#"}},
    [PICTURE_USR] = {.theme = "glacier", .rows = {
        "    .      *        /\\        .          *",
        "        .          /  \\    /\\      .",
        "   *         /\\   /\\/\\/\\  /  \\          .",
        "            /  \\ /      \\/\\/\\/\\   .------.",
        "     ~o    /\\/\\//  lib   \\ bin \\  | /usr |",
        "          /    /          \\     \\ '--..--'",
        " nmmnmn  /    /   share    \\     \\   ||",
        " #/#/##[][][][][][][][][][][][][]nmmnmnnmmnmnmm",
        " /##/#/#/##/#/#/##/#/#/##/#/##/#/#/##/#/#/##/#/"}},
    [PICTURE_DEV] = {.theme = "factory", .rows = {
        "        (  )   ( )          |            |",
        "       ( )    (  )         _|_          (_",
        "       ||     ||          /___\\",
        "     __||_____||____               .------.",
        "    | [] [] [] []   |___   ~o      | /dev |",
        "    | null zero tty     |          '--..--'",
        "    |___________________|>>>>>>>>>>   ||",
        " #/#/#/#/#/#/#/#/#/#/#/#(o)=(o)=(o)#/#/#/#/#/#/",
        " #=#+#=#+#=#+#=#+#=#+#=#+#=#+#=#+#=#+#=#+#=#+#="}},
    [PICTURE_HOME] = {.theme = "volcano", .rows = {
        "                  *  (   )  *",
        "                   * (  ) *               /\\",
        "                    .^v^v.               /__\\",
        " .-------.         /  sS  \\              |[]|",
        " | /home |        /   Ss   \\          M#MM#M#MM",
        " '--..---' ~o    /   sS     \\      M#M#Y#;#Y##;",
        "    ||          /     Ss     \\   M#;##Y#;#Y#;#Y",
        " M#MM#M#MMM#M#M^v^v^v^v^v^v^v^vM#Y#;##Y#;#Y#;##",
        " #Y#;#Y##;#Y#;#sSSssSSssSSssSSs#;#Y#;##Y#;#Y#;#"}},
    [PICTURE_ENDING] = {.theme = "sunset", .rows = {
        "    *        .         ( )       .         *",
        "         .        ______||___         .",
        "   &&&           /\\          \\",
        " &&&&&&&        /  \\    ~     \\      *",
        "  &&|&&        /____\\__________\\",
        "    |          | [] |  __  []  |",
        "    |   *      |    | |  |     |  ~o      *",
        " wWw\"wW\\|/w\"wWw|____|_|__|_____|w\"wWww\"wW\\|/w\"w",
        " #=#=##=#=#=##=##=#=#=##=#=#=#=##=#=##=#=#=##=#"}},
};
// clang-format on

// It works in the canvas's own columns and rows.
static Brush brush_on(Canvas *canvas, const char *theme, bool large)
{
    Rect all = {0, 0, canvas->width, canvas->height};
    return (Brush){.canvas = canvas,
                   .view = viewport_at(all, large, (Spot){0, 0}),
                   .theme = theme_named(theme)};
}

void picture_draw_logo(Canvas *canvas, int x, int y)
{
    static const uint8_t shades[LOGO_HEIGHT] = {230, 228, 226, 220, 214, 208};
    Brush brush = brush_on(canvas, NULL, false);
    for (int row = 0; row < LOGO_HEIGHT; row++) {
        for (int column = 0; logo[row][column]; column++) {
            char glyph = logo[row][column];
            Paint paint = {.fg = shades[row], .basic = BASIC_YELLOW + BASIC_BRIGHT, .bold = true};
            if (glyph == '#')
                paint = (Paint){.fg = 214, .bg = shades[row], .basic = paint.basic};
            if (glyph != ' ')
                brush_put(&brush, x + column, y + row, glyph, paint);
        }
    }
}

// Pictures are coloured by glyph, as the same things are in play.
static Paint paint_in_drawing(const Soil *soil, const char *row, int column, bool low)
{
    char glyph = row[column];
    if (glyph == '~' || (column > 0 && row[column - 1] == '~' && glyph == 'o'))
        return paint_table[glyph == '~' ? PAINT_HERO_LIMBS : PAINT_HERO];
    if (strchr("*O@[]", glyph))
        return paint_table[PAINT_GOLD];
    if (glyph == '&')
        return paint_table[PAINT_GREEN];
    if (low && strchr(soil->top_glyphs, glyph) && glyph != '#')
        return soil->top;
    if (glyph == '#' || low)
        return soil->rock;
    return paint_table[PAINT_GREY];
}

void picture_draw(Canvas *canvas, int x, int y, Picture picture)
{
    const Drawing *drawing = &drawings[picture];
    Brush brush = brush_on(canvas, drawing->theme, false);
    for (int row = 0; row < PICTURE_HEIGHT; row++) {
        const char *glyphs = drawing->rows[row];
        for (int column = 0; glyphs[column]; column++)
            if (glyphs[column] != ' ')
                brush_put(&brush, x + column, y + row, glyphs[column],
                          paint_in_drawing(&brush.theme->soil, glyphs, column, row > 6));
    }
}

void picture_draw_landscape(Canvas *canvas, Rect area, const char *theme, int scroll)
{
    Brush brush = brush_on(canvas, theme, false);
    brush.view = (Viewport){
        .area = area, .scale = 1, .left = scroll, .top = LANDSCAPE_GROUND_ROWS - area.height};
    backdrop_draw(&brush);
    const Soil *soil = &brush.theme->soil;
    for (int column = scroll; column < scroll + area.width; column++) {
        brush_put(&brush, column, 0, ground_texture(soil->top_glyphs, column), soil->top);
        for (int row = 1; row < LANDSCAPE_GROUND_ROWS; row++)
            brush_put(&brush, column, row, ground_texture(soil->rock_glyphs[row], column),
                      soil->rock);
    }
}

void picture_draw_hero(Canvas *canvas, int x, int y, bool large, int tick)
{
    Brush brush = brush_on(canvas, NULL, large);
    const Sprite *sprite = hero_sprite(tick == 0 ? POSE_IDLE : POSE_RUN);
    brush_sprite(&brush, sprite, (Spot){x, y}, tick / sprite->frame_ticks, 1);
}
