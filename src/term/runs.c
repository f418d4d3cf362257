#include "term/runs.h"

#include <limits.h>
#include <string.h>

enum {
    MOST_SPARE_CELLS = 3, // past which a move is as short
    // Typical bytes.
    COLOUR_BYTES = 9,
    ATTRIBUTE_BYTES = 3,
};

// About how many bytes it takes to change to a rendition; 0 if no change is needed.
static int change_bytes(Rendition from, Rendition to, bool is_blank)
{
    int bytes = (from.bg != to.bg) * COLOUR_BYTES + (from.reverse != to.reverse) * ATTRIBUTE_BYTES;
    if (!is_blank)
        bytes += (from.fg != to.fg) * COLOUR_BYTES + (from.bold != to.bold) * ATTRIBUTE_BYTES;
    return bytes;
}

static bool continues_last(const TextRuns *runs, CursorPosition at, Rendition rendition,
                           bool is_blank)
{
    if (runs->count == 0)
        return false;
    const TextRun *last = &runs->list[runs->count - 1];
    return at.row == last->start.row &&
           at.column == last->start.column + last->length + runs->spare &&
           !change_bytes(last->rendition, rendition, is_blank || last->is_blank);
}

void runs_add(TextRuns *runs, Pen *pen, CursorPosition at, Rendition rendition, char character,
              bool needed)
{
    if (runs->count == RUNS_MAX || runs->text_length == RUNS_MAX_TEXT)
        runs_send(runs, pen);
    bool is_blank = character == ' ' && !rendition.reverse;
    bool continues = continues_last(runs, at, rendition, is_blank);
    if (!continues && !needed)
        return;
    if (!continues) {
        runs->list[runs->count++] = (TextRun){
            .start = at, .rendition = rendition, .is_blank = true, .offset = runs->text_length};
        runs->spare = 0;
    }
    TextRun *run = &runs->list[runs->count - 1];
    if (!needed && (runs->spare == MOST_SPARE_CELLS || (run->is_blank && !is_blank)))
        return;
    runs->text[runs->text_length++] = character;
    run->length += needed ? runs->spare + 1 : 0;
    runs->spare = needed ? 0 : runs->spare + 1;
    if (!is_blank) {
        run->rendition = rendition;
        run->is_blank = false;
    }
}

// The first that needs no change of colour, or else the one that needs least. Blanks wait, since
// any text on their background will bring it.
static int cheapest_next(const TextRuns *runs, const Pen *pen)
{
    int best = 0, least = INT_MAX;
    for (int i = 0; i < runs->count; i++) {
        const TextRun *run = &runs->list[i];
        int bytes = change_bytes(pen->rendition, run->rendition, run->is_blank);
        if (bytes == 0)
            return i;
        bytes += run->is_blank * COLOUR_BYTES;
        if (bytes < least) {
            least = bytes;
            best = i;
        }
    }
    return best;
}

void runs_send(TextRuns *runs, Pen *pen)
{
    while (runs->count > 0) {
        int next = cheapest_next(runs, pen);
        TextRun *run = &runs->list[next];
        (run->is_blank ? pen_set_for_blanks : pen_set)(pen, run->rendition);
        pen_print_at(pen, run->start, runs->text + run->offset, run->length);
        memmove(run, run + 1, (size_t)(--runs->count - next) * sizeof *run);
    }
    runs->text_length = 0;
}
