#include "term/pen.h"

#include <stdlib.h>
#include <string.h>

enum {
    ESCAPE = '\033',
    SHIFT_IN = '\017',
    MAX_PARAMETERS = 16,
    MAX_VALUE = 999,
    MOST_SINGLE_STEPS = 3 // line feeds or backspaces; for more, a sequence is as short
};

// ECMA-48's numbers for "select graphic rendition", and xterm's for more colours.
enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_REVERSE = 7,
    SGR_NOT_BOLD = 22,
    SGR_NOT_REVERSE = 27,
    SGR_FOREGROUND = 30,
    SGR_BACKGROUND = 40,
    // Added to those two:
    SGR_INDEXED = 8,
    SGR_DEFAULT = 9,
    SGR_BRIGHT = 60,
};

typedef struct {
    int values[MAX_PARAMETERS];
    int count;
} Parameters;

static void add_parameter(Parameters *list, int value)
{
    if (list->count < MAX_PARAMETERS)
        list->values[list->count++] = value;
}

static void add_colour(Parameters *list, int base, int colour)
{
    int number = colour - 1;
    if (number < 0) {
        add_parameter(list, base + SGR_DEFAULT);
    } else if (number < 16) {
        add_parameter(list, base + number % 8 + (number < 8 ? 0 : SGR_BRIGHT));
    } else {
        add_parameter(list, base + SGR_INDEXED);
        add_parameter(list, 5);
        add_parameter(list, number);
    }
}

static void write_sequence(const Parameters *list, char command, Buffer *out)
{
    char text[MAX_PARAMETERS * 4 + 2] = {ESCAPE, '['};
    int length = 2;
    for (int i = 0; i < list->count; i++) {
        for (int place = 100; place > 0; place /= 10)
            if (list->values[i] >= place || place == 1)
                text[length++] = (char)('0' + list->values[i] / place % 10);
        text[length++] = i + 1 < list->count ? ';' : command;
    }
    buffer_add_bytes(out, text, length);
}

static void change_to(Pen *pen, Rendition next, Buffer *out)
{
    Rendition *sent = &pen->sent;
    if (sent->fg == next.fg && sent->bg == next.bg && sent->bold == next.bold &&
        sent->reverse == next.reverse)
        return;

    Parameters list = {0};
    // A VT100, which has no colours, can only switch everything off at once.
    bool drops_attribute = (sent->bold && !next.bold) || (sent->reverse && !next.reverse);
    if (drops_attribute && !next.fg && !next.bg) {
        add_parameter(&list, SGR_RESET);
        *sent = (Rendition){0};
    }
    if (sent->bold != next.bold)
        add_parameter(&list, next.bold ? SGR_BOLD : SGR_NOT_BOLD);
    if (sent->reverse != next.reverse)
        add_parameter(&list, next.reverse ? SGR_REVERSE : SGR_NOT_REVERSE);
    if (sent->fg != next.fg)
        add_colour(&list, SGR_FOREGROUND, next.fg);
    if (sent->bg != next.bg)
        add_colour(&list, SGR_BACKGROUND, next.bg);
    write_sequence(&list, 'm', out);
    *sent = next;
}

// A blank shows only its background, unless it is reversed.
static void prepare_blank(Pen *pen, Buffer *out)
{
    Rendition next = pen->wanted;
    if (!next.reverse) {
        next.fg = pen->sent.fg;
        next.bold = pen->sent.bold;
    }
    change_to(pen, next, out);
}

static Parameters read_parameters(const Pen *pen)
{
    Parameters list = {0};
    int value = 0;
    for (int i = 2; i < pen->length; i++) {
        char c = pen->sequence[i];
        if (c >= '0' && c <= '9') {
            value = min_int(value * 10 + c - '0', MAX_VALUE);
        } else {
            add_parameter(&list, value);
            value = 0;
        }
    }
    return list;
}

static void note_rendition(Pen *pen)
{
    Parameters list = read_parameters(pen);
    Rendition *wanted = &pen->wanted;
    for (int i = 0; i < list.count; i++) {
        int value = list.values[i], last_digit = value % 10;
        bool bright = value >= SGR_FOREGROUND + SGR_BRIGHT;
        int base = value - last_digit - (bright ? SGR_BRIGHT : 0);
        int *colour = base == SGR_FOREGROUND ? &wanted->fg : &wanted->bg;
        if (value == SGR_RESET) {
            *wanted = (Rendition){0};
        } else if (value == SGR_BOLD || value == SGR_NOT_BOLD) {
            wanted->bold = value == SGR_BOLD;
        } else if (value == SGR_REVERSE || value == SGR_NOT_REVERSE) {
            wanted->reverse = value == SGR_REVERSE;
        } else if (base != SGR_FOREGROUND && base != SGR_BACKGROUND) {
            continue;
        } else if (last_digit == SGR_INDEXED && i + 2 < list.count) {
            i += 2;
            *colour = list.values[i] + 1;
        } else {
            *colour = last_digit == SGR_DEFAULT ? 0 : last_digit + (bright ? 8 : 0) + 1;
        }
    }
}

