// A pack's file. What loads is written, and must read back as the same levels in the same worlds.
#include "format/pack.h"
#include "fuzz/fuzz.h"
#include "screens/map.h"
#include "support/headless.h"

#include <stdlib.h>
#include <string.h>

// False if a level has faults.
static bool write_pack(const Pack *pack, FILE *out)
{
    bool is_sound = true;
    pack_write_start(pack, out);
    for (int i = 0; i < pack->level_count && is_sound; i++) {
        Level level;
        is_sound = pack_load_level(&pack->levels[i], (Text){0}, &level, &(Faults){0});
        if (is_sound)
            pack_write_level(pack, &pack->levels[i], &level, out);
        level_free(&level);
    }
    return is_sound;
}

static void write_and_read_back(const Pack *pack)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    REQUIRE(out);
    bool is_sound = write_pack(pack, out);
    fclose(out);
    Pack copy = {0};
    REQUIRE(!is_sound || (pack_parse((Text){bytes, size}, &copy, &(Faults){0}) &&
                          copy.level_count == pack->level_count));
    for (int i = 0; i < copy.level_count; i++)
        REQUIRE(strcmp(copy.levels[i].name, pack->levels[i].name) == 0 &&
                copy.levels[i].is_b_side == pack->levels[i].is_b_side);
    pack_free(&copy);
    free(bytes);
}

static void walk_the_map(Text input)
{
    static const char *const keys[] = {"d", "s", "a", "t", "w", "t", "d", "\r", "\r", "\r"};
    char path[PATH_SIZE];
    fuzz_clear_home();
    fuzz_write(fuzz_path("a.pack", path), input);
    Headless *headless = headless_new(store_open_guest());
    Campaign *campaign = &headless->app.campaign;
    campaign_add_pack(campaign, path, &(PackOptions){0});
    fuzz_resize(&headless->canvas, (unsigned)input.size);
    REQUIRE(campaign->stage_count == 0 || map_open(&headless->app, campaign, false));
    for (int i = 0; i < COUNT_OF(keys) && headless->app.top; i++) {
        headless_type(headless, keys[i]);
        headless_wait(headless, 50);
        fuzz_check_canvas(&headless->canvas);
    }
    headless_free(headless);
}

void fuzz_pack(Text input)
{
    Pack pack;
    Faults faults = {0};
    bool loaded = pack_parse(input, &pack, &faults);
    REQUIRE(loaded == (faults.count == 0));
    if (loaded) {
        write_and_read_back(&pack);
        walk_the_map(input);
    }
    pack_free(&pack);
}
