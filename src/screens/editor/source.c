#include "screens/editor/source.h"

#include "edit/starter.h"
#include "format/file.h"
#include "store/atomic.h"
#include "store/output.h"
#include "store/save_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Never 0, which stands for no file.
static uint64_t hash_text(Text text)
{
    return text_hash(text) | 1;
}

static void find_left_work(Source *source, const Document *document)
{
    UnsavedWork *work = &source->left_work;
    while (recovery_take(&source->recovery, &source->left_file, work)) {
        if (!document_equals(document, work->text))
            return;
        // One that cannot be removed would be found for ever.
        if (!recovery_remove(&source->recovery))
            break;
    }
    *work = (UnsavedWork){0};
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

// Saving would make a level of it.
static bool is_other_kind(const char *path, Faults *faults)
{
    static const char *const extensions[] = {".legend", ".pack"};
    const char *dot = strrchr(path, '.');
    bool is_other = dot && text_index_in(text_of(dot), extensions, COUNT_OF(extensions)) >= 0;
    if (is_other)
        faults_add(faults, 0, 0, "this is a %s, not a level; change it in a text editor", dot + 1);
    return is_other;
}

// With a fault beside the missing grid, it is some other file of "key: value" lines.
static bool may_gain_grid(const Document *document)
{
    return document->faults.count <= 1;
}

// Code or a sheet is edited as a level of bare rows, which is saved beside it.
static bool open_document(Source *source, Text text, Document *document)
{
    const SourceOptions *options = &source->options;
    Buffer converted = {0};
    bool is_converted = level_convert(text, options->legend, &converted);
    bool opened = is_converted ? document_open(document, buffer_text(&converted), (Text){0})
                               : document_open(document, text, options->legend);
    buffer_free(&converted);
    if (!opened || !is_converted || options->name)
        return opened;
    source->disk_hash = 0;
    source->is_copy = output_name_beside(options->path, ".level", source->path);
    if (!source->is_copy)
        faults_add(&document->faults, 0, 0, "cannot name a level beside it: %s", strerror(errno));
    return source->is_copy;
}

bool source_open(Source *source, SourceOptions options, Document *document)
{
    *source = (Source){.options = options};
    *document = (Document){0};
    path_print(source->path, "%s", options.path);
    Text text = {0};
    bool opened = !is_other_kind(options.path, &document->faults) &&
                  read_file(source, &text, &document->faults) &&
                  open_document(source, text, document) &&
                  (document->level.tiles || (may_gain_grid(document) && starter_add(document)));
    file_free(&text);
    if (!opened)
        return false;
    if (options.max_bytes)
        document->max_bytes = options.max_bytes;
    note_saved(source, document);
    source->recovery = recovery_for(options.path, options.recovery_folder);
    find_left_work(source, document);
    return true;
}

void source_free(Source *source)
{
    recovery_release(&source->recovery);
    buffer_free(&source->saved);
    file_free(&source->left_file);
}

const char *source_name(const Source *source)
{
    return source->options.name ? source->options.name : file_name_of(source->path);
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
    note_saved(source, document);
    source_write_recovery(source, document);
}

void source_discard_left_work(Source *source, const Document *document)
{
    source->left_work = (UnsavedWork){0};
    if (recovery_remove(&source->recovery))
        find_left_work(source, document);
}

bool source_save(Source *source, const Document *document)
{
    Text text = buffer_text(&document->text);
    if (!atomic_write(source->path, write_text, &text))
        return false;
    source->disk_hash = hash_text(text);
    source_discard(source, document);
    // A link to nothing has just gained its target.
    source->recovery = recovery_for(source->path, source->options.recovery_folder);
    return true;
}

bool source_write_recovery(Source *source, const Document *document)
{
    UnsavedWork work = {.text = buffer_text(&document->text), .disk_hash = source->disk_hash};
    source->recovery_revision = document->revision;
    source->recovery_error = 0;
    if (source->left_work.text.bytes) // the file holds that, until the author decides
        return true;
    if (source_is_saved(source, document))
        recovery_remove(&source->recovery);
    else if (!recovery_write(&source->recovery, work))
        source->recovery_error = errno;
    return source->recovery_error == 0;
}

bool source_restore(Source *source, Document *document)
{
    UnsavedWork work = source->left_work;
    source->left_work = (UnsavedWork){0};
    if (!document_replace(document, work.text)) {
        recovery_release(&source->recovery);
        return false;
    }
    document->position.cursor = document->level.start;
    source->disk_hash = work.disk_hash;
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
