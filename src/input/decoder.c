#include "input/decoder.h"

enum {
    // Windows before 2023 fakes an up straight after each down. No finger is this quick.
    FAKED_UP_WAIT_MS = 20,
    FAKED_UPS_TO_DISTRUST = 3,
    PASTE_WAIT_MS = 2000, // a paste whose end was lost must not swallow keys for ever
    PASTE_START = 200,
    PASTE_END = 201,
    KITTY_REPORTS_EVENT_TYPES = 2,

    // In the first number of a mouse report; Shift, Alt and Ctrl are the three bits after these.
    MOUSE_BUTTON_BITS = 3,
    MOUSE_DRAG_BIT = 32,
    MOUSE_WHEEL_BIT = 64,
    MOUSE_EXTRA_BIT = 128,
};

static void emit(Decoder *decoder, InputEvent event)
{
    decoder->sink(&event, decoder->context);
}

static void emit_key(Decoder *decoder, InputEvent event)
{
    if (!event.key || (decoder->force_timed && event.phase == PHASE_RELEASE))
        return;
    if (decoder->force_timed)
        event.phase = PHASE_TYPED;
    emit(decoder, event);
}

static void release_all(Decoder *decoder)
{
    InputEvent event;
    while (releases_take(&decoder->releases, &event))
        emit_key(decoder, event);
}

static void distrust_kitty(Decoder *decoder)
{
    if (decoder->releases.kitty_trusted)
        release_all(decoder);
    decoder->releases.kitty_trusted = false;
}

static void read_character(Decoder *decoder, uint32_t character, bool escaped)
{
    decoder->pasted_ms = decoder->now_ms;
    if (!decoder->pasting) {
        emit_key(decoder, key_of_character(character, escaped).event);
    } else if (is_text(character) || character == '\r' || character == '\n' || character == '\t') {
        Phase phase = decoder->paste_is_new ? PHASE_PRESS : PHASE_TYPED;
        emit(decoder, (InputEvent){.kind = INPUT_PASTED, .phase = phase, .text = character});
        decoder->paste_is_new = false;
    }
}

// A press looks the same whether or not its release will follow, and some multiplexers grant the
// kitty protocol and then do not speak it. So only a stated event type earns trust, and a second
// press with no release between loses it.
static void read_key_sequence(Decoder *decoder, const Token *token)
{
    Releases *releases = &decoder->releases;
    KeyReport report = key_of_sequence(token);
    if (report.event.phase != PHASE_TYPED)
        releases->kitty_trusted = true;
    else if (releases_is_down(releases, report.code))
        distrust_kitty(decoder);
    else if (releases->kitty_trusted && report.code)
        report.event.phase = PHASE_PRESS;

    if (decoder->pasting && report.event.phase != PHASE_RELEASE)
        return;
    bool typed = report.event.phase == PHASE_TYPED;
    emit_key(decoder, typed ? report.event : releases_follow(releases, report));
}

static void read_mouse(Decoder *decoder, const Token *token)
{
    uint32_t bits = token->fields[0][0], button = bits & MOUSE_BUTTON_BITS;
    bool wheel = bits & MOUSE_WHEEL_BIT;
    if (bits >= MOUSE_EXTRA_BIT || button > (wheel ? 1 : MOUSE_RIGHT))
        return;
    Phase down = bits & MOUSE_DRAG_BIT ? PHASE_REPEAT : PHASE_PRESS;
    emit(decoder, (InputEvent){.kind = INPUT_MOUSE,
                               .key = wheel ? MOUSE_WHEEL_UP + button : button,
                               .phase = token->final == 'm' ? PHASE_RELEASE : down,
                               .mods = bits >> 2 & (MOD_SHIFT | MOD_ALT | MOD_CTRL),
                               .x = max_int((int)token->fields[1][0] - 1, 0),
                               .y = max_int((int)token->fields[2][0] - 1, 0)});
}

static bool is_csi(const Token *token, char marker, char final)
{
    return token->kind == TOKEN_CSI && token->marker == marker && token->final == final;
}

static void read_token(Decoder *decoder, const Token *token)
{
    uint32_t number = token->fields[0][0];
    if (token->kind == TOKEN_CHARACTER) {
        read_character(decoder, token->character, token->escaped);
    } else if (is_csi(token, 0, '~') && (number == PASTE_START || number == PASTE_END)) {
        decoder->pasting = decoder->paste_is_new = number == PASTE_START;
        decoder->pasted_ms = decoder->now_ms;
    } else if (is_csi(token, 0, 'R')) {
        emit(decoder, (InputEvent){.kind = INPUT_CURSOR_REPORT});
    } else if (is_csi(token, '?', 'c')) {
        emit(decoder, (InputEvent){.kind = INPUT_DEVICE_ATTRIBUTES});
    } else if (is_csi(token, '?', 'u')) {
        if (!(number & KITTY_REPORTS_EVENT_TYPES))
            distrust_kitty(decoder);
        emit(decoder, (InputEvent){.kind = INPUT_KITTY_FLAGS, .key = number});
    } else if (is_csi(token, 0, 'I')) {
        emit(decoder, (InputEvent){.kind = INPUT_FOCUS_GAINED});
    } else if (is_csi(token, 0, 'O')) {
        release_all(decoder);
        emit(decoder, (InputEvent){.kind = INPUT_FOCUS_LOST});
    } else if (is_csi(token, '<', 'M') || is_csi(token, '<', 'm')) {
        if (!decoder->pasting)
            read_mouse(decoder, token);
    } else {
        read_key_sequence(decoder, token);
    }
}

