#include "view/paint.h"

// Red and orange hurt, gold is worth having, and the hero is the brightest thing in sight.
const Paint paint_table[PAINT_COUNT] = {
    [PAINT_HERO] = {.fg = 16, .bg = 231, .basic = BASIC_WHITE + BASIC_FILLED, .bold = true},
    [PAINT_HERO_PINK] = {.fg = 205, .bg = 231, .basic = BASIC_WHITE + BASIC_FILLED, .bold = true},
    [PAINT_HERO_TAIL] = {.fg = 231, .basic = BASIC_WHITE + BASIC_BRIGHT, .bold = true},
    [PAINT_GHOST] = {.fg = 153, .basic = BASIC_CYAN},
    [PAINT_ENEMY] = {.fg = 231, .bg = 196, .basic = BASIC_RED + BASIC_FILLED, .bold = true},
    [PAINT_ENEMY_LIMBS] = {.fg = 217, .basic = BASIC_RED + BASIC_BRIGHT, .bold = true},
    [PAINT_ALARM] = {.fg = 160, .bg = 226, .basic = BASIC_YELLOW + BASIC_FILLED, .bold = true},
    [PAINT_FIRE] = {.fg = 214, .basic = BASIC_RED + BASIC_BRIGHT, .bold = true},
    [PAINT_LAVA] = {.fg = 226, .bg = 202, .basic = BASIC_RED + BASIC_FILLED},
    [PAINT_SPIKES] = {.fg = 231, .bg = 160, .basic = BASIC_RED + BASIC_FILLED, .bold = true},
    [PAINT_TURRET] = {.fg = 210, .bg = 238, .basic = BASIC_RED + BASIC_BRIGHT, .bold = true},
    [PAINT_GOLD] = {.fg = 226, .basic = BASIC_YELLOW + BASIC_BRIGHT, .bold = true},
    [PAINT_COIN] = {.fg = 130, .bg = 220, .basic = BASIC_YELLOW + BASIC_BRIGHT, .bold = true},
    [PAINT_GOLD_BAR] = {.fg = 94, .bg = 227, .basic = BASIC_YELLOW + BASIC_FILLED, .bold = true},
    [PAINT_PORTAL] = {.fg = 225, .bg = 93, .basic = BASIC_MAGENTA + BASIC_FILLED, .bold = true},
    [PAINT_PORTAL_RING] = {.fg = 219, .basic = BASIC_MAGENTA + BASIC_BRIGHT, .bold = true},
    [PAINT_WHITE] = {.fg = 231, .basic = BASIC_WHITE + BASIC_BRIGHT, .bold = true},
    [PAINT_GREY] = {.fg = 251, .basic = BASIC_WHITE},
    [PAINT_GREEN] = {.fg = 119, .basic = BASIC_GREEN + BASIC_BRIGHT, .bold = true},
    [PAINT_WOOD] = {.fg = 223, .basic = BASIC_YELLOW, .bold = true},
    [PAINT_PLANK] = {.fg = 230, .bg = 137, .basic = BASIC_YELLOW + BASIC_BRIGHT},
    [PAINT_DOOR] = {.fg = 226, .bg = 130, .basic = BASIC_YELLOW + BASIC_FILLED},
    [PAINT_ICE] = {.fg = 231, .bg = 81, .basic = BASIC_CYAN + BASIC_FILLED},
    [PAINT_TAR] = {.fg = 16, .bg = 97, .basic = BASIC_MAGENTA},
    [PAINT_DEEP_TAR] = {.fg = 97, .bg = 54, .basic = BASIC_MAGENTA},
    [PAINT_SPRING] = {.fg = 231, .bg = 199, .basic = BASIC_MAGENTA + BASIC_FILLED},
    [PAINT_BELT] = {.fg = 87, .bg = 240, .basic = BASIC_CYAN + BASIC_BRIGHT},
    [PAINT_STEEL] = {.fg = 24, .bg = 152, .basic = BASIC_CYAN + BASIC_FILLED},
    [PAINT_SAND] = {.fg = 94, .bg = 180, .basic = BASIC_YELLOW + BASIC_BRIGHT},
    [PAINT_BRICK] = {.fg = 234, .bg = 138, .basic = BASIC_WHITE},
    [PAINT_CHEQUER] = {.fg = 250, .bg = 16, .basic = BASIC_WHITE},
    [PAINT_OUTSIDE] = {.fg = 236, .bg = 233, .basic = BASIC_BLUE},
};

// With no colours or no bytes to spare, only the hero and what kills her are set apart.
static bool is_hero(Paint paint)
{
    return paint.basic == paint_table[PAINT_HERO].basic;
}

static bool is_danger(Paint paint)
{
    return paint.basic % BASIC_BRIGHT == BASIC_RED;
}

static Ink lean_ink(Paint paint)
{
    if (is_hero(paint))
        return (Ink){.fg = BASIC_YELLOW + BASIC_BRIGHT, .bg = BASIC_BLACK};
    return (Ink){.fg = is_danger(paint) ? BASIC_RED + BASIC_BRIGHT : BASIC_WHITE,
                 .bg = BASIC_BLACK};
}

Ink paint_ink(Paint paint, uint8_t behind, ColourDepth depth, Detail detail)
{
    if (detail == DETAIL_LEAN)
        return lean_ink(paint);
    uint8_t attributes = paint.bold ? INK_BOLD : 0;
    if (depth == COLOURS_256)
        return (Ink){.fg = paint.fg, .bg = paint.bg ? paint.bg : behind, .attributes = attributes};

    uint8_t colour = paint.basic % BASIC_FILLED;
    bool filled = paint.basic >= BASIC_FILLED;
    if (filled && depth != COLOURS_NONE)
        return (Ink){.fg = BASIC_BLACK, .bg = colour}; // bold would turn the black to grey
    if (filled && (is_hero(paint) || is_danger(paint)))
        attributes |= INK_REVERSE;
    return (Ink){.fg = colour, .bg = BASIC_BLACK, .attributes = attributes};
}
