// A grid in JavaScript, Python or the like: a string for each row, one string of many lines, or
// arrays of characters or numbers. What is round them is passed over.
#include "format/character.h"
#include "format/grid_form.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Lines lines;
    const LevelLayout *layout;
    CellVisitor *visit;
    void *context;
    Text rest;          // of the current line
    Spot spot;          // of the next cell
    int depth;          // in square brackets
    int row_at_bracket; // the last one
    bool last_bracket_closed;
    bool is_complete; // the array or the string that holds the rows has ended
    bool has_stopped, has_failed;
} CodeScanner;

typedef struct {
    const char *opening, *closing;
    bool spans_lines;
} Quote;

// Web pages curl them.
static const Quote quotes[] = {{"\"\"\"", "\"\"\"", true},
                               {"'''", "'''", true},
                               {"`", "`", true},
                               {"\"", "\"", false},
                               {"'", "'", false},
                               {"\xe2\x80\x9c", "\xe2\x80\x9d", false},
                               {"\xe2\x80\x98", "\xe2\x80\x99", false}};

static const Quote *quote_at(Text text)
{
    if (!text_starts_with_any(text, "\"'`\xe2"))
        return NULL;
    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (text_starts_with(text, quotes[i].opening))
            return &quotes[i];
    return NULL;
}

// Letters, digits and so on, as of a name or a number.
static Text leading_word(Text text)
{
    size_t size = text_starts_with_any(text, "-");
    bool is_number = size < text.size && isdigit((unsigned char)text.bytes[size]);
    while (size < text.size && (isalnum((unsigned char)text.bytes[size]) ||
                                text.bytes[size] == (is_number ? '.' : '_')))
        size++;
    return (Text){text.bytes, size};
}

// What follows "const level =", "int map[2][8] =", "rows:" or "addLevel(". Else the whole line.
static Text after_name(Text line)
{
    Text before, after;
    if (!text_leading_letters(line).size && !text_starts_with_any(line, "_$"))
        return line;
    for (const char *mark = "=:("; *mark; mark++)
        if (text_split(line, *mark, &before, &after) && !text_has(before, "\"'`#@"))
            return after;
    return line;
}

static Text skip_openings(Text text)
{
    for (;;) {
        Text word = text_leading_letters(text), next = text_after(text, word.size);
        if (text_starts_with_any(text, "[{( \t"))
            text = text_after(text, 1);
        else if (word.size > 0 && (text_starts_with_any(next, "(") || quote_at(next)))
            text = next; // as in list("...") and r"..."
        else
            return text;
    }
}

static bool is_comment(Text line)
{
    return text_starts_with(line, "//") || text_starts_with(line, "# ");
}

// As in `plan = "..\n##"`, and unlike `title = "Cave"`.
static bool holds_many_lines(Text string)
{
    return quote_at(string)->spans_lines || text_has(string, "\\");
}

bool code_begins(const LevelLayout *layout, Text line, Text rest)
{
    while ((is_comment(text_trim(line)) || text_trim(line).size == 0) &&
           text_take_line(&rest, &line))
        continue;
    Text whole = text_trim(line), value = after_name(whole), inside = skip_openings(value);
    if (value.bytes != whole.bytes && quote_at(value) && !holds_many_lines(value))
        return false;
    // Code must have a quote or a comma that is no tile, so a sound bare grid is never taken for
    // it.
    if (quote_at(inside)) {
        bool may_be_sheet = inside.bytes == whole.bytes && inside.bytes[0] == '"';
        return layout_tile_of(layout, character_take(&inside)) == NOT_A_TILE &&
               !(may_be_sheet && sheet_separator(layout, line));
    }
    int64_t number;
    bool holds_cells =
        inside.size == 0 || grid_cell_number(leading_word(inside), &number) || is_comment(inside);
    if (!holds_cells || !text_starts_with_any(value, "[{("))
        return false;
    for (const char *mark = "\",'"; *mark; mark++) {
        const char set[] = {*mark, '\0'};
        if (layout_is_punctuation(layout, *mark) && (text_has(inside, set) || text_has(rest, set)))
            return true;
    }
    return false;
}

