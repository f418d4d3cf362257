// The small playable level that a new file starts as.
#ifndef EDIT_STARTER_H
#define EDIT_STARTER_H

#include "edit/document.h"

// Adds it under whatever header a document with no grid has, and puts the cursor on its start.
// This cannot be undone.
bool starter_add(Document *document);

#endif