static bool sequence_has_ended(const Pen *pen)
{
    char last = pen->sequence[pen->length - 1];
    if (pen->length == sizeof pen->sequence)
        return true;
    if (pen->sequence[1] == '[')
        return pen->length > 2 && last >= '@';
    return last >= '0';
}

// A count of 1 goes without saying.
static void write_counted(int count, char command, Buffer *out)
{
    if (count == 1)
        buffer_add_bytes(out, (char[]){ESCAPE, '[', command}, 3);
    else
        write_sequence(&(Parameters){.values = {count}, .count = 1}, command, out);
}

static void step_to(CursorPosition from, CursorPosition to, Buffer *out)
{
    int down = to.row - from.row, right = to.column - from.column;
    if (down >= 0 && down <= MOST_SINGLE_STEPS)
        buffer_add_bytes(out, "\n\n\n", down);
    else
        write_counted(abs(down), down < 0 ? 'A' : 'B', out);

    if (to.column == 1 && from.column != 1)
        buffer_add_string(out, "\r");
    else if (!from.column || abs(right) > 9)
        write_counted(to.column, 'G', out);
    else if (right <= 0 && -right <= MOST_SINGLE_STEPS)
        buffer_add_bytes(out, "\b\b\b", -right);
    else
        write_counted(abs(right), right < 0 ? 'D' : 'C', out);
}

static void finish_move(Pen *pen, Buffer *out)
{
    CursorPosition to = pen->target;
    if (!to.row)
        return;
    int start = out->size, jump_bytes = 6 + (to.row > 9) + (to.column > 9);
    if (pen->cursor.row)
        step_to(pen->cursor, to, out);
    if (!pen->cursor.row || out->size - start > jump_bytes) {
        out->size = start;
        write_sequence(&(Parameters){.values = {to.row, to.column}, .count = 2}, 'H', out);
    }
    pen->cursor = to;
    pen->target = (CursorPosition){0};
}

// False if the command is no move, or it is not known where it leads.
static bool note_move(Pen *pen, char command, Parameters list)
{
    CursorPosition to = pen->target.row ? pen->target : pen->cursor;
    int count = max_int(list.values[0], 1);
    if (command == 'H')
        to = (CursorPosition){count, max_int(list.values[1], 1)};
    else if (command == 'G')
        to.column = count;
    else if (command == 'd')
        to.row = count;
    else if (strchr("ABCD", command) && to.row && to.column)
        to = (CursorPosition){to.row + count * ((command == 'B') - (command == 'A')),
                              to.column + count * ((command == 'C') - (command == 'D'))};
    else
        return false;
    if (!pen->shortens_moves || to.row < 1 || to.column < 1)
        return false;
    pen->target = to;
    return true;
}

static void pass_sequence(Pen *pen, char command, Buffer *out)
{
    finish_move(pen, out);
    // With colours, ncurses goes on to draw over every cell that it leaves in the default.
    bool drawn_over = !pen->wanted.bg && pen->sent.bg;
    if (!strchr("ABCDGHd", command) && !drawn_over)
        prepare_blank(pen, out);
    buffer_add_bytes(out, pen->sequence, pen->length);
    if (!strchr("KPX@", command))
        pen->cursor = (CursorPosition){0};
}

static void pass_character(Pen *pen, char character, Buffer *out)
{
    finish_move(pen, out);
    // A line feed may scroll in a blank line, which some terminals would reverse.
    if (character == ' ' || (character == '\n' && pen->sent.reverse))
        prepare_blank(pen, out);
    else if ((unsigned char)character > ' ')
        change_to(pen, pen->wanted, out);
    buffer_add_bytes(out, &character, 1);
    pen->last_character = character;

    // Past the last column, and for a character that may be wide, terminals differ.
    CursorPosition *cursor = &pen->cursor;
    if ((unsigned char)character < ' ')
        *cursor = (CursorPosition){0};
    else if ((unsigned char)character > '~' || cursor->column >= pen->width)
        cursor->column = 0;
    else if (cursor->column)
        cursor->column++;
}

static void finish_sequence(Pen *pen, Buffer *out)
{
    char first = pen->sequence[1], last = pen->sequence[pen->length - 1];
    char command = first == '[' ? last : '?';
    bool leaves_line_drawing = first == '(' && last == 'B'; // which is never entered
    if (command == 'm')
        note_rendition(pen);
    else if (command == 'b')
        for (int count = read_parameters(pen).values[0]; count > 0; count--)
            pass_character(pen, pen->last_character, out);
    else if (!leaves_line_drawing && !note_move(pen, command, read_parameters(pen)))
        pass_sequence(pen, command, out);
    pen->length = 0;
}

void pen_filter(Pen *pen, const char *data, int length, Buffer *out)
{
    for (const char *at = data; at < data + length; at++) {
        if (pen->length > 0 || *at == ESCAPE) {
            pen->sequence[pen->length++] = *at;
            if (pen->length > 1 && sequence_has_ended(pen))
                finish_sequence(pen, out);
        } else if (*at == '\r' || *at == '\b') {
            if (!note_move(pen, *at == '\r' ? 'G' : 'D', (Parameters){0}))
                pass_character(pen, *at, out);
        } else if (*at != SHIFT_IN) {
            pass_character(pen, *at, out);
        }
    }
}
