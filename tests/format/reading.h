// Reading texts in tests. Every string returned here lasts until the next call.
#ifndef FORMAT_READING_H
#define FORMAT_READING_H

#include "format/level_text.h"
#include "format/replay.h"

// The faults as they would be printed for a file named "f".
const char *printed_faults(const Faults *faults);

// What level_write or replay_write makes of the text or, if it is refused, its printed faults.
const char *reread_level(const char *text, const char *legend);
const char *reread_replay(const char *text);

// `head`, then `part` that many times, then `tail`.
const char *repeated(const char *head, const char *part, int times, const char *tail);

typedef struct {
    const char *text;
    const char *fault; // how its only fault begins, after "f:"
} Refusal;

void assert_refused(Refusal refusal, const char *printed);

#endif
