// What a token means as a key, in each way that terminals write one.
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include "input/event.h"
#include "input/scanner.h"

// `event.key` is 0 for a key that the game has no use for, such as Shift.
typedef struct {
    InputEvent event;
    uint32_t code; // names the physical key, whatever the modifiers; 0 if no release can follow
    bool is_win32;
} KeyReport;

KeyReport key_of_character(uint32_t character, bool alt);

// From xterm and its kin, or the kitty protocol. PHASE_TYPED unless it states its event type.
KeyReport key_of_sequence(const Token *token);

// From a win32-input-mode record: PHASE_PRESS or PHASE_RELEASE.
KeyReport key_of_win32(const Token *token);

// The fields of such a record.
enum {
    WIN32_VIRTUAL_KEY,
    WIN32_SCAN_CODE,
    WIN32_CHARACTER,
    WIN32_DOWN,
    WIN32_MODIFIERS,
};

#endif
