#include "view/glyph.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { MARKED_KEPT = 2048 };

// Characters with marks are numbered as they are met. The latest, more than a screen's worth of
// any script, are kept here for the whole program, so that a cell can be copied like a number.
static wchar_t marked[MARKED_KEPT][GLYPH_MAX_CHARACTERS];
static uint32_t marked_count;

static uint32_t number_of(const wchar_t characters[GLYPH_MAX_CHARACTERS])
{
    for (uint32_t age = 1; age <= marked_count && age <= MARKED_KEPT / 2; age++)
        if (!wmemcmp(marked[(marked_count - age) % MARKED_KEPT], characters, GLYPH_MAX_CHARACTERS))
            return GLYPH_FIRST_MARKED + marked_count - age;
    wmemcpy(marked[marked_count % MARKED_KEPT], characters, GLYPH_MAX_CHARACTERS);
    return GLYPH_FIRST_MARKED + marked_count++;
}

void glyph_spell(uint32_t glyph, wchar_t characters[GLYPH_MAX_CHARACTERS + 1])
{
    characters[0] = (wchar_t)glyph;
    characters[1] = characters[GLYPH_MAX_CHARACTERS] = 0;
    if (glyph >= GLYPH_FIRST_MARKED)
        wmemcpy(characters, marked[(glyph - GLYPH_FIRST_MARKED) % MARKED_KEPT],
                GLYPH_MAX_CHARACTERS);
}

static TextGlyph read_character(const char *text)
{
    wchar_t wide;
    mbstate_t state = {0};
    size_t bytes = mbrtowc(&wide, text, strnlen(text, MB_LEN_MAX), &state);
    if (bytes <= MB_LEN_MAX) {
        int columns = wcwidth(wide);
        return (TextGlyph){.glyph = columns < 0 ? '?' : (uint32_t)wide,
                           .bytes = (int)bytes,
                           .columns = abs(columns)};
    }
    // Most likely UTF-8 in an ASCII locale, so one mark stands for the whole sequence.
    TextGlyph unknown = {.glyph = '?', .bytes = 1, .columns = 1};
    while (unknown.bytes < 4 && (text[unknown.bytes] & 0xc0) == 0x80)
        unknown.bytes++;
    return unknown;
}

// Of the characters that take no room, these spell nothing. They turn the direction of a row, or
// change the width of an emoji in some terminals and not in others.
static bool is_left_out(uint32_t character)
{
    bool joins = character == 0x200c || character == 0x200d;
    return (character >= 0x2000 && character <= 0x206f && !joins) || character == 0x61c ||
           character == 0xfe0e || character == 0xfe0f || character == 0xfeff;
}

TextGlyph glyph_read(const char *text)
{
    TextGlyph whole = read_character(text);
    wchar_t characters[GLYPH_MAX_CHARACTERS] = {(wchar_t)whole.glyph};
    int count = 1;
    while ((unsigned char)text[whole.bytes] > '~') {
        TextGlyph mark = read_character(text + whole.bytes);
        if (mark.columns > 0)
            break;
        whole.bytes += mark.bytes;
        if (count < GLYPH_MAX_CHARACTERS && !is_left_out(mark.glyph))
            characters[count++] = (wchar_t)mark.glyph;
    }
    // A space keeps none: it is sent without a foreground, which its marks would need.
    if (count > 1 && whole.glyph != ' ')
        whole.glyph = number_of(characters);
    return whole;
}
