#include "host/download.h"

#include "format/file.h"
#include "format/level_text.h"
#include "format/print.h"
#include "host/kept_level.h"
#include "host/listings.h"
#include "host/ranking.h"

#include <stdlib.h>

static void print_lines(FILE *out, Text text)
{
    for (Text line; text_take_line(&text, &line);) {
        print_safely(out, line);
        fputc('\n', out);
    }
}

static bool print_level(FILE *out, const Level *level, Reply *reply)
{
    Text text;
    if (!file_write_to_memory(level_writer, level, &text))
        return reply_out_of_memory(reply);
    print_lines(out, text);
    file_free(&text);
    return true;
}

static bool print_run(FILE *out, const Replay *run, const Level *level, Reply *reply)
{
    char *text = replay_print_as_stated(run, level);
    if (!text)
        return reply_out_of_memory(reply);
    print_lines(out, text_of(text));
    free(text);
    return true;
}

// The number of the player with that name, or with no name of whoever holds the record. 0 if the
// board has no such run.
static int find_runner(const Host *host, const Listings *listings, const Listing *listing,
                       Text name, Reply *reply)
{
    if (listing->kind == LISTING_TOTAL) {
        reply_no(reply, "That is the sum of a run on each level. Name one of those.");
        return 0;
    }
    Board board;
    const bool is_read = ranking_load_board(host, &listings->roster, listing->identity, &board);
    int player = 0;
    for (int i = 0; !player && i < board.count; i++)
        if (name.size == 0 || text_is(name, board.entries[i].name))
            player = board.entries[i].player;
    board_free(&board);
    if (!is_read)
        reply_out_of_order(reply);
    else if (name.size == 0)
        reply_no(reply, "Nobody has a run of %s yet.", listing->name);
    else
        reply_no(reply, "%.*s has no run of %s.", QUOTED(name), listing->name);
    return player;
}

// Always call replay_free and level_free, on what was zeroed.
static bool load_run(const Host *host, const Listings *listings, const Listing *listing, Text name,
                     Replay *run, Level *level, Reply *reply)
{
    const int player = find_runner(host, listings, listing, name, reply);
    return player && (ranking_load_run(host, player, listing->identity, run, level) ||
                      reply_no(reply, "That run cannot be read."));
}

static bool print_listed_level(FILE *out, const Host *host, const Listings *listings,
                               const Listing *listing, const Campaign *campaign, Reply *reply)
{
    if (listing->stage_number) {
        const Stage *stage = campaign_load_stage(campaign, listing->stage_number - 1);
        return stage ? print_level(out, &stage->level, reply) : reply_out_of_memory(reply);
    }
    Replay run = {0};
    Level level = {0};
    // An earlier layout is kept only in its runs.
    const bool loaded =
        listing->is_earlier || listing->kind == LISTING_TOTAL
            ? load_run(host, listings, listing, (Text){0}, &run, &level, reply)
            : kept_level_load(host->folder, listing->identity, &level) || reply_out_of_order(reply);
    const bool done = loaded && print_level(out, &level, reply);
    replay_free(&run);
    level_free(&level);
    return done;
}

bool download_level(FILE *out, const Host *host, const Campaign *campaign, Text typed, Reply *reply)
{
    Listings listings;
    listings_load(host, &listings);
    const Listing *listing = catalogue_find(&listings.catalogue, typed, reply);
    const bool done = listing && print_listed_level(out, host, &listings, listing, campaign, reply);
    listings_free(&listings);
    return done;
}

// A title may hold spaces, and a player's name cannot.
static const Listing *find_level_and_player(const Catalogue *catalogue, Text typed, Text *player,
                                            Reply *reply)
{
    const Listing *listing = catalogue_find(catalogue, typed, reply);
    size_t last_word = typed.size;
    while (last_word > 0 && typed.bytes[last_word - 1] != ' ')
        last_word--;
    if (listing || last_word == 0)
        return listing;
    *player = text_after(typed, last_word);
    return catalogue_find(catalogue, text_trim((Text){typed.bytes, last_word}), &(Reply){0});
}

bool download_run(FILE *out, const Host *host, Text typed, Reply *reply)
{
    Listings listings;
    listings_load(host, &listings);
    Text player = {0};
    const Listing *listing = find_level_and_player(&listings.catalogue, typed, &player, reply);
    Replay run = {0};
    Level level = {0};
    const bool done = listing && load_run(host, &listings, listing, player, &run, &level, reply) &&
                      print_run(out, &run, &level, reply);
    replay_free(&run);
    level_free(&level);
    listings_free(&listings);
    return done;
}
