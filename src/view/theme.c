#include "view/theme.h"

#include <strings.h>

// clang-format off
static const Theme meadow = {
    .name = "meadow",
    .soil = {
        .top = {.fg = 155, .bg = 34, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 173, .bg = 94, .basic = BASIC_YELLOW},
        .deep = {.fg = 130, .bg = 94, .basic = BASIC_YELLOW},
        .top_glyphs = "w\"Ww\"wW\"ww\"W\"",
        .fringe_glyphs = "\"Y\"\"T\"Y\"\"\"T",
        .rock_glyphs = {"#:#;#:##;#:", ";##:#;#:#;#", "#:#;##:#;#:", ":#;#:#;##:#"},
        .deep_glyphs = {": ;.: :.; :.;", " ;.: ;.: :.; ", ";.: :.; ;.: :", ".: ; ;.: :.; "},
        .edge_glyphs = "{}",
        .tuft_glyphs = ",.,",
    },
    .sky = {26, 26, 26, 32, 32, 32, 38, 38},
    .scatters = {
        {.motif = MOTIF_CLOUD, .slowness = 16, .spacing = 30, .highest = 0, .lowest = 5,
         .fill = 0, .line = 153},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 8, .spacing = 30, .base = 3, .low = 9, .high = 14,
         .fill = 25, .line = 75, .cap = 68},
        {.shape = RIDGE_HILLS, .slowness = 4, .spacing = 34, .base = 3, .low = 5, .high = 8,
         .fill = 23, .line = 36, .marks = ",'"},
    },
};

static const Theme cavern = {
    .name = "cavern",
    .soil = {
        .top = {.fg = 122, .bg = 30, .basic = BASIC_CYAN + BASIC_FILLED},
        .rock = {.fg = 104, .bg = 60, .basic = BASIC_CYAN},
        .deep = {.fg = 61, .bg = 60, .basic = BASIC_CYAN},
        .top_glyphs = "nmnnmnmmnmn",
        .fringe_glyphs = "\";\"\"!\";\"\"",
        .rock_glyphs = {"#X#x#X##x#X", "x##X#x#X#x#", "#X#x##X#x#X", "X#x#X#x##X#"},
        .deep_glyphs = {"x :.x ;.x x.:", ".x x.: x ;.x ", ": x.; x.x :.x", " x.: x x.; x."},
        .edge_glyphs = "{}",
        .tuft_glyphs = ".,",
    },
    .sky = {232, 232, 232, 232, 232, 232, 232, 232},
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 7, .highest = 5, .lowest = 14, .line = 30},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 8, .spacing = 17, .base = 3, .low = 6, .high = 12,
         .fill = 233, .line = 237},
        {.shape = RIDGE_STALACTITES, .slowness = 4, .spacing = 11, .base = 1, .low = 3, .high = 8,
         .fill = 234, .line = 239, .marks = ".'"},
        {.shape = RIDGE_HILLS, .slowness = 4, .spacing = 22, .base = 2, .low = 4, .high = 7,
         .fill = 235, .line = 240, .marks = ".,"},
    },
};

static const Theme glacier = {
    .name = "glacier",
    .soil = {
        .top = {.fg = 110, .bg = 189, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 153, .bg = 67, .basic = BASIC_CYAN},
        .deep = {.fg = 110, .bg = 67, .basic = BASIC_CYAN},
        .top_glyphs = "nmmnmnnmmnm",
        .fringe_glyphs = "V\"Y\"\"V\"\"Y",
        .rock_glyphs = {"#/#/##/#/#/##", "/##/#/#/##/#/", "#/#/#/##/#/##", "##/#/##/#/#/#"},
        .deep_glyphs = {": :/: ;/: :", "/: ; :/: ; ", ": ;/: : ;/:", " :/: ;/: : "},
        .edge_glyphs = "{}",
    },
    .sky = {16, 16, 17, 17, 17, 17, 18, 18},
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 5, .highest = 0, .lowest = 11, .line = 110},
        {.motif = MOTIF_AURORA, .spacing = 37, .highest = 1, .lowest = 3, .line = 36},
    },
    .ridges = {
        {.shape = RIDGE_PEAKS, .slowness = 8, .spacing = 26, .base = 4, .low = 9, .high = 15,
         .fill = 19, .line = 69, .cap = 61},
        {.shape = RIDGE_HILLS, .slowness = 4, .spacing = 40, .base = 3, .low = 4, .high = 7,
         .fill = 17, .line = 26, .marks = "^"},
    },
};

static const Theme factory = {
    .name = "factory",
    .soil = {
        .top = {.fg = 235, .bg = 178, .basic = BASIC_YELLOW + BASIC_FILLED},
        .rock = {.fg = 248, .bg = 241, .basic = BASIC_WHITE},
        .deep = {.fg = 244, .bg = 241, .basic = BASIC_WHITE},
        .top_glyphs = "#/",
        .fringe_glyphs = "=o==",
        .rock_glyphs = {"#=#+", "#+#=", "#=#+", "#+#="},
        .deep_glyphs = {"=_=_=_=|", "=_=|=_=_", "=_=_=_=|", "=_=|=_=_"},
        .edge_glyphs = "[]",
    },
    .sky = {233, 233, 233, 234, 234, 23, 23, 23},
    .scatters = {
        {.motif = MOTIF_STREAK, .slowness = 16, .spacing = 33, .highest = 3, .lowest = 7,
         .line = 239},
        {.motif = MOTIF_CHAIN, .slowness = 8, .spacing = 29, .line = 240},
    },
    .ridges = {
        {.shape = RIDGE_TOWERS, .slowness = 8, .spacing = 15, .base = 5, .low = 8, .high = 14,
         .fill = 235, .line = 239, .marks = "."},
        {.shape = RIDGE_TOWERS, .slowness = 4, .spacing = 24, .base = 3, .low = 5, .high = 8,
         .fill = 232, .line = 94, .marks = "-"},
    },
};

