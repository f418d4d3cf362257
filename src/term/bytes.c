#include "term/bytes.h"

#include <stdlib.h>
#include <string.h>

void bytes_add(Bytes *bytes, const char *data, int length)
{
    if (length == 0)
        return;
    char *grown = array_reserve(bytes->data, &bytes->capacity, bytes->length + length, 1);
    if (!grown) {
        bytes->failed = true;
        return;
    }
    bytes->data = grown;
    memcpy(grown + bytes->length, data, (size_t)length);
    bytes->length += length;
}

void bytes_add_text(Bytes *bytes, const char *text)
{
    bytes_add(bytes, text, (int)strlen(text));
}

void bytes_remove_first(Bytes *bytes, int length)
{
    bytes->length -= length;
    memmove(bytes->data, bytes->data + length, (size_t)bytes->length);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}
