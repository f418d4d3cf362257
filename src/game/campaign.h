// The worlds on the level map, and how far a player has come through them.
#ifndef GAME_CAMPAIGN_H
#define GAME_CAMPAIGN_H

#include "game/stage.h"
#include "store/store.h"
#include "view/picture.h"

// A world, as players call it; World is the core's.
typedef struct {
    const char *name, *subtitle;
    const char *story; // told before its first level; NULL for none
    Picture picture;
    int first, count; // of the campaign's stages
} Chapter;

// A zeroed Campaign is empty.
typedef struct {
    Stage *stages;
    int stage_count, stage_capacity;
    Chapter *chapters;
    int chapter_count, chapter_capacity;
    int story_count; // the first stages are Tilde's way home; any after them are always open
} Campaign;

extern const char campaign_ending[];

// Adds the built-in worlds. These three return false when memory runs out.
bool campaign_load(Campaign *campaign);

// The chapter's text is borrowed. Stages go into the last chapter, which then owns them.
bool campaign_add_chapter(Campaign *campaign, Chapter chapter);
bool campaign_add_stage(Campaign *campaign, Stage stage);

const Chapter *campaign_chapter_of(const Campaign *campaign, int stage);

bool campaign_is_cleared(const Campaign *campaign, const Store *store, int stage);

// One level at a time may be skipped, so that nobody is stuck for good.
bool campaign_is_open(const Campaign *campaign, const Store *store, int stage);

// The stage to carry on from.
int campaign_next(const Campaign *campaign, const Store *store);

void campaign_free(Campaign *campaign);

#endif
