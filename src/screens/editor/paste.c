#include "screens/editor/paste.h"

#include "format/character.h"
#include "screens/editor/painting.h"

void paste_add(Editor *editor, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    if (editor->pasted.size == 0) {
        editor->stroke_began = editor->document.done;
        editor->paste_from = editor_cursor(editor);
    }
    if (editor->pasted.size <= editor->document.max_bytes)
        buffer_add(&editor->pasted, (Text){bytes, character_encode(character, bytes)});
    editor->is_paste_stale = true;
}

void paste_paint(Editor *editor)
{
    Document *document = editor_change(editor);
    document_cancel_since(document, editor->stroke_began);
    painting_move_to(editor, editor->paste_from);
    editor->is_paste_stale = false;
    if (editor->pasted.failed || editor->pasted.size > editor->document.max_bytes) {
        editor_warn(editor, "Not pasted: that is too much text.");
        return;
    }
    Spot end;
    Stamp stamp = stamp_of_text(document, buffer_text(&editor->pasted), &end);
    stamp.corner = editor->paste_from;
    if (painting_put_and_free(editor, stamp))
        painting_advance(editor, end);
}

void paste_end(Editor *editor)
{
    if (editor->is_paste_stale)
        paste_paint(editor);
    buffer_free(&editor->pasted);
}
