#include "host/words.h"

#include "format/file.h"
#include "format/level_text.h"
#include "format/print.h"
#include "host/arrival.h"
#include "host/kept_level.h"
#include "host/player_keys.h"
#include "host/publish.h"
#include "host/published.h"
#include "host/ranking.h"
#include "host/tables.h"
#include "live/live.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PLACES_OF_EACH_BOARD = 10 };

PRINTF_LIKE(2, 3) static HostStatus fail(const WordsSession *session, const char *format, ...)
{
    Reply reply;
    va_list values;
    va_start(values, format);
    vsnprintf(reply.text, sizeof reply.text, format, values);
    va_end(values);
    print_line(session->err, "tildehop: %s", reply.text);
    return HOST_FAILED;
}

static HostStatus fail_in_files(const WordsSession *session)
{
    Reply reply;
    reply_out_of_order(&reply);
    return fail(session, "%s", reply.text);
}

static HostStatus fail_to_find(const WordsSession *session, Text typed)
{
    return fail(
        session,
        "No level is called \"%.*s\". The words \"levels\" and \"scores\" list their names.",
        QUOTED(typed));
}

static HostStatus report_publication(const WordsSession *session, const Publication *publication)
{
    const Listing *listing = &publication->listing;
    if (publication->state == PUBLISH_DONE) {
        const DifficultyText difficulty = difficulty_text(listing->difficulty_tenths);
        const char *cells[] = {"published", listing->name, listing->title, difficulty.text};
        tables_print_row(session->out, cells, COUNT_OF(cells));
        return HOST_DONE;
    }
    faults_print(&publication->faults, "level", session->err);
    fail(session, "Not published. %s", publication->reply.text);
    if (publication->state != PUBLISH_UNPROVED)
        return HOST_FAILED;
    fputs("Win it yourself, and publish the replay instead:\n"
          "    tildehop --record win.replay my.level\n",
          session->err);
    return HOST_UNDECIDED;
}

static HostStatus publish(const WordsSession *session, Text nothing)
{
    (void)nothing;
    if (host_needs_nickname(session->host))
        return fail(session, "Choose a name first, with the words \"join NAME\".");
    if (isatty(fileno(session->in)))
        return fail(session, "Send the level as input, without -t: publish < my.level");
    Text text;
    Faults faults = {0};
    if (!file_read_stream(session->in, PUBLISH_MAX_REPLAY_MEBIBYTES, &text, &faults))
        return fail(session,
                    "Not published. The limit is %d KiB for a level, and %d MiB for a replay.",
                    PUBLISH_MAX_KIBIBYTES, PUBLISH_MAX_REPLAY_MEBIBYTES);
    Publication publication;
    publish_begin(&publication, session->host, text);
    file_free(&text);
    while (publish_advance(&publication) && session->rest())
        continue;
    HostStatus status =
        publication.state < PUBLISH_DONE ? HOST_FAILED : report_publication(session, &publication);
    publish_free(&publication);
    return status;
}

static HostStatus list_levels(const WordsSession *session, Text typed)
{
    int order = typed.size ? text_index_in(typed, level_order_names, LEVEL_ORDER_COUNT) : ORDER_NEW;
    if (order < 0) {
        fail(session, "The order is new, liked or difficulty.");
        return HOST_MISUSED;
    }
    MemberLevels levels;
    bool whole = member_levels_load(session->host, &levels);
    member_levels_sort(&levels, (LevelOrder)order);
    tables_print_levels(session->out, &levels);
    member_levels_free(&levels);
    return whole ? HOST_DONE : fail_in_files(session);
}

typedef struct {
    const Level *level;
    const Replay *run; // NULL for the level alone
} Download;

static void write_download(FILE *out, const void *context)
{
    const Download *download = context;
    if (download->run)
        replay_write(download->run, download->level, out);
    else
        level_write(download->level, out);
}

static HostStatus print_file(const WordsSession *session, const Level *level, const Replay *run)
{
    Text text, line;
    if (!file_write_to_memory(write_download, &(Download){level, run}, &text))
        return fail(session, "The host is out of memory.");
    for (Text rest = text; text_take_line(&rest, &line);) {
        print_safely(session->out, line);
        fputc('\n', session->out);
    }
    file_free(&text);
    return HOST_DONE;
}

