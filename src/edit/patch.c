#include "edit/patch.h"

#include <stdlib.h>

static void lengthen_last(Patch *patch, Text part, Text with)
{
    if (patch->failed)
        return;
    Splice *last = &patch->splices[patch->count - 1];
    last->old_size += (int)part.size;
    last->new_size += (int)with.size;
    patch->reach += (int)part.size;
    buffer_add(&patch->old_bytes, part);
    buffer_add(&patch->new_bytes, with);
    patch->failed = patch->old_bytes.failed || patch->new_bytes.failed;
}

void patch_replace(Patch *patch, Text whole, Text part, Text with)
{
    int kept = (int)(part.bytes - whole.bytes) - patch->reach;
    if (kept > 0 || patch->count == 0) {
        patch->failed |=
            !ARRAY_ADD(patch->splices, patch->count, patch->capacity, (Splice){.kept = kept});
        patch->reach += kept;
    }
    lengthen_last(patch, part, with);
}

void patch_repeat(Patch *patch, Text text, int count)
{
    Buffer *bytes = &patch->new_bytes;
    const int start = bytes->size, end = start + count * (int)text.size;
    // Each round copies all that the rounds before it added, so the bytes must not move.
    patch->failed |= !buffer_reserve(bytes, end);
    while (!patch->failed && bytes->size < end) {
        lengthen_last(patch, (Text){0}, text);
        text =
            (Text){bytes->bytes + start, (size_t)min_int(bytes->size - start, end - bytes->size)};
    }
}

static void move_bytes(Text *from, int size, Buffer *to)
{
    buffer_add(to, (Text){from->bytes, (size_t)size});
    *from = text_after(*from, (size_t)size);
}

void patch_apply(const Patch *patch, Direction direction, Text text, Buffer *result)
{
    bool forward = direction == FORWARD;
    Text added = buffer_text(forward ? &patch->new_bytes : &patch->old_bytes);
    result->size = 0;
    for (int i = 0; i < patch->count; i++) {
        const Splice *splice = &patch->splices[i];
        move_bytes(&text, splice->kept, result);
        move_bytes(&added, forward ? splice->new_size : splice->old_size, result);
        text = text_after(text, (size_t)(forward ? splice->old_size : splice->new_size));
    }
    buffer_add(result, text);
}

void patch_free(Patch *patch)
{
    free(patch->splices);
    buffer_free(&patch->old_bytes);
    buffer_free(&patch->new_bytes);
    *patch = (Patch){0};
}
