#include "host/words.h"

#include "format/file.h"
#include "format/print.h"
#include "host/arrival.h"
#include "host/download.h"
#include "host/log.h"
#include "host/player_keys.h"
#include "host/publish.h"
#include "host/published.h"
#include "host/tables.h"
#include "live/live.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PLACES_OF_EACH_BOARD = 10 };

// Each word returns false, with the reply set, to refuse it.
typedef struct {
    const WordsSession *session;
    Text typed; // after the word
    Reply reply;
    HostStatus refusal; // HOST_FAILED, unless the word changes it
} Request;

static bool report_publication(Request *request, const Publication *publication)
{
    const WordsSession *session = request->session;
    const Listing *listing = &publication->listing;
    if (publication->state == PUBLISH_DONE) {
        fputs("published\t", session->out);
        tables_print_text(session->out, listing->name, listing->title);
        fprintf(session->out, "\t%s\n", difficulty_text(listing->difficulty_tenths).text);
        return true;
    }
    faults_print(&publication->faults, "level", session->err);
    if (publication->state == PUBLISH_UNPROVED)
        request->refusal = HOST_UNDECIDED;
    return reply_no(&request->reply, "Not published. %s",
                    publication->state < PUBLISH_DONE ? "The connection was closed."
                                                      : publication->reply.text);
}

static bool publish(Request *request)
{
    const WordsSession *session = request->session;
    if (host_needs_nickname(session->host))
        return reply_no(&request->reply, "Choose a name first, with the words \"join NAME\".");
    if (isatty(fileno(session->in)))
        return reply_no(&request->reply, "Send the level as input, without -t: publish < my.level");
    Text text;
    Faults faults = {0};
    if (!file_read_stream(session->in, PUBLISH_MAX_REPLAY_MEBIBYTES, &text, &faults))
        return reply_no(&request->reply,
                        "Not published. The limit is %d KiB for a level, and %d MiB for a replay.",
                        PUBLISH_MAX_KIBIBYTES, PUBLISH_MAX_REPLAY_MEBIBYTES);
    if (text.size == 0) {
        file_free(&text);
        return reply_no(&request->reply,
                        "Nothing came. Send the level as input: publish < my.level");
    }
    Publication publication;
    publish_begin(&publication, session->host, text);
    file_free(&text);
    while (publish_advance(&publication) && session->rest())
        continue;
    const bool done = report_publication(request, &publication);
    publish_free(&publication);
    return done;
}

static bool list_levels(Request *request)
{
    const Text typed = request->typed;
    int order = typed.size ? text_index_in(typed, level_order_names, LEVEL_ORDER_COUNT) : ORDER_NEW;
    if (order < 0) {
        request->refusal = HOST_MISUSED;
        return reply_no(&request->reply, "The order is new, liked or difficulty.");
    }
    MemberLevels levels;
    bool whole = member_levels_load(request->session->host, &levels);
    member_levels_sort(&levels, (LevelOrder)order);
    tables_print_levels(request->session->out, &levels);
    member_levels_free(&levels);
    return whole || reply_out_of_order(&request->reply);
}

static bool get_level(Request *request)
{
    const WordsSession *session = request->session;
    return download_level(session->out, session->host, session->campaign, request->typed,
                          &request->reply);
}

static bool get_run(Request *request)
{
    const WordsSession *session = request->session;
    return download_run(session->out, session->host, request->typed, &request->reply);
}

static bool withdraw(Request *request)
{
    if (!published_withdraw(request->session->host, request->typed, &request->reply))
        return false;
    print_line(request->session->out, "%s", request->reply.text);
    return true;
}

// The top of every board; or the whole of the chosen one, and of a current level's earlier ones.
static bool print_scores(const WordsSession *session, const Listings *listings,
                         const Listing *chosen)
{
    bool whole = true;
    tables_print_scores_heading(session->out);
    for (int i = 0; i < listings->catalogue.count; i++) {
        const Listing *listing = &listings->catalogue.listings[i];
        if (chosen && listing != chosen &&
            (chosen->is_earlier || !listing_is_same_level(listing, chosen)))
            continue;
        if (!session->rest())
            break;
        whole &= tables_print_scores(session->out, session->host, listings, listing,
                                     chosen ? INT_MAX : PLACES_OF_EACH_BOARD);
    }
    return whole;
}

static bool list_scores(Request *request)
{
    Listings listings;
    const bool is_read = listings_load(request->session->host, &listings);
    const Text typed = request->typed;
    const Listing *chosen =
        typed.size ? catalogue_find(&listings.catalogue, typed, &request->reply) : NULL;
    bool done = chosen || typed.size == 0;
    if (done && !(print_scores(request->session, &listings, chosen) && is_read))
        done = reply_out_of_order(&request->reply);
    listings_free(&listings);
    return done;
}