// That of `player`, or if there is no name the record.
static HostStatus print_run(const WordsSession *session, const Listings *listings,
                            const Listing *listing, Text player, bool level_only)
{
    if (listing->kind == LISTING_TOTAL)
        return fail(session, "That is the sum of a run on each level. Name one of those.");
    Board board;
    ranking_load_board(session->host, &listings->roster, listing->identity, &board);
    const Member *member = roster_with_name(&listings->roster, player);
    int place = player.size == 0 ? 0 : member ? board_place(&board, member->number) : -1;
    Replay run = {0};
    Level level = {0};
    HostStatus status;
    if (place < 0 || place >= board.count)
        status = fail(session, "There is no such run on the board of %s.", listing->name);
    else if (!ranking_load_run(session->host, board.entries[place].player, listing->identity, &run,
                               &level))
        status = fail(session, "That run cannot be read.");
    else
        status = print_file(session, &level, level_only ? NULL : &run);
    replay_free(&run);
    level_free(&level);
    board_free(&board);
    return status;
}

static HostStatus print_level(const WordsSession *session, const Listings *listings,
                              const Listing *listing)
{
    // An earlier layout is kept only in its runs.
    if (listing->is_earlier || listing->kind == LISTING_TOTAL)
        return print_run(session, listings, listing, (Text){0}, true);
    if (listing_is_installed(listing->kind)) {
        const Stage *stage = campaign_load_stage(
            session->campaign, listings_stage(listings, listing, session->campaign));
        return stage ? print_file(session, &stage->level, NULL) : fail_in_files(session);
    }
    Level level;
    HostStatus status = kept_level_load(session->host->folder, listing->identity, &level)
                            ? print_file(session, &level, NULL)
                            : fail_in_files(session);
    level_free(&level);
    return status;
}

static HostStatus get(const WordsSession *session, Text typed)
{
    Listings listings;
    listings_load(session->host, &listings);
    const Listing *listing = catalogue_find(&listings.catalogue, typed);
    HostStatus status =
        listing ? print_level(session, &listings, listing) : fail_to_find(session, typed);
    listings_free(&listings);
    return status;
}

static HostStatus get_run(const WordsSession *session, Text typed)
{
    Listings listings;
    listings_load(session->host, &listings);
    const Listing *listing = catalogue_find(&listings.catalogue, typed);
    // A title may hold spaces, and a player's name cannot.
    Text player = {0};
    for (size_t at = typed.size; !listing && !player.bytes && at > 0; at--) {
        if (typed.bytes[at - 1] == ' ') {
            player = text_after(typed, at);
            listing = catalogue_find(&listings.catalogue, text_trim((Text){typed.bytes, at}));
        }
    }
    HostStatus status = listing ? print_run(session, &listings, listing, player, false)
                                : fail_to_find(session, typed);
    listings_free(&listings);
    return status;
}

static HostStatus withdraw(const WordsSession *session, Text typed)
{
    Reply reply;
    if (!published_withdraw(session->host, typed, &reply))
        return fail(session, "%s", reply.text);
    print_line(session->out, "%s", reply.text);
    return HOST_DONE;
}

static HostStatus list_scores(const WordsSession *session, Text typed)
{
    Listings listings;
    bool whole = listings_load(session->host, &listings);
    const Listing *chosen = typed.size ? catalogue_find(&listings.catalogue, typed) : NULL;
    bool is_known = chosen || typed.size == 0;
    if (is_known)
        tables_print_scores_heading(session->out);
    for (int i = 0; is_known && i < listings.catalogue.count && session->rest(); i++) {
        const Listing *listing = &listings.catalogue.listings[i];
        if (!chosen || listing == chosen ||
            (!chosen->is_earlier && listing_is_same_level(listing, chosen)))
            whole &= tables_print_scores(session->out, session->host, &listings, listing,
                                         chosen ? INT_MAX : PLACES_OF_EACH_BOARD);
    }
    listings_free(&listings);
    return !is_known ? fail_to_find(session, typed) : whole ? HOST_DONE : fail_in_files(session);
}

