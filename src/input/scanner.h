// Cuts a stream of bytes into characters and escape sequences, without knowing what they mean.
#ifndef INPUT_SCANNER_H
#define INPUT_SCANNER_H

#include "core/common.h"

// Whether it is a character that prints: not a control, a surrogate or out of range.
static inline bool is_text(uint32_t character)
{
    return (character >= ' ' && character <= '~') || (character >= 0xa0 && character < 0xd800) ||
           (character >= 0xe000 && character <= 0x10ffff);
}

enum { TOKEN_MAX_FIELDS = 6, TOKEN_MAX_PARTS = 3 };

typedef enum {
    TOKEN_CHARACTER,
    TOKEN_CSI, // ESC [ marker field ; field ; part : part final
    TOKEN_SS3, // ESC O final
} TokenKind;

typedef struct {
    TokenKind kind;
    uint32_t character;
    bool escaped; // the character came straight after an Esc
    char marker;  // such as '?' or '<', or 0
    char final;
    uint32_t fields[TOKEN_MAX_FIELDS][TOKEN_MAX_PARTS]; // 0 where left out
} Token;

// A zeroed Scanner is ready.
typedef struct {
    uint8_t state;
    uint8_t field, part; // where the next digit goes
    uint8_t bytes_left;  // of a UTF-8 character or an old-style mouse report
    Token token;
    int wait_ms; // after the last byte, before it is taken for a key; 0 if it cannot be one
    int64_t last_byte_ms;
} Scanner;

typedef enum {
    SCAN_NOTHING,
    SCAN_TOKEN, // `token` is complete
    SCAN_ESCAPE // the Esc before this byte was the Esc key
} ScanResult;

ScanResult scanner_feed(Scanner *scanner, uint8_t byte, int64_t now_ms);

// When the last byte, which might have begun a sequence, is to be taken for a key; NEVER_MS if
// none waits.
int64_t scanner_deadline_ms(const Scanner *scanner);

// That key's character, once, when the time has come; or else 0.
uint32_t scanner_expire(Scanner *scanner, int64_t now_ms);

#endif
