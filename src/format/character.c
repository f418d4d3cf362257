#include "format/character.h"

size_t character_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const uint8_t marks[UTF8_MAX_BYTES] = {0, 0xc0, 0xe0, 0xf0};
    int last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = last; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(marks[last] | character);
    return (size_t)last + 1;
}

enum { JOINER = 0x200d, EMOJI_STYLE = 0xfe0f };

// `rest` must not be empty. A byte that is not UTF-8 gives 0.
static uint32_t take_code_point(Text *rest)
{
    unsigned char first = (unsigned char)rest->bytes[0];
    size_t size = first < 0xc0 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    uint32_t code = size > 1 ? first & 0x7fu >> size : first < 0x80 ? first : 0;
    for (size_t i = 1; i < size; i++) {
        if (i == rest->size || (rest->bytes[i] & 0xc0) != 0x80) {
            *rest = text_after(*rest, 1);
            return 0;
        }
        code = code << 6 | (rest->bytes[i] & 0x3fu);
    }
    *rest = text_after(*rest, size);
    return code;
}

// Accents, a keycap, variation selectors and skin tones.
static bool modifies(uint32_t code)
{
    return (code >= 0x300 && code <= 0x36f) || code == 0x20e3 || code == JOINER ||
           (code >= 0xfe00 && code <= EMOJI_STYLE) || (code >= 0x1f3fb && code <= 0x1f3ff);
}

Text character_take_slowly(Text *rest)
{
    Text whole = *rest;
    for (uint32_t last = JOINER; rest->size > 0;) {
        Text next = *rest;
        uint32_t code = take_code_point(&next);
        if (last != JOINER && !modifies(code))
            break;
        *rest = next;
        last = code;
    }
    return (Text){whole.bytes, whole.size - rest->size};
}

uint64_t character_key(Text character)
{
    uint64_t key = 0;
    while (character.size > 0) {
        uint32_t code = take_code_point(&character);
        key = code == EMOJI_STYLE ? key : hash_mix(key, code);
    }
    return key | (uint64_t)1 << 63;
}