static void skip(CodeScanner *scanner, size_t size)
{
    scanner->rest = text_after(scanner->rest, size);
}

static bool next_line(CodeScanner *scanner)
{
    bool found = !scanner->has_stopped && lines_next(&scanner->lines);
    // Trimmed once here, so that looking past the blanks after each token costs only those.
    scanner->rest = found ? text_trim_end(scanner->lines.line) : (Text){0};
    return found;
}

static void refuse(CodeScanner *scanner, Text part, const char *why)
{
    LINES_FAULT(&scanner->lines, part, "%s", why);
    scanner->has_stopped = scanner->has_failed = true;
}

static void add_cell(CodeScanner *scanner, Text text)
{
    GridCell cell = {.text = text,
                     .spot = scanner->spot,
                     .line = scanner->lines.number,
                     .column = lines_column(&scanner->lines, text)};
    if (scanner->is_complete)
        refuse(scanner, text, "the grid has ended; keep one level's rows, and no more");
    else
        scanner->has_stopped = !scanner->visit(scanner->context, &cell);
    scanner->spot.x++;
}

static void end_row(CodeScanner *scanner)
{
    if (scanner->spot.x > 0)
        scanner->spot = (Spot){0, scanner->spot.y + 1};
}

// Takes what the line has of a string, and the closing quote if it is there.
static Text take_string(CodeScanner *scanner, const Quote *quote, bool is_raw, bool *is_closed)
{
    Text rest = scanner->rest;
    size_t size = 0;
    while (size < rest.size && !text_starts_with(text_after(rest, size), quote->closing))
        size += 1 + (rest.bytes[size] == '\\' && !is_raw && size + 1 < rest.size);
    *is_closed = size < rest.size;
    skip(scanner, size + (*is_closed ? strlen(quote->closing) : 0));
    return (Text){rest.bytes, size};
}

// A backslash that escapes nothing is a slope.
static void add_characters(CodeScanner *scanner, Text text, bool is_raw)
{
    while (text.size > 0 && !scanner->has_stopped) {
        bool escapes = !is_raw && text.bytes[0] == '\\' &&
                       text_starts_with_any(text_after(text, 1), "n\\\"'`");
        text = text_after(text, escapes);
        Text character = character_take(&text);
        if (escapes && character.bytes[0] == 'n')
            end_row(scanner);
        else
            add_cell(scanner, character);
    }
}

static size_t indent_of(Text line)
{
    Text trimmed = text_trim(line);
    return trimmed.size ? (size_t)(trimmed.bytes - line.bytes) : SIZE_MAX;
}

// The indent that all the string's later lines share.
static size_t shared_indent(CodeScanner scanner, const Quote *quote)
{
    size_t least = SIZE_MAX;
    for (bool is_closed = false; !is_closed && next_line(&scanner);) {
        size_t indent = indent_of(take_string(&scanner, quote, true, &is_closed));
        least = indent < least ? indent : least;
    }
    return least;
}

static void scan_later_lines(CodeScanner *scanner, const Quote *quote, bool is_raw)
{
    size_t indent = shared_indent(*scanner, quote);
    for (bool is_closed = false; !is_closed && next_line(scanner);) {
        Text row = text_trim_end(take_string(scanner, quote, is_raw, &is_closed));
        add_characters(scanner, text_after(row, indent < row.size ? indent : row.size), is_raw);
        scanner->spot = (Spot){0, scanner->spot.y + (row.size > 0 || scanner->spot.y > 0)};
    }
    scanner->is_complete = true;
}

static void scan_string(CodeScanner *scanner, const Quote *quote, bool is_raw)
{
    bool is_closed;
    skip(scanner, strlen(quote->opening));
    Text text = take_string(scanner, quote, is_raw, &is_closed), rest = text;
    character_take(&rest);
    if (is_closed && text_starts_with(text_trim(scanner->rest), ":"))
        return; // a key, as in JSON
    if (is_closed && text_is(text, "\\\\")) {
        add_cell(scanner, text_after(text, 1));
    } else if (is_closed &&
               (rest.size == 0 || grid_cell_tile(scanner->layout, text) != NOT_A_TILE)) {
        add_cell(scanner, text);
    } else {
        end_row(scanner);
        // A backslash there joins the next line to this one.
        if (is_closed || !text_is(text, "\\"))
            add_characters(scanner, text, is_raw);
        end_row(scanner);
        if (!is_closed && quote->spans_lines)
            scan_later_lines(scanner, quote, is_raw);
    }
}