static const Theme volcano = {
    .name = "volcano",
    .soil = {
        .top = {.fg = 181, .bg = 95, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 138, .bg = 239, .basic = BASIC_MAGENTA},
        .deep = {.fg = 95, .bg = 239, .basic = BASIC_MAGENTA},
        .top_glyphs = "M#MM#M#MMM#",
        .fringe_glyphs = "\"Y\";\"\"Y\";",
        .rock_glyphs = {"#Y#;#Y##;#Y", ";##Y#;#Y#;#", "#Y#;##Y#;#Y", "Y#;#Y#;##Y#"},
        .deep_glyphs = {"Y ;.y ;.Y y.;", ".; y.Y ; y.; ", "; Y.; y.; ;.y", " y.; ; Y.; y."},
        .edge_glyphs = "{}",
    },
    .sky = {232, 232, 232, 52, 52, 52, 88, 88},
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 7, .highest = 2, .lowest = 12, .line = 130},
        {.motif = MOTIF_CLOUD, .slowness = 16, .spacing = 34, .highest = 0, .lowest = 3,
         .line = 239},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 8, .spacing = 42, .base = 4, .low = 10, .high = 14,
         .fill = 234, .line = 130, .cap = 88, .marks = "'"},
        {.shape = RIDGE_PEAKS, .slowness = 4, .spacing = 19, .base = 2, .low = 4, .high = 7,
         .fill = 232, .line = 88},
    },
};

static const Theme moon = {
    .name = "moon",
    .soil = {
        .top = {.fg = 243, .bg = 250, .basic = BASIC_WHITE + BASIC_BRIGHT},
        .rock = {.fg = 249, .bg = 243, .basic = BASIC_WHITE},
        .deep = {.fg = 246, .bg = 243, .basic = BASIC_WHITE},
        .top_glyphs = "nunnmnunmnn",
        .fringe_glyphs = "\":\"\";\":\"\"",
        .rock_glyphs = {"#o#:#O##:#o", ":##o#:#c#:#", "#c#:##o#:#O", "o#:#O#:##c#"},
        .deep_glyphs = {": c.: :.; :.c", " ;.: c.: :.; ", "c.: :.; ;.c :", ".: ; ;.c :.; "},
        .edge_glyphs = "{}",
    },
    .sky = {16, 16, 16, 16, 16, 16, 16, 16},
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 2, .highest = 0, .lowest = 15, .line = 246},
        {.motif = MOTIF_EARTH, .highest = 2, .lowest = 2, .fill = 25, .line = 78},
    },
    .ridges = {
        {.shape = RIDGE_CRATERS, .slowness = 8, .spacing = 36, .base = 5, .low = 7, .high = 10,
         .fill = 234, .line = 241},
        {.shape = RIDGE_HILLS, .slowness = 4, .spacing = 44, .base = 3, .low = 4, .high = 6,
         .fill = 236, .line = 243, .marks = "._"},
    },
};

static const Theme sunset = {
    .name = "sunset",
    .soil = {
        .top = {.fg = 185, .bg = 64, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 174, .bg = 95, .basic = BASIC_YELLOW},
        .deep = {.fg = 138, .bg = 95, .basic = BASIC_YELLOW},
        .top_glyphs = "w\"Ww\"wW\"ww\"W\"",
        .fringe_glyphs = "\"Y\"\"T\"Y\"\"\"T",
        .rock_glyphs = {"#=#=##=#=#=##", "=##=#=#=##=#=", "#=#=#=##=#=##", "##=#=##=#=#=#"},
        .deep_glyphs = {"=-: =-=.: =", ".: =-= :-= ", "= :-=.: =-:", "-=.: = =-: "},
        .edge_glyphs = "{}",
        .tuft_glyphs = ",.,",
    },
    .sky = {17, 54, 90, 126, 162, 168, 174, 174},
    .scatters = {
        {.motif = MOTIF_STAR, .spacing = 6, .highest = 0, .lowest = 4, .line = 183},
        {.motif = MOTIF_SUN, .highest = 9, .lowest = 9, .fill = 215, .line = 223},
        {.motif = MOTIF_STREAK, .slowness = 16, .spacing = 27, .highest = 4, .lowest = 9,
         .line = 211},
    },
    .ridges = {
        {.shape = RIDGE_HILLS, .slowness = 8, .spacing = 46, .base = 6, .low = 7, .high = 10,
         .fill = 89, .line = 168},
        {.shape = RIDGE_HILLS, .slowness = 4, .spacing = 30, .base = 3, .low = 5, .high = 7,
         .fill = 53, .line = 126, .marks = ",'"},
    },
};

static const Theme plain = {
    .name = "plain",
    .soil = {
        .top = {.fg = 151, .bg = 65, .basic = BASIC_GREEN + BASIC_FILLED},
        .rock = {.fg = 246, .bg = 239, .basic = BASIC_WHITE},
        .deep = {.fg = 242, .bg = 239, .basic = BASIC_WHITE},
        .top_glyphs = "#",
        .fringe_glyphs = "#",
        .rock_glyphs = {"#", "#", "#", "#"},
        .deep_glyphs = {"#", "#", "#", "#"},
        .edge_glyphs = "[]",
    },
    .sky = {16, 16, 16, 16, 16, 16, 16, 16},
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