static HostStatus list_who(const WordsSession *session, Text nothing)
{
    (void)nothing;
    Presence *all = calloc(LIVE_SEATS, sizeof *all);
    if (!all)
        return fail(session, "The host is out of memory.");
    fputs("player\twhere\n", session->out);
    for (int i = 0, count = live_list(session->host->folder, all); i < count; i++)
        tables_print_row(session->out, (const char *[]){all[i].name, presence_where(&all[i]).text},
                         2);
    free(all);
    return HOST_DONE;
}

static HostStatus take_place(const WordsSession *session, Text typed,
                             HostAnswer (*take)(Host *host, const char *text))
{
    Host *host = session->host;
    if (!host->visitor.owner[0])
        return fail(session, "That needs an SSH key.");
    if (host->member.number)
        return fail(session, "You are already %s here.", host->member.name);
    char text[2 * KEY_CODE_SIZE];
    snprintf(text, sizeof text, "%.*s", QUOTED(typed));
    HostAnswer answer = take(host, text);
    if (answer.verdict != HOST_OK)
        return fail(session, "%s", answer.why.text);
    fprintf(session->out, "You are %s here.\n", host->member.name);
    return HOST_DONE;
}

static HostStatus join(const WordsSession *session, Text name)
{
    return take_place(session, name, host_join);
}

static HostStatus link_key(const WordsSession *session, Text code)
{
    return take_place(session, code, host_join_by_code);
}

static HostStatus make_code(const WordsSession *session, Text nothing)
{
    (void)nothing;
    char code[KEY_CODE_SIZE];
    Reply reply;
    if (!player_keys_make_code(session->host, code, &reply))
        return fail(session, "%s", reply.text);
    fprintf(session->out, "%s\n", code);
    return HOST_DONE;
}

static HostStatus help(const WordsSession *session, Text nothing);

typedef struct {
    const char *name;
    const char *takes; // in brackets if it may be left out
    const char *help;
    HostStatus (*run)(const WordsSession *session, Text rest);
} Word;

static const Word words[] = {
    {"publish", "", "publish the level, or the replay of your win, that is sent as input", publish},
    {"levels", "[new|liked|difficulty]", "list members' levels", list_levels},
    {"get", "LEVEL", "print a level", get},
    {"withdraw", "LEVEL", "take back one of yours", withdraw},
    {"scores", "[LEVEL]", "print the top of every board, or the whole of one", list_scores},
    {"who", "", "list who is on, and where", list_who},
    {"run", "LEVEL [PLAYER]", "print the record's replay, or that player's", get_run},
    {"join", "NAME", "choose your name here", join},
    {"code", "", "make a one-time code, to add another key to your name", make_code},
    {"link", "CODE", "add this key to the name that made the code", link_key},
    {"help", "", "print this", help},
};

static void print_help(FILE *out)
{
    for (int i = 0; i < COUNT_OF(words); i++)
        fprintf(out, "%s%s%s\t%s\n", words[i].name, words[i].takes[0] ? " " : "", words[i].takes,
                words[i].help);
}

static HostStatus help(const WordsSession *session, Text nothing)
{
    (void)nothing;
    print_help(session->out);
    return HOST_DONE;
}

// NULL unless it is a word of the table, followed by what that takes.
static const Word *parse(Text command, Text *rest)
{
    Text first;
    if (!text_take_word(&command, " \t", &first))
        return NULL;
    *rest = text_trim(command);
    for (int i = 0; i < COUNT_OF(words); i++) {
        const char *takes = words[i].takes;
        if (text_is(first, words[i].name) &&
            (takes[0] == '[' || (takes[0] != '\0') == (rest->size > 0)))
            return &words[i];
    }
    return NULL;
}

HostStatus words_check(Text command, FILE *err)
{
    Text rest;
    if (parse(command, &rest))
        return HOST_DONE;
    if (memmem(command.bytes, command.size, "mosh-server", strlen("mosh-server"))) {
        fputs("tildehop: this host does not take mosh. Connect with ssh.\n", err);
        return HOST_FAILED;
    }
    fputs(
        "tildehop: this host runs no commands. To play, use ssh with none. It knows these words:\n",
        err);
    print_help(err);
    return HOST_MISUSED;
}

HostStatus words_run(const WordsSession *session, Text command)
{
    Text rest;
    const Word *word = parse(command, &rest);
    return word ? word->run(session, rest) : HOST_MISUSED;
}
