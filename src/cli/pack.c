// tildehop --pack: a folder of levels as one file, on standard output.
#include "format/pack.h"
#include "cli/commands.h"
#include "format/folder.h"
#include "format/print.h"

#include <stdlib.h>
#include <unistd.h>

static bool write_levels(const Pack *pack, Text legend, FILE *out)
{
    bool is_sound = true;
    bool has_room = true;
    for (int i = 0, tiles = 0; i < pack->level_count && has_room; i++) {
        const PackLevel *entry = &pack->levels[i];
        Faults faults = {0};
        Level level = {0};
        has_room = ftell(out) <= PACK_MAX_MEBIBYTES << 20 && pack_has_room(tiles, entry, &faults);
        if (has_room && pack_load_level(entry, legend, &level, &faults))
            pack_write_level(pack, entry, &level, out);
        tiles += level.width * level.height;
        is_sound &= faults.count == 0;
        faults_print(&faults, pack_level_file(pack, entry), stderr);
        level_free(&level);
    }
    return is_sound;
}

// Nothing is printed unless all of it is sound, and could be read again.
static int print_pack(const Pack *pack, const char *path, Text legend)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    if (!out)
        return exit_out_of_memory();
    pack_write_start(pack, out);
    int status = write_levels(pack, legend, out) ? EXIT_FINE : EXIT_FAILED;
    if (ferror(out) | (fclose(out) != 0)) {
        status = exit_out_of_memory();
    } else if (size > (size_t)PACK_MAX_MEBIBYTES << 20 || pack->level_count > PACK_MAX_LEVELS) {
        print_line(stderr, "%s: one file holds at most %d levels and %d MiB", path, PACK_MAX_LEVELS,
                   PACK_MAX_MEBIBYTES);
        status = EXIT_FAILED;
    }
    if (status == EXIT_FINE)
        fwrite(bytes, 1, size, stdout);
    free(bytes);
    return status;
}

int pack_command(const Options *options, const LevelFiles *files)
{
    const char *path = options->files[0];
    if (access(path, F_OK) == 0 && !path_is_folder(path) && !path_is_pack(path)) {
        print_line(stderr, "%s: --pack takes a folder of levels, or a pack", path);
        return EXIT_FAILED;
    }
    Pack pack;
    Faults faults = {0};
    bool loaded = pack_load(path, &pack, &faults);
    faults_print(&faults, pack.path ? pack.path : path, stderr);
    int status = loaded ? print_pack(&pack, path, files->legend) : EXIT_FAILED;
    pack_free(&pack);
    return status;
}
