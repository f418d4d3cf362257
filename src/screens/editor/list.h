// A dialog: a list to choose from.
#ifndef SCREENS_EDITOR_LIST_H
#define SCREENS_EDITOR_LIST_H

#include "screens/editor/state.h"

// Opens `editor->list`, which the caller has filled in.
void list_open(Editor *editor);
ListRow *list_add(List *list, const char *label, const char *detail);

#endif
