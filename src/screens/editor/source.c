#include "screens/editor/source.h"

#include "edit/starter.h"
#include "format/file.h"
#include "store/atomic.h"
#include "store/save_file.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A recovery file is this comment, the hash of the file that the work began from, and the work.
static const char recovery_comment[] = "; unsaved work, based on ";

// Never 0, which stands for no file.
static uint64_t hash_text(Text text)
{
    return save_hash(text) | 1;
}

// By where the file really is, so that it is found again from any folder and through any link.
static void name_recovery(Source *source)
{
    char copy[PATH_SIZE], whole[PATH_SIZE], folder[PATH_SIZE];
    char *real = realpath(source->path, NULL);
    path_print(copy, "%s", real ? real : source->path);
    free(real);
    char *parent = realpath(dirname(memcpy(folder, copy, sizeof copy)), NULL);
    const char *name = basename(copy);
    if (parent && path_print(whole, "%s/%s", parent, name) && folder_find(FOLDER_STATE, folder))
        path_print(source->recovery_path, "%s/%016" PRIx64 ".recovery", folder,
                   hash_text(text_of(whole)));
    free(parent);
}

static void find_left_work(Source *source, const Document *document)
{
    Faults faults = {0};
    Text line;
    if (!file_read(source->recovery_path, LEVEL_MAX_MEBIBYTES + 1, &source->left_file, &faults))
        return;
    Text rest = source->left_file;
    if (!text_take_line(&rest, &line) || !text_starts_with(line, recovery_comment) ||
        rest.size == 0 || document_equals(document, rest)) {
        unlink(source->recovery_path);
        return;
    }
    source->left_work = rest;
    // The line's end stops the number.
    source->left_hash = strtoull(line.bytes + strlen(recovery_comment), NULL, 16);
}

static void note_saved(Source *source, const Document *document)
{
    source->saved.size = 0;
    buffer_add(&source->saved, buffer_text(&document->text));
}

static bool read_file(Source *source, Text *text, Faults *faults)
{
    struct stat status;
    if (stat(source->path, &status) != 0) {
        if (atomic_could_write(source->path))
            return true;
        faults_add(faults, 0, 0, "cannot create it: %s", strerror(errno));
    } else if (!S_ISREG(status.st_mode)) {
        faults_add(faults, 0, 0, "cannot edit it: it is not a regular file");
    } else if (file_read(source->path, LEVEL_MAX_MEBIBYTES, text, faults)) {
        source->disk_hash = hash_text(*text);
        return true;
    }
    return false;
}

bool source_open(Source *source, const char *path, Text legend, Document *document)
{
    *source = (Source){.path = path, .name = file_name_of(path)};
    *document = (Document){0};
    Text text = {0};
    bool opened = read_file(source, &text, &document->faults) &&
                  document_open(document, text, legend) &&
                  (document->level.tiles || starter_add(document));
    file_free(&text);
    if (!opened)
        return false;
    note_saved(source, document);
    name_recovery(source);
    find_left_work(source, document);
    return true;
}

void source_free(Source *source)
{
    buffer_free(&source->saved);
    file_free(&source->left_file);
}

bool source_is_saved(const Source *source, const Document *document)
{
    return document_equals(document, buffer_text(&source->saved));
}

bool source_changed_on_disk(const Source *source)
{
    if (access(source->path, F_OK) != 0)
        return false;
    Faults faults = {0};
    Text text;
    bool is_same = file_read(source->path, LEVEL_MAX_MEBIBYTES, &text, &faults) &&
                   hash_text(text) == source->disk_hash;
    file_free(&text);
    return !is_same;
}

void source_discard(Source *source, const Document *document)
{
    if (source->has_recovery || source->left_work.bytes)
        unlink(source->recovery_path);
    source->has_recovery = false;
    source->left_work = (Text){0};
    source->kept_revision = document->revision;
}

bool source_save(Source *source, const Document *document)
{
    Text text = buffer_text(&document->text);
    if (!atomic_write(source->path, write_text, &text))
        return false;
    source->disk_hash = hash_text(text);
    note_saved(source, document);
    source_discard(source, document);
    name_recovery(source); // a link to nothing has just gained its target
    return true;
}

typedef struct {
    uint64_t disk_hash;
    Text text;
} Recovery;

static void write_recovery(FILE *out, const void *context)
{
    const Recovery *recovery = context;
    fprintf(out, "%s%016" PRIx64 "\n", recovery_comment, recovery->disk_hash);
    write_text(out, &recovery->text);
}

bool source_keep(Source *source, const Document *document)
{
    if (source->kept_revision == document->revision)
        return true;
    if (source_is_saved(source, document)) {
        source_discard(source, document);
        return true;
    }
    char folder[PATH_SIZE];
    Recovery recovery = {.disk_hash = source->disk_hash, .text = buffer_text(&document->text)};
    source->kept_revision = document->revision;
    bool kept = folder_find(FOLDER_STATE, folder) && folder_make(folder) &&
                atomic_write_quickly(source->recovery_path, write_recovery, &recovery);
    source->has_recovery |= kept;
    return kept;
}

bool source_restore(Source *source, Document *document)
{
    if (!document_replace(document, source->left_work))
        return false;
    document->place.cursor = document->level.start;
    source->disk_hash = source->left_hash;
    source->left_work = (Text){0};
    source->has_recovery = true;
    return true;
}

bool source_reload(Source *source, Document *document)
{
    Faults faults = {0};
    Text text;
    if (!file_read(source->path, LEVEL_MAX_MEBIBYTES, &text, &faults))
        document_refuse(document, faults.list[0].message);
    bool loaded = document_replace(document, text);
    if (loaded) {
        source->disk_hash = hash_text(text);
        note_saved(source, document);
    }
    file_free(&text);
    return loaded;
}
