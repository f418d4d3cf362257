// Edits to a document's header. Keys are written as in a file: "title", "sign 3".
#ifndef EDIT_HEADER_H
#define EDIT_HEADER_H

#include "edit/document.h"

// The value as it is written; empty if the key is not there. It lasts until the next edit.
Text header_value(const Document *document, const char *key);

// Changes the value where it stands, or adds a line under the others. An empty value removes the
// line. Refused if the value is not one that the key takes.
bool header_set(Document *document, const char *key, Text value);

// Replaces a line of the header, counted from 1. An empty text removes it.
bool header_set_line(Document *document, int line, Text text);

// What keeps `via` points on their tiles when, at column or row `at`, `by` are inserted or, if it
// is negative, deleted.
Patch header_shift_via(const Document *document, bool rows, int at, int by);

#endif
