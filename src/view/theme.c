#include "view/theme.h"

#include <strings.h>

// clang-format off
static const Theme meadow = {
    .name = "meadow",
    .soil = {
        .top = {.fg = 155, .bg = 34, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 179, .bg = 94, .basic = BASIC_YELLOW},
        .deep = {.fg = 52, .bg = 94, .basic = BASIC_YELLOW},
        .outline = 119,
        .top_glyphs = "w\"Ww\"wW\"ww\"W\"",
        .fringe_glyphs = "\"Y\"\"T\"Y\"\"\"T",
        .rock_glyphs = {"#:#;#:##;#:", ";##:#;#:#;#", "#:#;##:#;#:", ":#;#:#;##:#"},
        .deep_glyphs = {": . (_) : ;.: . , : .: ; : .",
                        "; : .: ; . : ,.: ; (__). : ;",
                        ".,: ; : .(_): ; . : ; .: : .",
                        ": ; .: . ; : .: ; , : ; . :."},
        .edge_glyphs = "{}",
        .tuft_glyphs = ",.,",
    },
    .sky = {27, 27, 33, 33, 33, 33, 33, 33},
    .bare_sky = 23,
    .scatters = {
        {.motif = MOTIF_CLOUD, .slowness = 32, .spacing = 30, .highest = 0, .lowest = 3,
         .line = 195},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 16, .spacing = 27, .low = 14, .high = 18,
         .fill = 26, .line = 111, .shade = 25, .cap = 69},
    },
    .plain = {.fill = 23, .line = 30, .skyline = MOTIF_TREES, .spacing = 12,
              .litter = MOTIF_TUFTS, .litter_line = 29},
    .wall = {.pattern = MOTIF_EARTHWORK, .fill = 234, .line = 94,
             .ornament = MOTIF_MUSHROOMS, .ornament_line = 101},
};

static const Theme cavern = {
    .name = "cavern",
    .soil = {
        .top = {.fg = 122, .bg = 30, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 146, .bg = 60, .basic = BASIC_WHITE},
        .deep = {.fg = 60, .bg = 237, .basic = BASIC_WHITE},
        .outline = 80,
        .top_glyphs = "nmnnmnmmnmn",
        .fringe_glyphs = "\";\"\"!\";\"\"",
        .rock_glyphs = {"#X#x#X##x#X", "x##X#x#X#x#", "#X#x##X#x#X", "X#x#X#x##X#"},
        .deep_glyphs = {"_/ : \\__/ . \\_x_/ : \\_",
                        " \\___/ :\\___/ . \\___/:",
                        "_/. \\__x_/ : \\__/ . \\_",
                        ":\\__/ : .\\___/ :\\___/."},
        .edge_glyphs = "{}",
        .tuft_glyphs = ".,",
    },
    .sky = {16, 16, 16, 16, 16, 16, 16, 16},
    .bare_sky = 233,
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 7, .highest = 5, .lowest = 10, .line = 30},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 16, .spacing = 19, .low = 11, .high = 14,
         .fill = 233, .line = 238, .shade = 232},
        {.shape = RIDGE_STALACTITES, .slowness = 8, .spacing = 11, .low = 3, .high = 6,
         .fill = 235, .line = 60, .shade = 234, .marks = ".'"},
    },
    .plain = {.fill = 234, .line = 98, .skyline = MOTIF_CRYSTALS, .spacing = 19,
              .litter = MOTIF_RIPPLES, .litter_line = 60},
    .wall = {.pattern = MOTIF_ROCK_FACE, .fill = 233, .line = 238,
             .ornament = MOTIF_CRYSTALS, .ornament_line = 98},
};

