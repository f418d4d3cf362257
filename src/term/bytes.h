// A growing run of bytes on their way to the terminal.
#ifndef TERM_BYTES_H
#define TERM_BYTES_H

#include "core/common.h"

// Zeroed, it is empty.
typedef struct {
    char *data;
    int length, capacity;
    bool failed; // memory ran out, so something is missing
} Bytes;

void bytes_add(Bytes *bytes, const char *data, int length);
void bytes_add_text(Bytes *bytes, const char *text);
void bytes_remove_first(Bytes *bytes, int length);
void bytes_free(Bytes *bytes);

#endif
