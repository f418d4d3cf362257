// The campaign and the legends, compiled in from levels/ by builtin.sh.
#ifndef FORMAT_BUILTIN_H
#define FORMAT_BUILTIN_H

#include "format/text.h"

typedef enum { BUILTIN_END, BUILTIN_LEVEL, BUILTIN_LEGEND } BuiltinKind;

typedef struct {
    BuiltinKind kind;
    const char *name; // the file's, without folder or extension
    Text text;
} BuiltinFile;

// The levels in order of name, then the legends, then BUILTIN_END.
extern const BuiltinFile builtin_files[];

#endif