// No faked up has followed the down that was kept back, so the ups are real.
static void trust_win32(Decoder *decoder)
{
    if (!decoder->win32_kept_back)
        return;
    decoder->win32_kept_back = false;
    decoder->releases.win32_trusted = true;
    emit_key(decoder, releases_follow(&decoder->releases, decoder->win32_down));
}

static void read_win32_key(Decoder *decoder, KeyReport report)
{
    Releases *releases = &decoder->releases;
    bool ends_last_down =
        report.event.phase == PHASE_RELEASE && report.code == decoder->win32_down.code;
    if (ends_last_down && decoder->win32_kept_back) {
        decoder->win32_kept_back = false;
        decoder->win32_down.event.phase = PHASE_TYPED;
        emit_key(decoder, decoder->win32_down.event);
        return;
    }
    trust_win32(decoder);
    if (report.event.phase == PHASE_PRESS && report.event.key) {
        // A link can part a faked up from its down, so trust that was won can be lost again.
        if (decoder->win32_instant_ups >= FAKED_UPS_TO_DISTRUST && releases->down_count == 0) {
            releases->win32_trusted = false;
            decoder->win32_instant_ups = 0;
        }
        decoder->win32_down = report;
        decoder->win32_down_ms = decoder->now_ms;
        decoder->win32_kept_back = !releases->win32_trusted;
    } else if (ends_last_down) {
        bool instant = decoder->now_ms - decoder->win32_down_ms <= 1;
        decoder->win32_instant_ups =
            instant ? min_int(decoder->win32_instant_ups + 1, FAKED_UPS_TO_DISTRUST) : 0;
    }
    if (releases->win32_trusted)
        emit_key(decoder, releases_follow(releases, report));
}

// True if the scanner holds a token to read.
static bool scan(Decoder *decoder, Scanner *scanner, uint8_t byte)
{
    ScanResult result = scanner_feed(scanner, byte, decoder->now_ms);
    if (result == SCAN_ESCAPE)
        read_character(decoder, K_ESCAPE, false);
    return result == SCAN_TOKEN;
}

// A record with no key carries one character of a paste or of the terminal's own reply.
static void read_win32(Decoder *decoder, const Token *token)
{
    uint32_t character = token->fields[WIN32_CHARACTER][0];
    bool down = token->fields[WIN32_DOWN][0];
    if (token->fields[WIN32_VIRTUAL_KEY][0] && !(decoder->pasting && down))
        read_win32_key(decoder, key_of_win32(token));
    else if (down && character > INT8_MAX)
        read_character(decoder, character, false);
    else if (down && character && scan(decoder, &decoder->wrapped, (uint8_t)character))
        read_token(decoder, &decoder->wrapped.token);
}

void decoder_feed(Decoder *decoder, uint8_t byte, int64_t now_ms)
{
    decoder->now_ms = now_ms;
    if (now_ms - decoder->pasted_ms > PASTE_WAIT_MS)
        decoder->pasting = false;
    if (!scan(decoder, &decoder->scanner, byte))
        return;
    const Token *token = &decoder->scanner.token;
    if (is_csi(token, 0, '_')) {
        read_win32(decoder, token);
    } else {
        trust_win32(decoder);
        read_token(decoder, token);
    }
}

static int64_t win32_deadline_ms(const Decoder *decoder)
{
    return decoder->win32_kept_back ? decoder->win32_down_ms + FAKED_UP_WAIT_MS
                                    : DECODER_NO_DEADLINE;
}

int64_t decoder_deadline_ms(const Decoder *decoder)
{
    return min_int64(win32_deadline_ms(decoder), min_int64(scanner_deadline_ms(&decoder->scanner),
                                                           scanner_deadline_ms(&decoder->wrapped)));
}

void decoder_expire(Decoder *decoder, int64_t now_ms)
{
    if (now_ms >= win32_deadline_ms(decoder))
        trust_win32(decoder);
    if (scanner_escape_expires(&decoder->scanner, now_ms))
        read_character(decoder, K_ESCAPE, false);
    if (scanner_escape_expires(&decoder->wrapped, now_ms))
        read_character(decoder, K_ESCAPE, false);
}

bool decoder_reports_releases(const Decoder *decoder)
{
    return !decoder->force_timed &&
           (decoder->releases.kitty_trusted || decoder->releases.win32_trusted);
}
