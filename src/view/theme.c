#include "view/theme.h"

#include <strings.h>

// clang-format off
static const Theme meadow = {
    .name = "meadow",
    .soil = {
        .top = {.fg = 155, .bg = 34, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 179, .bg = 94, .basic = BASIC_YELLOW},
        .deep = {.fg = 137, .bg = 94, .basic = BASIC_YELLOW},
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
        {.motif = MOTIF_CLOUD, .slowness = 24, .spacing = 30, .highest = 0, .lowest = 3,
         .line = 195},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 12, .spacing = 27, .base = 8, .low = 14, .high = 18,
         .fill = 26, .line = 111, .shade = 25, .cap = 69},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 21, .base = 8, .low = 8, .high = 9,
         .fill = 23, .line = 30, .motif = MOTIF_TREES, .motif_spacing = 12},
    },
    .field = {.motif = MOTIF_TUFTS, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 29},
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
        {.shape = RIDGE_PEAKS, .slowness = 12, .spacing = 19, .base = 8, .low = 11, .high = 14,
         .fill = 233, .line = 238, .shade = 232},
        {.shape = RIDGE_STALACTITES, .slowness = 6, .spacing = 11, .base = 1, .low = 3, .high = 6,
         .fill = 235, .line = 60, .shade = 234, .marks = ".'"},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 22, .base = 8, .low = 8, .high = 9,
         .fill = 234, .line = 98, .motif = MOTIF_CRYSTALS, .motif_spacing = 19},
    },
    .field = {.motif = MOTIF_RIPPLES, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 60},
};

static const Theme glacier = {
    .name = "glacier",
    .soil = {
        .top = {.fg = 110, .bg = 189, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 153, .bg = 67, .basic = BASIC_CYAN},
        .deep = {.fg = 103, .bg = 60, .basic = BASIC_CYAN},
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
        {.shape = RIDGE_PEAKS, .slowness = 12, .spacing = 24, .base = 8, .low = 13, .high = 17,
         .fill = 20, .line = 69, .shade = 19, .cap = 62},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 23, .base = 8, .low = 8, .high = 9,
         .fill = 17, .line = 32, .motif = MOTIF_PINES, .motif_spacing = 13},
    },
    .field = {.motif = MOTIF_RIPPLES, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 25},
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
    .sky = {233, 234, 23, 29, 29, 29, 29, 29},
    .bare_sky = 233,
    .scatters = {
        {.motif = MOTIF_STREAK, .slowness = 24, .spacing = 33, .highest = 3, .lowest = 6,
         .line = 66},
        {.motif = MOTIF_CHAIN, .slowness = 12, .spacing = 29, .line = 66},
    },
    .ridges = {
        {.shape = RIDGE_TOWERS, .slowness = 12, .spacing = 19, .base = 8, .low = 12, .high = 16,
         .fill = 23, .line = 36, .marks = "-"},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 25, .base = 8, .low = 8, .high = 8,
         .fill = 233, .line = 241, .motif = MOTIF_WORKS, .motif_spacing = 17},
    },
    .field = {.motif = MOTIF_PIPES, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 238},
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
        {.motif = MOTIF_CLOUD, .slowness = 24, .spacing = 34, .highest = 0, .lowest = 3,
         .line = 95},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 12, .spacing = 42, .base = 8, .low = 14, .high = 17,
         .fill = 235, .line = 166, .shade = 234, .cap = 88, .marks = "'"},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 25, .base = 8, .low = 8, .high = 10,
         .fill = 232, .line = 95, .motif = MOTIF_CRAGS, .motif_spacing = 19},
    },
    .field = {.motif = MOTIF_RIPPLES, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 88},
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
        {.shape = RIDGE_CRATERS, .slowness = 12, .spacing = 36, .base = 8, .low = 11, .high = 13,
         .fill = 235, .line = 241, .shade = 234},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 27, .base = 8, .low = 8, .high = 9,
         .fill = 233, .line = 67, .motif = MOTIF_OUTPOST, .motif_spacing = 31},
    },
    .field = {.motif = MOTIF_RIPPLES, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 238},
};

static const Theme sunset = {
    .name = "sunset",
    .soil = {
        .top = {.fg = 185, .bg = 64, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 180, .bg = 95, .basic = BASIC_YELLOW},
        .deep = {.fg = 138, .bg = 95, .basic = BASIC_YELLOW},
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
    .sky = {54, 90, 125, 161, 167, 167, 167, 167},
    .bare_sky = 53,
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 6, .highest = 0, .lowest = 2, .line = 183},
        {.motif = MOTIF_SUN, .highest = 7, .lowest = 7, .fill = 209, .line = 222},
        {.motif = MOTIF_STREAK, .slowness = 24, .spacing = 27, .highest = 2, .lowest = 5,
         .line = 211},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 12, .spacing = 38, .base = 8, .low = 11, .high = 13,
         .fill = 90, .line = 211, .shade = 54},
        {.shape = RIDGE_HILLS, .slowness = 6, .spacing = 30, .base = 8, .low = 8, .high = 8,
         .fill = 53, .line = 133, .motif = MOTIF_VILLAGE, .motif_spacing = 21},
    },
    .field = {.motif = MOTIF_TUFTS, .slowness = 1, .spacing = 9, .highest = 15, .lowest = 16,
              .line = 90},
};

static const Theme plain = {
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
                                          &volcano, &moon,   &sunset,  &plain};
    for (int i = 0; name && i < COUNT_OF(themes); i++)
        if (strcasecmp(name, themes[i]->name) == 0)
            return themes[i];
    return themes[0];
}
