// Runs of bytes: borrowed, or owned and growing.
#ifndef CORE_BUFFER_H
#define CORE_BUFFER_H

#include "core/common.h"

// Borrowed, and not NUL-terminated.
typedef struct {
    const char *bytes;
    size_t size;
} Text;

// Zeroed, it is empty.
typedef struct {
    char *bytes;
    int size, capacity;
    bool failed; // memory ran out, so something is missing
} Buffer;

static inline Text buffer_text(const Buffer *buffer)
{
    return (Text){buffer->bytes, (size_t)buffer->size};
}

// Makes room for `size` bytes in all. False when memory runs out.
bool buffer_reserve(Buffer *buffer, int size);

void buffer_add(Buffer *buffer, Text text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, int size);
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_remove_first(Buffer *buffer, int size);
void buffer_free(Buffer *buffer);

#endif
