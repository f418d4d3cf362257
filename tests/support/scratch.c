#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Kept {
    struct Kept *next;
    char text[];
} Kept;

static char folder[64];
static pid_t owner;
static Kept *kept;

static char *keep(size_t length)
{
    Kept *entry = calloc(1, sizeof *entry + length + 1);
    if (!entry)
        abort();
    entry->next = kept;
    kept = entry;
    return entry->text;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void scratch_remove(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void remove_folder(void)
{
    if (getpid() == owner)
        scratch_remove(folder);
}

const char *scratch_path(const char *name)
{
    if (!owner) {
        // Not TMPDIR: socket paths in here must stay short.
        snprintf(folder, sizeof folder, "/tmp/tildehop-test-XXXXXX");
        if (!mkdtemp(folder))
            abort();
        owner = getpid();
        atexit(remove_folder);
    }
    size_t length = strlen(folder) + 1 + strlen(name);
    char *path = keep(length);
    snprintf(path, length + 1, "%s/%s", folder, name);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        abort();
    return path;
}

const char *scratch_read(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "r") : NULL;
    if (!file)
        return "";
    char *text = keep((size_t)status.st_size);
    text[fread(text, 1, (size_t)status.st_size, file)] = '\0';
    fclose(file);
    return text;
}

void scratch_use_as_home(void)
{
    static int homes;
    char name[32];
    snprintf(name, sizeof name, "home-%d", ++homes);
    const char *home = scratch_path(name);
    mkdir(home, 0700);
    setenv("HOME", home, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
}
