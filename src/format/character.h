// The characters of a level, which is UTF-8 whatever the locale: over SSH that is often plain C.
#ifndef FORMAT_CHARACTER_H
#define FORMAT_CHARACTER_H

#include "format/text.h"

enum { UTF8_MAX_BYTES = 4 };

// Returns the size.
size_t character_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

#endif
