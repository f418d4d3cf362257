// The file being edited, and the recovery file that holds what is not yet saved to it.
#ifndef SCREENS_EDITOR_SOURCE_H
#define SCREENS_EDITOR_SOURCE_H

#include "edit/document.h"
#include "store/folders.h"

typedef struct {
    const char *path, *name; // the name has no folder
    Buffer saved;            // the document when it was opened or last saved
    uint64_t disk_hash;      // of the file that the document is based on; 0 if there was none

    char recovery_path[PATH_SIZE]; // empty if there is no home to keep it in
    int kept_revision;             // of the document, when the recovery file was last put right
    bool has_recovery;             // of this session's own

    Text left_work;     // what an earlier session did not save; no bytes if there is none
    uint64_t left_hash; // and its disk_hash
    Text left_file;
} Source;

// Opens the file as a document; a missing or gridless one gets the starter level. False, with the
// document's `faults` set, if it cannot be edited. Always call source_free and document_free.
bool source_open(Source *source, const char *path, Text legend, Document *document);
void source_free(Source *source);

bool source_is_saved(const Source *source, const Document *document);

// Whether saving would write over something that this session has not seen.
bool source_changed_on_disk(const Source *source);

// These two are false, with errno set, on failure.
bool source_save(Source *source, const Document *document);

// Writes unsaved work to the recovery file, or removes that if there is none.
bool source_keep(Source *source, const Document *document);

// Gives up unsaved work, this session's or an earlier one's.
void source_discard(Source *source, const Document *document);

// These two are edits, and can be undone.
bool source_restore(Source *source, Document *document);
bool source_reload(Source *source, Document *document);

#endif
