// Tells words from rows. Most letters are tiles, so "Dust bowl" could be either.
#include "format/level_reader.h"

#include "format/character.h"

#include <ctype.h>

typedef enum { NO_WORD, PLAIN_WORD, CAPITALISED_WORD } Wording;

// The first byte of a UTF-8 letter: not a symbol, a box-drawing piece or an emoji.
static bool begins_foreign_letter(unsigned char c)
{
    return c > 0xc2 && c != 0xe2 && c < 0xef;
}

static bool is_vowel(char c)
{
    return is_one_of(c, "aeiouyAEIOUY");
}

// Whether letters can be said aloud, which those of a row seldom can.
static Wording wording_of_letters(Text letters)
{
    bool seen[UINT8_MAX + 1] = {0};
    size_t kinds = 0, vowels = 0, capitals = 0, same_letter = 0, same_sort = 0;
    for (size_t i = 0; i < letters.size; i++) {
        int c = tolower(letters.bytes[i]), last = i ? tolower(letters.bytes[i - 1]) : 0;
        same_letter = c == last ? same_letter + 1 : 1;
        same_sort = is_vowel((char)c) == is_vowel((char)last) ? same_sort + 1 : 1;
        if (same_letter > 2 || same_sort > 4)
            return NO_WORD;
        kinds += !seen[c];
        seen[c] = true;
        vowels += is_vowel((char)c);
        capitals += c != letters.bytes[i];
    }
    if (vowels == 0 || vowels == letters.size)
        return NO_WORD;
    if (capitals == 1 && isupper(letters.bytes[0]))
        return CAPITALISED_WORD;
    return kinds > 2 ? PLAIN_WORD : NO_WORD;
}

// A word is letters and then a little punctuation, as in "Lost..." or "Level-2", or two such.
static Wording wording_of(Text token)
{
    Text letters = text_leading_letters(token), rest = text_after(token, letters.size);
    if (rest.size && begins_foreign_letter((unsigned char)rest.bytes[0]))
        return PLAIN_WORD;
    if (text_starts_with(rest, "-") || text_starts_with(rest, "'"))
        rest = text_after(rest, 1 + text_leading_letters(text_after(rest, 1)).size);
    Text other;
    if (rest.size > 3 || text_take_word(&rest, ".,!?0123456789", &other))
        return NO_WORD;
    return wording_of_letters(letters);
}

static Wording best_wording(Text line)
{
    // More dots than an ellipsis are air.
    size_t dots = 0;
    for (size_t i = 0; i < line.size && dots <= 3; i++)
        dots += line.bytes[i] == '.';
    if (dots > 3)
        return NO_WORD;
    Wording best = NO_WORD;
    for (Text token; text_take_word(&line, " \t", &token);) {
        Wording wording = wording_of(token);
        best = wording > best ? wording : best;
    }
    return best;
}

static bool holds_tile(const LevelReader *reader, Text text, int tile)
{
    while (text.size > 0)
        if (layout_tile_of(&reader->layout, character_take(&text)) == tile)
            return true;
    return false;
}

// Spaces as a sentence has them: one at a time, between other things.
static bool is_spaced_like_prose(Text line)
{
    for (size_t i = 0; i < line.size; i++)
        if (line.bytes[i] == ' ' && (i == 0 || line.bytes[i - 1] == ' '))
            return false;
    return true;
}

bool level_line_is_all_tiles(const LevelReader *reader, Text line)
{
    return !holds_tile(reader, line, NOT_A_TILE);
}

// The tiles from TILE_DASH on use so many common letters that most words could be read as tiles. So
// a line with one of those is a row only if it also has '.' or '#', or is as long as its neighbour.
static bool could_be_row(const LevelReader *reader, Text line, size_t neighbour_size)
{
    bool looks_like_row = text_has(line, ".#") || line.size == neighbour_size;
    while (line.size > 0) {
        int tile = layout_tile_of(&reader->layout, character_take(&line));
        if (tile == NOT_A_TILE || (tile >= TILE_DASH && tile < TILE_SIGN && !looks_like_row))
            return false;
    }
    return true;
}

// A legend's own letters beyond ASCII are no word.
static bool is_in_wide_legend(const LevelReader *reader, Text line)
{
    for (size_t i = 0; reader->wide_count > 0 && i < line.size; i++)
        if (begins_foreign_letter((unsigned char)line.bytes[i]))
            return level_line_is_all_tiles(reader, line);
    return false;
}

// As in "[Cave]" and "**Cave**".
static Text without_brackets(const LevelReader *reader, Text line)
{
    while (line.size > 2 && is_one_of(line.bytes[0], "[*") &&
           is_one_of(line.bytes[line.size - 1], "]*") &&
           !reader->layout.in_legend[(int)line.bytes[0]])
        line = (Text){line.bytes + 1, line.size - 2};
    return line;
}

bool level_line_is_title(const LevelReader *reader)
{
    Text line = text_trim_end(reader->lines.line), rest = reader->lines.rest, next = {0};
    // With no row after it, it is the whole grid.
    if (!text_take_line(&rest, &next) && holds_tile(reader, line, TILE_START) &&
        level_line_is_all_tiles(reader, line))
        return false;
    next = text_trim_end(next);
    Wording wording =
        is_in_wide_legend(reader, line) ? NO_WORD : best_wording(without_brackets(reader, line));
    if (wording == NO_WORD || !could_be_row(reader, line, next.size))
        return wording != NO_WORD;

    bool lines_up = next.size == line.size && !level_line_is_setting(reader, next);
    bool has_only_start = holds_tile(reader, line, TILE_START) &&
                          !holds_tile(reader, reader->lines.rest, TILE_START) &&
                          (lines_up || reader->level->spawn == SPAWN_MARKED);
    if (has_only_start || holds_tile(reader, line, TILE_PORTAL))
        return false;
    if (wording == CAPITALISED_WORD)
        return true;
    return is_spaced_like_prose(line) && !text_has(line, ".") &&
           (!lines_up || (text_has(line, " ") && text_has(next, ".")));
}

bool level_line_is_note(const LevelReader *reader)
{
    Text line = text_trim(reader->lines.line);
    Wording wording = best_wording(line);
    if (wording == NO_WORD || is_in_wide_legend(reader, line))
        return false;
    if (!could_be_row(reader, line, reader->last_row_size))
        return true;
    bool follows_blank_line = reader->last_row_size == 0;
    return follows_blank_line && is_spaced_like_prose(line) && wording == CAPITALISED_WORD &&
           !holds_tile(reader, line, TILE_START) && !holds_tile(reader, line, TILE_PORTAL);
}
