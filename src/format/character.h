// The characters of a level, which is UTF-8 whatever the locale: over SSH that is often plain C.
#ifndef FORMAT_CHARACTER_H
#define FORMAT_CHARACTER_H

#include "format/text.h"

enum { UTF8_MAX_BYTES = 4 };

#define NO_BREAK_SPACE "\xc2\xa0"

Text character_take_slowly(Text *rest);

// Takes the next character off `rest`, with its accents or the rest of its emoji. A byte that is
// not UTF-8 is a character. At the end, it gives an empty text that lies there.
static inline Text character_take(Text *rest)
{
    if (rest->size == 0 || (rest->bytes[0] | rest->bytes[rest->size > 1]) & 0x80)
        return character_take_slowly(rest);
    *rest = (Text){rest->bytes + 1, rest->size - 1};
    return (Text){rest->bytes - 1, 1};
}

// Never 0, and the same with or without the mark that asks for an emoji's colours.
uint64_t character_key(Text character);

// Returns the size.
size_t character_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

#endif
