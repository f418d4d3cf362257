#include "screens/editor/recovery.h"

#include "format/file.h"
#include "format/level_text.h"
#include "store/atomic.h"
#include "store/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MAX_SLOTS = 64 };

// A file is this comment, the hash of the file that the work began from, and the work.
static const char comment[] = "; unsaved work, based on ";

// By where the level really is, so that it is found again from any folder and through any link.
static uint64_t key_of(const char *path)
{
    char copy[PATH_SIZE], folder[PATH_SIZE], whole[PATH_SIZE];
    char *real = realpath(path, NULL);
    path_print(copy, "%s", real ? real : path);
    char *parent = realpath(dirname(memcpy(folder, copy, sizeof copy)), NULL);
    path_print(whole, "%s/%s", parent ? parent : "", basename(copy));
    free(real);
    free(parent);
    return text_hash(text_of(whole)) | 1;
}

Recovery recovery_for(const char *path, const char *folder)
{
    Recovery recovery = {.key = key_of(path)};
    if (folder)
        path_print(recovery.folder, "%s", folder);
    else if (!folder_find(FOLDER_STATE, recovery.folder))
        recovery.folder[0] = '\0';
    return recovery;
}

static const char *path_of(const Recovery *recovery, int slot, char path[PATH_SIZE])
{
    char suffix[16] = "";
    if (slot > 1)
        snprintf(suffix, sizeof suffix, "-%d", slot);
    path_print(path, "%s/%016" PRIx64 "%s.recovery", recovery->folder, recovery->key, suffix);
    return path;
}

// The folder must be locked.
static bool hold(Recovery *recovery, int slot)
{
    char path[PATH_SIZE];
    int lock = open(path_of(recovery, slot, path), O_RDWR | O_CLOEXEC);
    if (lock < 0)
        return false;
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        return false;
    }
    recovery_release(recovery);
    recovery->slot = slot;
    recovery->lock = lock;
    return true;
}

static bool read_work(const Recovery *recovery, Text *file, UnsavedWork *work)
{
    char path[PATH_SIZE];
    Faults faults = {0};
    Text line;
    file_free(file);
    file_read(path_of(recovery, recovery->slot, path), LEVEL_MAX_MEBIBYTES + 1, file, &faults);
    Text rest = *file;
    if (!text_take_line(&rest, &line) || !text_starts_with(line, comment) || rest.size == 0)
        return false;
    // The line's end stops the number.
    *work = (UnsavedWork){rest, strtoull(line.bytes + strlen(comment), NULL, 16)};
    return true;
}

bool recovery_take(Recovery *recovery, Text *file, UnsavedWork *work)
{
    int lock = recovery->folder[0] ? folder_lock(recovery->folder) : -1;
    for (int slot = MAX_SLOTS; lock >= 0 && slot > 0 && !recovery->slot; slot--)
        if (hold(recovery, slot) && !read_work(recovery, file, work))
            recovery_release(recovery);
    folder_unlock(lock);
    return recovery->slot != 0;
}

static void write_work(FILE *out, const void *context)
{
    const UnsavedWork *work = context;
    fprintf(out, "%s%016" PRIx64 "\n", comment, work->disk_hash);
    write_text(out, &work->text);
}

// 0, with errno set, if there is none.
static int free_slot(const Recovery *recovery)
{
    char path[PATH_SIZE];
    for (int slot = 1; slot <= MAX_SLOTS; slot++)
        if (access(path_of(recovery, slot, path), F_OK) != 0)
            return slot;
    errno = EMFILE;
    return 0;
}

bool recovery_write(Recovery *recovery, UnsavedWork work)
{
    errno = ENOENT;
    if (!recovery->folder[0] || !folder_make(recovery->folder))
        return false;
    char path[PATH_SIZE];
    int lock = folder_lock(recovery->folder);
    int slot = recovery->slot ? recovery->slot : free_slot(recovery);
    // The write makes a new file, which must be locked afresh.
    bool written = slot && atomic_write_quickly(path_of(recovery, slot, path), write_work, &work) &&
                   hold(recovery, slot);
    folder_unlock(lock);
    return written;
}

bool recovery_remove(Recovery *recovery)
{
    char path[PATH_SIZE];
    bool removed = recovery->slot && unlink(path_of(recovery, recovery->slot, path)) == 0;
    recovery_release(recovery);
    return removed;
}

void recovery_release(Recovery *recovery)
{
    if (recovery->slot)
        close(recovery->lock);
    recovery->slot = 0;
}
