// The reader of a pack's text, for pack.c.
#ifndef FORMAT_PACK_TEXT_H
#define FORMAT_PACK_TEXT_H

#include "format/pack.h"

// Adds to the pack what the text says, leaving its levels in the order of the text.
void pack_read_text(Text text, Pack *pack, Faults *faults);

// A level of the last world. NULL when memory runs out.
PackLevel *pack_add_level(Pack *pack, Text name);

#endif
