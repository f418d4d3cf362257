#include "game/campaign.h"

#include <stdlib.h>

bool campaign_add_chapter(Campaign *campaign, Chapter chapter)
{
    static const Pack no_pack;
    Chapter *grown = array_reserve(campaign->chapters, &campaign->chapter_capacity,
                                   campaign->chapter_count + 1, sizeof *grown);
    if (!grown)
        return false;
    chapter.pack = chapter.pack ? chapter.pack : &no_pack;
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

const Chapter *campaign_chapter_of(const Campaign *campaign, int stage)
{
    const Chapter *chapter = campaign->chapters;
    while (stage >= chapter->first + chapter->count)
        chapter++;
    return chapter;
}

StageRange campaign_pack_of(const Campaign *campaign, int stage)
{
    const Chapter *first = campaign_chapter_of(campaign, stage), *last = first;
    while (first > campaign->chapters && first[-1].pack == first->pack)
        first--;
    while (last + 1 < campaign->chapters + campaign->chapter_count && last[1].pack == last->pack)
        last++;
    return (StageRange){first->first, last->first + last->count};
}

int campaign_after(const Campaign *campaign, int stage)
{
    for (int next = stage + 1, end = campaign_pack_of(campaign, stage).end; next < end; next++)
        if (!campaign->stages[next].is_b_side)
            return next;
    return -1;
}

PlaceText place_text(int index, int count)
{
    PlaceText place;
    snprintf(place.text, sizeof place.text, "%d of %d", index + 1, count);
    return place;
}

PlaceText campaign_place(const Campaign *campaign, int stage)
{
    if (campaign->stages[stage].is_b_side)
        return (PlaceText){"B-side"};
    const Chapter *chapter = campaign_chapter_of(campaign, stage);
    int count = chapter->count;
    while (campaign->stages[chapter->first + count - 1].is_b_side)
        count--;
    return place_text(stage - chapter->first, count);
}

ChapterHeading campaign_heading(const Chapter *chapter)
{
    ChapterHeading heading;
    snprintf(heading.text, sizeof heading.text, "%.80s%s%.100s", chapter->name,
             chapter->subtitle ? ": " : "", chapter->subtitle ? chapter->subtitle : "");
    return heading;
}

void campaign_free(Campaign *campaign)
{
    for (int i = 0; i < campaign->stage_count; i++)
        stage_free(&campaign->stages[i]);
    for (int i = 0; i < campaign->pack_count; i++) {
        pack_free(campaign->packs[i]);
        free(campaign->packs[i]);
    }
    for (int i = 0; i < campaign->text_count; i++)
        free(campaign->texts[i]);
    free(campaign->stages);
    free(campaign->chapters);
    free((void *)campaign->packs);
    free((void *)campaign->texts);
    *campaign = (Campaign){0};
}
