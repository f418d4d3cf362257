#include "host/installed.h"

#include "host/listings.h"
#include "host/log.h"
#include "host/pending.h"
#include "host/ranking.h"

#include <inttypes.h>
#include <string.h>

static Listing total_listing(uint64_t identity)
{
    return listing_of(LISTING_TOTAL, identity, text_of("campaign"), text_of("The whole way home"));
}

// "caves/2" for "/levels/caves/2.level".
static Text short_name(const char *stage_name)
{
    static const char folder[] = "/levels/", suffix[] = ".level";
    Text name = text_of(stage_name);
    if (text_starts_with(name, folder))
        name = text_after(name, strlen(folder));
    if (name.size > strlen(suffix) && text_is(text_after(name, name.size - strlen(suffix)), suffix))
        name.size -= strlen(suffix);
    return name;
}

bool installed_list(Host *host, Campaign *campaign)
{
    for (int i = 0; i < campaign->stage_count; i++) {
        const StageEntry *stage = &campaign->stages[i];
        const StageSummary level = campaign_summary(campaign, i);
        ListingKind kind = i >= campaign->story_count ? LISTING_EXTRA
                           : stage->is_b_side         ? LISTING_B_SIDE
                                                      : LISTING_CAMPAIGN;
        Listing listing =
            listing_of(kind, level.identity, short_name(stage->name), text_of(level.title));
        listing.stage_number = i + 1;
        listing.released_identity = stage->earlier ? stage->earlier->identity : 0;
        if (!listing.identity || !catalogue_add(&host->installed, listing))
            return false;
    }
    return catalogue_insert(&host->installed, 0, total_listing(ranking_total_identity(host)));
}

typedef struct {
    const Host *host;
    Catalogue *catalogue;
    Roster roster;
} Upgrade;

// An old board is named by its pack's `earlier` line, or else by the title in one of its runs. A
// board with no runs is a total's.
static void list_old_board(uint64_t identity, void *context)
{
    Upgrade *upgrade = context;
    const Host *host = upgrade->host;
    if (catalogue_with_identity(&host->installed, identity))
        return;
    Board board;
    ranking_load_board(host, &upgrade->roster, identity, &board);
    Listing listing = total_listing(identity);
    for (int i = 0; i < host->installed.count; i++)
        if (host->installed.listings[i].released_identity == identity)
            listing = host->installed.listings[i];
    listing.identity = identity;
    for (int i = 0; i < board.count && listing.kind == LISTING_TOTAL; i++) {
        Replay run;
        Level level;
        if (ranking_load_run(host, board.entries[i].player, identity, &run, &level)) {
            const char *title = level.title ? level.title : "Untitled";
            listing = listing_of(LISTING_EXTRA, identity, text_of(""), text_of(title));
            listing_name_from(title, listing.name);
        }
        replay_free(&run);
        level_free(&level);
    }
    if (board.count > 0)
        catalogue_add(upgrade->catalogue, listing);
    board_free(&board);
}

static bool list_old_boards(const Host *host, Catalogue *catalogue)
{
    char boards[PATH_SIZE];
    path_print(boards, "%s/boards", host->folder);
    Upgrade upgrade = {.host = host, .catalogue = catalogue};
    bool sound = host_load_roster(host, &upgrade.roster);
    for (int i = 0; i < upgrade.roster.count; i++) {
        upgrade.roster.members[i].banned = false;                   // a ban may be lifted
        pending_add_player(host, upgrade.roster.members[i].number); // 1.0.0 may have missed a run
    }
    if (sound)
        folder_each_hash(boards, "", list_old_board, &upgrade);
    roster_free(&upgrade.roster);
    return sound;
}

static bool is_up_to_date(const Catalogue *catalogue, const Catalogue *installed)
{
    int matched = 0;
    for (int i = 0; i < catalogue->count; i++) {
        const Listing *stored = &catalogue->listings[i];
        if (!listing_is_installed(stored->kind) || stored->is_earlier)
            continue;
        if (matched == installed->count)
            return false;
        const Listing *own = &installed->listings[matched++];
        if (stored->identity != own->identity || !listing_is_same_level(stored, own) ||
            strcmp(stored->title, own->title) != 0)
            return false;
    }
    return matched == installed->count;
}

static void log_boards_left_behind(const Host *host, const Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++) {
        const Listing *listing = &catalogue->listings[i];
        if (listing_is_installed(listing->kind) && !listing->is_earlier &&
            !catalogue_with_identity(&host->installed, listing->identity) &&
            board_exists(host->folder, listing->identity))
            host_log(host->folder,
                     "%s (%s) has changed or gone: its board, %016" PRIx64
                     ", is kept as an earlier layout's",
                     listing->name, listing->title, listing->identity);
    }
}

void installed_record(const Host *host)
{
    Catalogue catalogue;
    bool is_stale =
        catalogue_load(host->folder, &catalogue) && !is_up_to_date(&catalogue, &host->installed);
    catalogue_free(&catalogue);
    int lock = is_stale ? host_lock(host) : -1;
    if (lock >= 0 && catalogue_load(host->folder, &catalogue) &&
        (catalogue_with_name(&catalogue, text_of(total_listing(0).name)) ||
         list_old_boards(host, &catalogue))) {
        log_boards_left_behind(host, &catalogue);
        if (listings_merge(&catalogue, &host->installed))
            catalogue_save(host->folder, &catalogue);
    }
    catalogue_free(&catalogue);
    folder_unlock(lock);
}