static const Theme glacier = {
    .name = "glacier",
    .soil = {
        .top = {.fg = 110, .bg = 189, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 153, .bg = 67, .basic = BASIC_CYAN},
        .deep = {.fg = 74, .bg = 24, .basic = BASIC_CYAN},
        .outline = 195,
        .top_glyphs = "nmmnmnnmmnm",
        .fringe_glyphs = "V\"Y\"\"V\"\"Y",
        .rock_glyphs = {"#/#/##/#/#/##", "/##/#/#/##/#/", "#/#/#/##/#/##", "##/#/##/#/#/#"},
        .deep_glyphs = {": / : // . : / ; // : .",
                        ". : ; / : // : . / : //",
                        "// : . : / ; : // : . :",
                        "; : // : . : / : ; / : "},
        .edge_glyphs = "{}",
    },
    .sky = {16, 16, 17, 18, 18, 18, 18, 18},
    .bare_sky = 17,
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 5, .highest = 0, .lowest = 8, .line = 110},
        {.motif = MOTIF_AURORA, .spacing = 37, .highest = 1, .lowest = 3, .line = 42},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 16, .spacing = 38, .low = 12, .high = 15,
         .fill = 19, .line = 26},
    },
    .plain = {.fill = 17, .line = 32, .skyline = MOTIF_PINES, .spacing = 13,
              .litter = MOTIF_RIPPLES, .litter_line = 25},
    .wall = {.pattern = MOTIF_FROST, .fill = 17, .line = 25},
};

static const Theme factory = {
    .name = "factory",
    .soil = {
        .top = {.fg = 236, .bg = 143, .basic = BASIC_YELLOW + BASIC_FILLED},
        .rock = {.fg = 249, .bg = 242, .basic = BASIC_WHITE},
        .deep = {.fg = 243, .bg = 238, .basic = BASIC_WHITE},
        .outline = 186,
        .top_glyphs = "#/",
        .fringe_glyphs = "=o==",
        .rock_glyphs = {"#=#+", "#+#=", "#=#+", "#+#="},
        .deep_glyphs = {"|: . :|=====",
                        "|_:_:_|: o :",
                        "=====|: . :|",
                        ": o :|_:_:_|"},
        .edge_glyphs = "[]",
    },
    .sky = {23, 23, 23, 30, 30, 30, 30, 30},
    .bare_sky = 233,
    .scatters = {
        {.motif = MOTIF_STREAK, .slowness = 32, .spacing = 33, .highest = 3, .lowest = 6,
         .line = 66},
        {.motif = MOTIF_CHAIN, .slowness = 16, .spacing = 29, .line = 109},
    },
    .ridges = {
        {.shape = RIDGE_TOWERS, .slowness = 16, .spacing = 19, .low = 12, .high = 16,
         .fill = 24, .line = 31, .marks = "+"},
    },
    .plain = {.fill = 23, .line = 30, .skyline = MOTIF_WORKS, .spacing = 17,
              .litter = MOTIF_PIPES, .litter_line = 30},
    .wall = {.pattern = MOTIF_PANELS, .fill = 233, .line = 23},
};

static const Theme volcano = {
    .name = "volcano",
    .soil = {
        .top = {.fg = 52, .bg = 138, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 138, .bg = 240, .basic = BASIC_YELLOW},
        .deep = {.fg = 95, .bg = 237, .basic = BASIC_YELLOW},
        .outline = 181,
        .top_glyphs = "M#MM#M#MMM#",
        .fringe_glyphs = "\"Y\";\"\"Y\";",
        .rock_glyphs = {"#Y#;#Y##;#Y", ";##Y#;#Y#;#", "#Y#;##Y#;#Y", "Y#;#Y#;##Y#"},
        .deep_glyphs = {"/ ; \\_:_",
                        "\\_:_/ ; ",
                        "/ Y \\_:_",
                        "\\_:_/ . "},
        .edge_glyphs = "{}",
    },
    .sky = {232, 52, 52, 52, 52, 52, 52, 52},
    .bare_sky = 232,
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 7, .highest = 2, .lowest = 8, .line = 166},
        {.motif = MOTIF_CLOUD, .slowness = 32, .spacing = 34, .highest = 0, .lowest = 3,
         .line = 95},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 16, .spacing = 42, .low = 14, .high = 17,
         .fill = 235, .line = 166, .shade = 234, .cap = 88, .marks = "'"},
    },
    .plain = {.fill = 232, .line = 95, .skyline = MOTIF_CRAGS, .spacing = 19,
              .litter = MOTIF_RIPPLES, .litter_line = 88},
    .wall = {.pattern = MOTIF_ROCK_FACE, .fill = 233, .line = 88},
};

