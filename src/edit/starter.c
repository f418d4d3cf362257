#include "edit/starter.h"

#include <string.h>

static const char *const header[] = {"title: Untitled", "theme: meadow", ""};

static const char grid[] = "....................................\n"
                           "....................................\n"
                           "....................................\n"
                           "....................................\n"
                           "....................................\n"
                           "....................................\n"
                           "....................................\n"
                           "....................................\n"
                           ".......................ooo..........\n"
                           "......................=====.........\n"
                           "....................................\n"
                           "..P..............................@..\n"
                           "##############...###################\n"
                           "##############lll###################\n"
                           "####################################\n";

// A legend may spell the tile differently, or have no character for it.
static char respell(const Document *document, char usual)
{
    Tile tile = 0;
    while (tile_table[tile].characters[0] != usual)
        tile++;
    bool is_spelt = document_character_for(document, tile);
    return document_character_for(document, is_spelt ? tile : TILE_AIR);
}

bool starter_add(Document *document)
{
    Text old = buffer_text(&document->text), line_end = document_line_end(document);
    Buffer text = {0};
    buffer_add(&text, old);
    if (document->line_count > 0 && !strchr("\r\n", old.bytes[old.size - 1]))
        buffer_add(&text, line_end);
    for (int i = 0; document->line_count == 0 && i < COUNT_OF(header); i++) {
        buffer_add(&text, text_of(header[i]));
        buffer_add(&text, line_end);
    }
    for (const char *c = grid; *c; c++)
        buffer_add(&text, *c == '\n' ? line_end : (Text){&(char){respell(document, *c)}, 1});
    Text legend = document->legend;
    document_free(document);
    bool added = document_open(document, buffer_text(&text), legend) && document->level.tiles;
    if (text.failed)
        faults_add(&document->faults, 0, 0, "out of memory");
    added &= !text.failed;
    buffer_free(&text);
    return added;
}
