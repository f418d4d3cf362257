#include "screens/editor/state.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

Document *editor_change(Editor *editor)
{
    live_check_stop(&editor->live_check);
    editor->is_fault_visited = false;
    return &editor->document;
}

PRINTF_LIKE(3, 0) static void tell(Editor *editor, bool is_bad, const char *format, va_list values)
{
    vsnprintf(editor->message, sizeof editor->message, format, values);
    editor->message_is_bad = is_bad;
}

void editor_say(Editor *editor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tell(editor, false, format, values);
    va_end(values);
}

void editor_warn(Editor *editor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tell(editor, true, format, values);
    va_end(values);
}

bool editor_report(Editor *editor, bool accepted)
{
    if (!accepted)
        editor_warn(editor, "Not changed: %s.", editor->document.refusal);
    return accepted;
}

void editor_write_recovery(Editor *editor)
{
    editor->recovery_wait_ticks = 0;
    if (!source_write_recovery(&editor->source, &editor->document))
        editor_warn(editor, "No recovery file can be kept (%s), so save often.", strerror(errno));
}
