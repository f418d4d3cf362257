#include "generate/piece.h"

#include "format/builtin.h"

#include <string.h>

static Text table_named(const char *name)
{
    const BuiltinFile *file = builtin_files;
    while (file->kind != BUILTIN_END &&
           (file->kind != BUILTIN_TABLE || strcmp(file->name, name) != 0))
        file++;
    return file->text;
}

static void read_mechanics(PieceSet *set)
{
    Text rest = table_named("mechanics"), line;
    while (set->mechanic_count < MAX_MECHANICS && text_take_line(&rest, &line)) {
        Mechanic row;
        if (text_split(line, ';', &row.tiles, &line) && row.tiles.size &&
            text_split(line, ';', &row.outdoor_themes, &line) &&
            text_split(line, ';', &row.indoor_themes, &line) &&
            text_split(line, ';', &row.adjectives, &line) &&
            text_split(line, ';', &row.nouns, &row.sign)) {
            set->power_ups |=
                text_starts_with_any(row.tiles, POWER_UP_TILES) ? 1u << set->mechanic_count : 0;
            set->mechanics[set->mechanic_count++] = row;
        }
    }
}

// The number of the line of families.table that names the piece, or 0.
static int family_of(const char *name)
{
    Text rest = table_named("families"), line, word;
    for (int number = 1; text_take_line(&rest, &line); number++)
        while (!text_starts_with(line, ";") && text_take_word(&line, " ", &word))
            if (text_is(word, name))
                return number;
    return 0;
}

bool piece_set_measurements(const Piece *piece, Text *measurements)
{
    uint64_t fingerprint;
    for (Text rest = table_named("measured"), name; text_take_line(&rest, measurements);)
        if (text_take_word(measurements, " ", &name) && text_is(name, piece->name))
            return text_take_hash(measurements, &fingerprint) &&
                   fingerprint == text_hash(piece->text);
    return false;
}

static bool add_variant(PieceSet *set, Variant variant)
{
    Drawing drawing;
    piece_draw(variant.piece, variant.number, NULL, &drawing);
    for (int i = 0; i < set->mechanic_count; i++) {
        Text tiles = set->mechanics[i].tiles;
        if (drawing_has(&drawing, tiles) ||
            (variant.piece->needs.size && variant.piece->needs.bytes[0] == tiles.bytes[0]))
            variant.mechanics |= 1u << i;
    }
    variant.width = drawing.width;
    variant.rise = drawing.entry_row - drawing.exit_row;
    variant.has_big_coin = drawing_has(&drawing, text_of("$"));
    variant.has_pipe = drawing_has(&drawing, text_of("m"));
    return ARRAY_PUSH(set->variants, variant);
}

static bool take_number(Text *rest, int *number)
{
    Text word;
    return text_take_word(rest, " :", &word) && text_to_int(word, number);
}

static bool add_piece(PieceSet *set, const BuiltinFile *file)
{
    Piece *piece = &set->pieces[set->piece_count];
    Text rest;
    bool is_readable = piece_read(piece, file->name, file->text);
    set->piece_count += is_readable;
    if (!is_readable || !piece_set_measurements(piece, &rest)) {
        set->stale = file->name;
        return true;
    }
    piece->family = family_of(piece->name);
    Variant variant = {.piece = piece};
    while (take_number(&rest, &variant.number) && take_number(&rest, &variant.risk) &&
           take_number(&rest, &variant.ticks) && take_number(&rest, &variant.is_blind))
        if (!add_variant(set, variant))
            return false;
    return true;
}

bool piece_set_load(PieceSet *set)
{
    size_t count = 1;
    for (const BuiltinFile *file = builtin_files; file->kind != BUILTIN_END; file++)
        count += file->kind == BUILTIN_PIECE;
    *set = (PieceSet){.pieces = calloc(count, sizeof *set->pieces)};
    read_mechanics(set);
    bool whole = set->pieces != NULL;
    for (const BuiltinFile *file = builtin_files; whole && file->kind != BUILTIN_END; file++)
        whole = file->kind != BUILTIN_PIECE || add_piece(set, file);
    return whole;
}

void piece_set_free(PieceSet *set)
{
    free(set->pieces);
    ARRAY_FREE(set->variants);
    *set = (PieceSet){0};
}