// A name is a cell only where one would stand.
static void scan_word(CodeScanner *scanner, Text word)
{
    int64_t number;
    skip(scanner, word.size);
    const Quote *quote = quote_at(scanner->rest);
    Text next = text_trim(scanner->rest);
    if (quote)
        scan_string(scanner, quote, text_is(word, "r") || text_is(word, "raw"));
    else if (grid_cell_number(word, &number) ||
             (scanner->depth > 0 && (next.size == 0 || text_starts_with_any(next, ",]"))))
        add_cell(scanner, word);
}

// As after `"width":` or `title =`, where a number or a string of one line is no part of the grid.
static void skip_setting(CodeScanner *scanner)
{
    Text value = text_trim(scanner->rest), word = leading_word(value);
    const Quote *quote = quote_at(value);
    int64_t number;
    if (grid_cell_number(word, &number)) {
        scanner->rest = text_after(value, word.size);
    } else if (quote && !quote->spans_lines) {
        Text whole = scanner->rest;
        bool is_closed;
        scanner->rest = text_after(value, strlen(quote->opening));
        if (text_has(take_string(scanner, quote, false, &is_closed), "\\"))
            scanner->rest = whole;
    }
}

static void scan_bracket(CodeScanner *scanner, bool closes)
{
    end_row(scanner);
    scanner->is_complete |=
        closes && (scanner->last_bracket_closed || scanner->spot.y > scanner->row_at_bracket + 1);
    scanner->row_at_bracket = scanner->spot.y;
    scanner->last_bracket_closed = closes;
    scanner->depth += closes ? -1 : 1;
}

static void skip_comment(CodeScanner *scanner)
{
    do {
        for (; scanner->rest.size > 0; skip(scanner, 1)) {
            if (text_starts_with(scanner->rest, "*/")) {
                skip(scanner, 2);
                return;
            }
        }
    } while (next_line(scanner));
}

static void scan_line(CodeScanner *scanner)
{
    while (scanner->rest.size > 0 && !scanner->has_stopped) {
        Text rest = scanner->rest, word = leading_word(rest);
        const Quote *quote = quote_at(rest);
        if (quote) {
            scan_string(scanner, quote, false);
        } else if (word.size > 0) {
            scan_word(scanner, word);
        } else if (text_starts_with(rest, "/*")) {
            skip_comment(scanner);
        } else if (text_starts_with(rest, "//") || rest.bytes[0] == '#') {
            return;
        } else {
            if (text_starts_with_any(rest, "[]"))
                scan_bracket(scanner, rest.bytes[0] == ']');
            skip(scanner, 1);
            if (text_starts_with_any(rest, ":="))
                skip_setting(scanner);
        }
    }
}

// It would otherwise be passed over, as code.
static bool is_bare_row(const CodeScanner *scanner)
{
    Text line = text_trim(scanner->rest);
    if (scanner->is_complete || is_comment(line) || text_starts_with(line, "/*"))
        return false;
    for (Text rest = line; rest.size > 0;)
        if (layout_tile_of(scanner->layout, character_take(&rest)) == NOT_A_TILE)
            return false;
    return text_has(line, ".#");
}

bool code_scan(Lines lines, const LevelLayout *layout, CellVisitor *visit, void *context)
{
    CodeScanner scanner = {.lines = lines, .layout = layout, .visit = visit, .context = context};
    while (next_line(&scanner)) {
        if (scanner.spot.y == 0 && scanner.depth == 0 && text_has(scanner.rest, "=("))
            scanner.rest = after_name(text_trim(scanner.rest));
        if (is_bare_row(&scanner))
            refuse(&scanner, scanner.rest, "this row has no quotes, but those above it do");
        scan_line(&scanner);
        // A row that is an array within an array may be wrapped.
        if (scanner.depth < 2)
            end_row(&scanner);
    }
    return !scanner.has_failed;
}