static bool list_who(Request *request)
{
    const WordsSession *session = request->session;
    Presence *all = calloc(LIVE_SEATS, sizeof *all);
    if (!all)
        return reply_out_of_memory(&request->reply);
    const int count = live_list(session->host->folder, all);
    if (count >= 0)
        fputs("player\twhere\n", session->out);
    else
        host_log_errno(session->host->folder, "read who is on");
    for (int i = 0; i < count; i++) {
        tables_print_text(session->out, all[i].name, presence_where(&all[i]).text);
        fputc('\n', session->out);
    }
    free(all);
    return count >= 0 || reply_out_of_order(&request->reply);
}

static bool take_place(Request *request, HostAnswer (*take)(Host *host, const char *text))
{
    Host *host = request->session->host;
    if (!host->visitor.owner[0])
        return reply_no(&request->reply, "That needs an SSH key.");
    if (host->member.number)
        return reply_no(&request->reply, "You are already %s here.", host->member.name);
    char text[2 * KEY_CODE_SIZE];
    snprintf(text, sizeof text, "%.*s", QUOTED(request->typed));
    HostAnswer answer = take(host, text);
    request->reply = answer.why;
    if (answer.verdict == HOST_OK)
        fprintf(request->session->out, "You are %s here.\n", host->member.name);
    return answer.verdict == HOST_OK;
}

static bool join(Request *request)
{
    return take_place(request, host_join);
}

static bool link_key(Request *request)
{
    return take_place(request, host_join_by_code);
}

static bool make_code(Request *request)
{
    char code[KEY_CODE_SIZE];
    if (host_needs_nickname(request->session->host))
        return reply_no(&request->reply, "This key has no name. Make the code with the key that "
                                         "has, and give it here: link CODE");
    if (!player_keys_make_code(request->session->host, code, &request->reply))
        return false;
    fprintf(request->session->out, "%s\n", code);
    return true;
}

static bool help(Request *request);

typedef enum { TAKES_NOTHING, TAKES_TEXT, MAY_TAKE_TEXT } Takes;

typedef struct {
    const char *name;
    Takes takes;
    const char *usage, *help;
    bool (*run)(Request *request);
} Word;

static const Word words[] = {
    {"publish", TAKES_NOTHING, "publish < FILE", "publish a level, or the replay of your win",
     publish},
    {"levels", MAY_TAKE_TEXT, "levels [ORDER]", "list members' levels by new, liked or difficulty",
     list_levels},
    {"get", TAKES_TEXT, "get LEVEL", "print a level", get_level},
    {"withdraw", TAKES_TEXT, "withdraw LEVEL", "take back one of yours", withdraw},
    {"scores", MAY_TAKE_TEXT, "scores [LEVEL]", "print the top of every board, or the whole of one",
     list_scores},
    {"who", TAKES_NOTHING, "who", "list who is on, and where", list_who},
    {"run", TAKES_TEXT, "run LEVEL [PLAYER]", "print the record's replay, or that player's",
     get_run},
    {"join", TAKES_TEXT, "join NAME", "choose your name here", join},
    {"code", TAKES_NOTHING, "code", "make a one-time code, to add another key to your name",
     make_code},
    {"link", TAKES_TEXT, "link CODE", "add this key to the name that made the code", link_key},
    {"help", TAKES_NOTHING, "help", "print this", help},
};

static void print_help(FILE *out)
{
    for (int i = 0; i < COUNT_OF(words); i++)
        fprintf(out, "%-16s\t%s\n", words[i].usage, words[i].help);
}

static bool help(Request *request)
{
    print_help(request->session->out);
    return true;
}

// NULL unless it starts with a word of the table.
static const Word *parse(Text command, Text *rest)
{
    Text first;
    text_take_word(&command, " \t", &first);
    *rest = text_trim(command);
    for (int i = 0; i < COUNT_OF(words); i++)
        if (text_is(first, words[i].name))
            return &words[i];
    return NULL;
}

static bool accepts(const Word *word, Text rest)
{
    return word && word->takes != (rest.size ? TAKES_NOTHING : TAKES_TEXT);
}

HostStatus words_check(Text command, FILE *err)
{
    Text rest;
    const Word *word = parse(command, &rest);
    if (accepts(word, rest))
        return HOST_DONE;
    if (memmem(command.bytes, command.size, "mosh-server", strlen("mosh-server"))) {
        fputs("tildehop: this host does not take mosh. Connect with ssh.\n", err);
        return HOST_FAILED;
    }
    if (word)
        fprintf(err, "tildehop: that is written \"%s\".\n", word->usage);
    else
        fputs("tildehop: this host runs no commands. To play, use ssh with none.\n", err);
    fputs("The host knows these words:\n", err);
    print_help(err);
    return HOST_MISUSED;
}

HostStatus words_run(const WordsSession *session, Text command)
{
    Request request = {.session = session, .refusal = HOST_FAILED};
    const Word *word = parse(command, &request.typed);
    if (!accepts(word, request.typed))
        return HOST_MISUSED;
    if (word->run(&request))
        return HOST_DONE;
    print_line(session->err, "tildehop: %s", request.reply.text);
    if (request.refusal == HOST_UNDECIDED)
        fputs("Win it yourself, and publish the replay instead:\n"
              "    tildehop --record win.replay my.level\n",
              session->err);
    return request.refusal;
}
