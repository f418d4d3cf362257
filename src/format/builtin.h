// The campaign, examples, legends and pieces, compiled in from levels/ by builtin.sh.
#ifndef FORMAT_BUILTIN_H
#define FORMAT_BUILTIN_H

#include "format/text.h"

typedef enum {
    BUILTIN_END,
    BUILTIN_LEVEL,
    BUILTIN_INDEX,
    BUILTIN_EXAMPLE,
    BUILTIN_LEGEND,
    BUILTIN_PIECE,
    BUILTIN_TABLE, // of the generator's
} BuiltinKind;

typedef struct {
    BuiltinKind kind;
    const char *name; // the file's, without folder or extension
    Text text;
} BuiltinFile;

// The campaign's levels in order of name, then the rest, then BUILTIN_END.
extern const BuiltinFile builtin_files[];

#endif
