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

// Moves `*at`, which must be inside the text, past it. A byte that is not UTF-8 gives 0.
static inline uint32_t read_code_point(Text text, size_t *at)
{
    const unsigned char *bytes = (const unsigned char *)text.bytes + (*at)++;
    size_t more = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = more ? bytes[0] & 0x3fu >> more : bytes[0] < 0x80 ? bytes[0] : 0;
    if (more > text.size - *at)
        return 0;
    for (size_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fu);
    }
    *at += more;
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
    Text character = {rest->bytes, 0};
    size_t at = 0;
    for (uint32_t last = JOINER; at < rest->size; character.size = at) {
        uint32_t code = read_code_point(*rest, &at);
        if (last != JOINER && !modifies(code))
            break;
        last = code;
    }
    *rest = text_after(*rest, character.size);
    return character;
}

uint64_t character_key(Text character)
{
    uint64_t key = 0;
    for (size_t at = 0; at < character.size;) {
        uint32_t code = read_code_point(character, &at);
        key = code == EMOJI_STYLE ? key : hash_mix(key, code);
    }
    return key | (uint64_t)1 << 63;
}