static const Theme moon = {
    .name = "moon",
    .soil = {
        .top = {.fg = 242, .bg = 249, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 250, .bg = 244, .basic = BASIC_WHITE},
        .deep = {.fg = 245, .bg = 240, .basic = BASIC_WHITE},
        .outline = 252,
        .top_glyphs = "nunnmnunmnn",
        .fringe_glyphs = "\":\"\";\":\"\"",
        .rock_glyphs = {"#o#:#O##:#o", ":##o#:#c#:#", "#c#:##o#:#O", "o#:#O#:##c#"},
        .deep_glyphs = {": . (__) : ; . c : .: ; : .",
                        "; : .: ; . : c.: ; (_). : ;",
                        ".c: ; : .(___) ; . : ; : : ",
                        ": ; .: . ; : .: ; c : ; . :"},
        .edge_glyphs = "{}",
    },
    .sky = {16, 16, 16, 16, 16, 16, 16, 16},
    .bare_sky = 16,
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 2, .highest = 0, .lowest = 10, .line = 246},
        {.motif = MOTIF_EARTH, .highest = 2, .lowest = 2, .fill = 25, .line = 78},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 16, .spacing = 36, .low = 11, .high = 13,
         .fill = 235, .line = 241, .shade = 234},
    },
    .plain = {.fill = 233, .line = 67, .skyline = MOTIF_OUTPOST, .spacing = 31,
              .litter = MOTIF_RIPPLES, .litter_line = 238},
    .wall = {.pattern = MOTIF_ROCK_FACE, .fill = 233, .line = 237,
             .ornament = MOTIF_CRYSTALS, .ornament_line = 60},
};

static const Theme sunset = {
    .name = "sunset",
    .soil = {
        .top = {.fg = 185, .bg = 64, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 180, .bg = 95, .basic = BASIC_YELLOW},
        .deep = {.fg = 95, .bg = 236, .basic = BASIC_YELLOW},
        .outline = 149,
        .top_glyphs = "w\"Ww\"wW\"ww\"W\"",
        .fringe_glyphs = "\"Y\"\"T\"Y\"\"\"T",
        .rock_glyphs = {"#=#=##=#=#=##", "=##=#=#=##=#=", "#=#=#=##=#=##", "##=#=##=#=#=#"},
        .deep_glyphs = {"_:_|__:",
                        "|__:_:_",
                        "_:_|_:_",
                        "|_:__:_"},
        .edge_glyphs = "{}",
        .tuft_glyphs = ",.,",
    },
    .sky = {17, 54, 90, 126, 168, 168, 167, 167},
    .bare_sky = 53,
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 6, .highest = 0, .lowest = 2, .line = 183},
        {.motif = MOTIF_SUN, .highest = 7, .lowest = 7, .fill = 209, .line = 222},
        {.motif = MOTIF_STREAK, .slowness = 32, .spacing = 27, .highest = 2, .lowest = 5,
         .line = 211},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 16, .spacing = 56, .low = 10, .high = 11,
         .fill = 132, .line = 175, .shade = 96},
    },
    .plain = {.fill = 53, .line = 133, .skyline = MOTIF_VILLAGE, .spacing = 21,
              .litter = MOTIF_TUFTS, .litter_line = 90},
    .wall = {.pattern = MOTIF_MASONRY, .fill = 233, .line = 53},
};

static const Theme bare = {
    .name = "plain",
    .soil = {
        .top = {.fg = 151, .bg = 65, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 246, .bg = 240, .basic = BASIC_WHITE},
        .deep = {.fg = 241, .bg = 237, .basic = BASIC_WHITE},
        .outline = 151,
        .top_glyphs = "#",
        .fringe_glyphs = "#",
        .rock_glyphs = {"#", "#", "#", "#"},
        .deep_glyphs = {"#", "#", "#", "#"},
        .edge_glyphs = "[]",
    },
    .sky = {16, 16, 16, 16, 16, 16, 16, 16},
    .bare_sky = 16,
};
// clang-format on

const Theme *theme_named(const char *name)
{
    static const Theme *const themes[] = {&meadow,  &cavern, &glacier, &factory,
                                          &volcano, &moon,   &sunset,  &bare};
    for (int i = 0; name && i < COUNT_OF(themes); i++)
        if (strcasecmp(name, themes[i]->name) == 0)
            return themes[i];
    return themes[0];
}
