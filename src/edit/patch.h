// Replacements in a text, kept so that they can be made and unmade in one pass.
// A zeroed Patch changes nothing.
#ifndef EDIT_PATCH_H
#define EDIT_PATCH_H

#include "format/text.h"

typedef struct {
    char *bytes;
    int size, capacity;
    bool failed; // memory ran out, so something is missing
} Buffer;

typedef struct {
    int kept; // the bytes between the splice before and this one
    int old_size, new_size;
} Splice;

typedef struct {
    Splice *splices;
    int count, capacity;
    Buffer old_bytes, new_bytes; // of every splice, end to end
    int reach;                   // where the last splice ends in the old text
    bool failed;                 // memory ran out
} Patch;

typedef enum { FORWARD, BACKWARD } Direction;

static inline Text buffer_text(const Buffer *buffer)
{
    return (Text){buffer->bytes, (size_t)buffer->size};
}

// Makes room for `size` bytes in all. False when memory runs out.
bool buffer_reserve(Buffer *buffer, int size);
void buffer_add(Buffer *buffer, Text text);
void buffer_free(Buffer *buffer);

// Replaces `part`, a slice of `whole` that lies after every part replaced so far.
void patch_replace(Patch *patch, Text whole, Text part, Text with);

// Puts `count` of a character after what the last patch_replace put in.
void patch_repeat(Patch *patch, char character, int count);

// Fills `result` with the patched text or, going BACKWARD, with the text as it was.
void patch_apply(const Patch *patch, Direction direction, Text text, Buffer *result);

void patch_free(Patch *patch);

#endif
