#include "game/campaign.h"

#include "format/builtin.h"

#include <stdlib.h>

// A built-in level belongs to the world whose number begins its name.
static const Chapter story[] = {
    {.name = "/tmp",
     .subtitle = "the scratch meadows",
     .picture = PICTURE_TMP,
     .story = "Somebody typed one cd too many, and Tilde woke up in /tmp, among the lost drafts "
              "and the dandelions.\n\nIt is a kind enough place, but everything here is swept "
              "away at the next reboot. Far off, at the other end of the file system, somebody "
              "has left a light on."},
    {.name = "/var",
     .subtitle = "the log caves",
     .picture = PICTURE_VAR,
     .story = "The only road out of /tmp goes down, into the caves where the logs are kept. They "
              "have been dripping for years, and nobody has ever read them.\n\nTilde reads one. "
              "It says: \"03:12 warning: ~ not found. Still looking.\" She hops a little faster."},
    {.name = "/usr",
     .subtitle = "the frozen libraries",
     .picture = PICTURE_USR,
     .story = "Above the caves stand the great libraries, frozen solid since the last release. "
              "Nothing may change here, and it is very slippery.\n\nAn old manual page stirs in "
              "the ice. \"Home?\" it creaks. \"See also: over the top, and past the moon.\""},
    {.name = "/dev",
     .subtitle = "the machine rooms",
     .picture = PICTURE_DEV,
     .story = "In /dev everything hums, turns or fires on sight. The machines mean no harm; they "
              "have just never been told to stop.\n\nWhatever falls here lands in /dev/null, "
              "which gives nothing back. Tilde decides not to look down."},
    {.name = "/home",
     .subtitle = "the last climb",
     .picture = PICTURE_HOME,
     .story = "At last, /home. But the machine has been searching for her all night, and the "
              "whole mountain has run hot.\n\nBeyond the fire, very small, one window is still "
              "lit. Tilde takes a deep breath, which for her is most of the way up and then most "
              "of the way down."},
};

const char campaign_ending[] =
    "The door is not locked. It never was: the permissions were hers all along.\n\nThe dotfiles "
    "come tumbling out from where they were hiding, the history wants to hear everything, and "
    "the cursor, which has been blinking at the window all night, moves over to make room.\n\n"
    "There's no place like ~";

bool campaign_add_chapter(Campaign *campaign, Chapter chapter)
{
    Chapter *grown = array_reserve(campaign->chapters, &campaign->chapter_capacity,
                                   campaign->chapter_count + 1, sizeof *grown);
    if (!grown)
        return false;
    chapter.first = campaign->stage_count;
    chapter.count = 0;
    campaign->chapters = grown;
    grown[campaign->chapter_count++] = chapter;
    return true;
}

bool campaign_add_stage(Campaign *campaign, Stage stage)
{
    Stage *grown = array_reserve(campaign->stages, &campaign->stage_capacity,
                                 campaign->stage_count + 1, sizeof *grown);
    if (!grown)
        return false;
    campaign->stages = grown;
    grown[campaign->stage_count++] = stage;
    campaign->chapters[campaign->chapter_count - 1].count++;
    return true;
}

bool campaign_load(Campaign *campaign)
{
    int world = -1;
    for (const BuiltinFile *file = builtin_files; file->kind == BUILTIN_LEVEL; file++) {
        int its_world = clamp_int(file->name[0] - '1', 0, COUNT_OF(story) - 1);
        if ((its_world != world && !campaign_add_chapter(campaign, story[its_world])) ||
            !campaign_add_stage(campaign, (Stage){.name = file->name, .text = file->text}))
            return false;
        world = its_world;
    }
    campaign->story_count = campaign->stage_count;
    return campaign->story_count > 0;
}

const Chapter *campaign_chapter_of(const Campaign *campaign, int stage)
{
    const Chapter *chapter = campaign->chapters;
    while (stage >= chapter->first + chapter->count)
        chapter++;
    return chapter;
}

bool campaign_is_cleared(const Campaign *campaign, const Store *store, int stage)
{
    return store_has_cleared(store, campaign->stages[stage].name);
}

bool campaign_is_open(const Campaign *campaign, const Store *store, int stage)
{
    if (stage == 0 || stage >= campaign->story_count)
        return true;
    for (int earlier = max_int(stage - 2, 0); earlier <= stage; earlier++)
        if (campaign_is_cleared(campaign, store, earlier))
            return true;
    return false;
}

int campaign_next(const Campaign *campaign, const Store *store)
{
    int next = campaign->story_count;
    while (next > 0 && !campaign_is_cleared(campaign, store, next - 1))
        next--;
    // After the last level, any that was skipped.
    for (int stage = 0; next == campaign->story_count && stage < next; stage++)
        if (!campaign_is_cleared(campaign, store, stage))
            return stage;
    return next % campaign->story_count;
}

void campaign_free(Campaign *campaign)
{
    for (int i = 0; i < campaign->stage_count; i++)
        stage_free(&campaign->stages[i]);
    free(campaign->stages);
    free(campaign->chapters);
    *campaign = (Campaign){0};
}
