// The editor in a headless app, with a file in a scratch folder. One is open at a time.
#ifndef SCREENS_EDITOR_OPEN_EDITOR_H
#define SCREENS_EDITOR_OPEN_EDITOR_H

#include "screens/editor/editor.h"
#include "support/headless.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/test.h"

#define ESC "\033"
#define CTRL_D "\004"
#define CTRL_E "\005"
#define CTRL_F "\006"
#define CTRL_G "\007"
#define CTRL_K "\013"
#define CTRL_L "\014"
#define CTRL_N "\016"
#define CTRL_O "\017"
#define CTRL_P "\020"
#define CTRL_Q "\021"
#define CTRL_R "\022"
#define CTRL_S "\023"
#define CTRL_T "\024"
#define CTRL_U "\025"
#define CTRL_V "\026"
#define CTRL_W "\027"
#define CTRL_X "\030"

typedef struct {
    Headless *headless;
    Editor editor;
} OpenEditor;

// Writes the file, in a new home, and edits it.
OpenEditor *open_editor_new(const char *text);

// Ends the last session as a kill would, with no chance to save, and edits this file.
OpenEditor *open_editor_at(const char *path);

// Types, saves, and returns what the file then holds.
const char *open_editor_saved_after(OpenEditor *opened, const char *keys);

#endif
