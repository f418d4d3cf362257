#include "host/tables.h"

#include "format/print.h"
#include "host/ranking.h"

#include <inttypes.h>
#include <time.h>

typedef struct {
    char text[32];
} Figure;

static Figure whole(int number)
{
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%d", number);
    return figure;
}

// Empty for no time.
static Figure seconds(int ticks)
{
    Figure figure = {""};
    if (ticks > 0)
        snprintf(figure.text, sizeof figure.text, "%.2f", ticks * TICK_SECONDS);
    return figure;
}

static Figure date(int minute)
{
    Figure figure;
    time_t when = (time_t)minute * 60;
    strftime(figure.text, sizeof figure.text, "%Y-%m-%d", gmtime(&when));
    return figure;
}

void tables_print_row(FILE *out, const char *const *cells, int count)
{
    for (int i = 0; i < count; i++) {
        print_safely(out, text_of(cells[i]));
        fputc(i + 1 < count ? '\t' : '\n', out);
    }
}

void tables_print_levels(FILE *out, const MemberLevels *levels)
{
    fputs("level\ttitle\tauthor\tdifficulty\tclears\tlikes\trecord\tpublished\n", out);
    for (int i = 0; i < levels->count; i++) {
        const MemberLevel *level = &levels->levels[i];
        const Listing *listing = &level->listing;
        const DifficultyText difficulty = difficulty_text(listing->difficulty_tenths);
        const Figure clears = whole(level->clears), likes = whole(level->likes),
                     record = seconds(level->record_ticks), published = date(listing->minute);
        const char *cells[] = {listing->name, listing->title, level->author, difficulty.text,
                               clears.text,   likes.text,     record.text,   published.text};
        tables_print_row(out, cells, COUNT_OF(cells));
    }
}

void tables_print_scores_heading(FILE *out)
{
    fputs("level\ttitle\tplace\tplayer\tseconds\tticks\tkeys\tkind\tlayout\tboard\n", out);
}

bool tables_print_scores(FILE *out, const Host *host, const Listings *listings,
                         const Listing *listing, int most)
{
    Board board;
    bool sound = ranking_load_board(host, &listings->roster, listing->identity, &board);
    Figure identity;
    snprintf(identity.text, sizeof identity.text, "%016" PRIx64, listing->identity);
    for (int i = 0; i < min_int(board.count, most); i++) {
        const BoardEntry *entry = &board.entries[i];
        const Figure place = whole(i + 1), time = seconds(entry->ticks),
                     ticks = whole(entry->ticks);
        const char *cells[] = {listing->name,
                               listing->title,
                               place.text,
                               entry->name,
                               time.text,
                               ticks.text,
                               ranking_keys_name(listing, entry),
                               listing_kind_names[listing->kind],
                               listing->is_earlier ? "earlier" : "current",
                               identity.text};
        tables_print_row(out, cells, COUNT_OF(cells));
    }
    board_free(&board);
    return sound;
}
