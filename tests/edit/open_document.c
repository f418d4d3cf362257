#include "edit/open_document.h"

#include "support/test.h"

#include <stdlib.h>

Document *open_document(const char *text, const char *legend)
{
    static Document document;
    document_free(&document);
    assert_true(document_open(&document, text_of(text), text_of(legend ? legend : "")));
    return &document;
}

const char *text_in(const Document *document)
{
    static char *text;
    free(text);
    return text = text_copy(buffer_text(&document->text));
}

bool paint_stamp(Document *document, Stamp stamp)
{
    bool painted = grid_stamp(document, &stamp);
    stamp_free(&stamp);
    return painted;
}

bool paint_tile(Document *document, int x, int y, char character)
{
    return paint_stamp(document, stamp_rectangle((Area){x, y, x, y}, character));
}
