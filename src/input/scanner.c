#include "input/scanner.h"

enum {
    ESC = 0x1b,
    ESCAPE_WAIT_MS = 50,
    STALL_MS = 1000,
    LARGEST_NUMBER = 0x1fffff,
    OLD_MOUSE_BYTES = 3,
};

enum {
    IN_TEXT,
    IN_CHARACTER,
    AFTER_ESCAPE,
    AFTER_ESCAPE_KEY,
    IN_SEQUENCE,
    IN_OLD_MOUSE,
};

static ScanResult start_character(Scanner *scanner, uint8_t byte, bool escaped)
{
    scanner->token = (Token){.kind = TOKEN_CHARACTER, .character = byte, .escaped = escaped};
    scanner->state = byte == ESC ? AFTER_ESCAPE : IN_TEXT;
    scanner->wait_ms = byte == ESC ? ESCAPE_WAIT_MS : 0;
    if (byte < 0x80)
        return byte == ESC ? SCAN_NOTHING : SCAN_TOKEN;
    if (byte >= 0xc2 && byte <= 0xf4) {
        scanner->state = IN_CHARACTER;
        scanner->bytes_left = (uint8_t)(1 + (byte >= 0xe0) + (byte >= 0xf0));
        scanner->token.character = byte & 0x3fu >> scanner->bytes_left;
    }
    return SCAN_NOTHING;
}

static ScanResult continue_character(Scanner *scanner, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80)
        return start_character(scanner, byte, false);
    scanner->token.character = scanner->token.character << 6 | (byte & 0x3fu);
    if (--scanner->bytes_left)
        return SCAN_NOTHING;
    scanner->state = IN_TEXT;
    return is_text(scanner->token.character) && scanner->token.character >= 0x80 ? SCAN_TOKEN
                                                                                 : SCAN_NOTHING;
}

// A link can stall for any time in the middle of a sequence, even until its Esc has been taken for
// the key. A '[' or 'O' after that is a key only if nothing follows it.
static ScanResult follow_escape(Scanner *scanner, uint8_t byte, int64_t pause_ms)
{
    bool waiting = scanner->state == AFTER_ESCAPE;
    if (byte == '[' || byte == 'O') {
        scanner->state = IN_SEQUENCE;
        scanner->token = (Token){.kind = byte == '[' ? TOKEN_CSI : TOKEN_SS3, .character = byte};
        scanner->wait_ms = waiting ? 0 : pause_ms > STALL_MS ? ESCAPE_WAIT_MS : STALL_MS;
        scanner->field = scanner->part = 0;
        return SCAN_NOTHING;
    }
    ScanResult result = start_character(scanner, byte, waiting && byte != ESC);
    return byte == ESC && waiting ? SCAN_ESCAPE : result;
}

static void add_digit(Scanner *scanner, uint32_t digit)
{
    if (scanner->field == TOKEN_MAX_FIELDS || scanner->part == TOKEN_MAX_PARTS)
        return;
    uint32_t *number = &scanner->token.fields[scanner->field][scanner->part];
    *number = (uint32_t)min_int((int)(*number * 10 + digit), LARGEST_NUMBER);
}

static ScanResult continue_sequence(Scanner *scanner, uint8_t byte)
{
    Token *token = &scanner->token;
    bool bare = token->kind == TOKEN_CSI && !token->marker && !token->fields[0][0];
    if (byte < ' ' || byte > '~')
        return start_character(scanner, byte, false);

    if (byte >= '0' && byte <= '9') {
        add_digit(scanner, byte - (uint32_t)'0');
    } else if (byte == ';') {
        scanner->field += scanner->field < TOKEN_MAX_FIELDS;
        scanner->part = 0;
    } else if (byte == ':') {
        scanner->part += scanner->part < TOKEN_MAX_PARTS;
    } else if (byte == 'M' && bare) {
        scanner->state = IN_OLD_MOUSE;
        scanner->bytes_left = OLD_MOUSE_BYTES;
    } else if (byte >= '@' ? byte == '[' && bare : byte != '$' || token->marker) {
        // The Linux console starts F1 to F5 with "[[", and rxvt ends shifted keys with '$'.
        token->marker = (char)byte;
    } else {
        token->final = (char)byte;
        scanner->state = IN_TEXT;
        return SCAN_TOKEN;
    }
    return SCAN_NOTHING;
}

// A terminal without SGR mouse reports sends three raw bytes, which must not be taken for keys.
// They are rewritten in the SGR form.
static ScanResult continue_old_mouse(Scanner *scanner, uint8_t byte)
{
    Token *token = &scanner->token;
    if (byte && byte < ' ')
        return start_character(scanner, byte, false);
    token->fields[OLD_MOUSE_BYTES - scanner->bytes_left][0] = (uint32_t)max_int(byte - ' ', 0);
    if (--scanner->bytes_left)
        return SCAN_NOTHING;
    bool released = (token->fields[0][0] & 0x63) == 3; // it does not say which button
    token->fields[0][0] -= released ? 3 : 0;
    token->marker = '<';
    token->final = released ? 'm' : 'M';
    scanner->state = IN_TEXT;
    return SCAN_TOKEN;
}

ScanResult scanner_feed(Scanner *scanner, uint8_t byte, int64_t now_ms)
{
    int64_t pause_ms = now_ms - scanner->last_byte_ms;
    scanner->wait_ms = 0;
    scanner->last_byte_ms = now_ms;
    switch (scanner->state) {
    case IN_CHARACTER:
        return continue_character(scanner, byte);
    case AFTER_ESCAPE:
    case AFTER_ESCAPE_KEY:
        return follow_escape(scanner, byte, pause_ms);
    case IN_SEQUENCE:
        return continue_sequence(scanner, byte);
    case IN_OLD_MOUSE:
        return continue_old_mouse(scanner, byte);
    default:
        return start_character(scanner, byte, false);
    }
}

int64_t scanner_deadline_ms(const Scanner *scanner)
{
    return scanner->wait_ms ? scanner->last_byte_ms + scanner->wait_ms : NEVER_MS;
}

uint32_t scanner_expire(Scanner *scanner, int64_t now_ms)
{
    if (now_ms < scanner_deadline_ms(scanner))
        return 0;
    scanner->wait_ms = 0;
    scanner->state = scanner->state == AFTER_ESCAPE ? AFTER_ESCAPE_KEY : IN_TEXT;
    return scanner->token.character;
}
