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
