// Members' levels as they are browsed: with their authors, clears and likes.
#ifndef HOST_MEMBER_LEVELS_H
#define HOST_MEMBER_LEVELS_H

#include "host/listings.h"

typedef struct {
    Listing listing;
    char author[PLAYER_NAME_MAX + 1];
    int clears;       // players on its board
    int record_ticks; // 0 if there are none
    int likes;
    bool is_liked; // by the visitor
    int serial;    // greater for one that was published later
} MemberLevel;

// A zeroed MemberLevels is empty.
typedef struct {
    MemberLevel *levels;
    int count;
} MemberLevels;

typedef enum { ORDER_NEW, ORDER_LIKED, ORDER_DIFFICULTY, LEVEL_ORDER_COUNT } LevelOrder;
extern const char *const level_order_names[LEVEL_ORDER_COUNT];

// False if any could not be read. Always call member_levels_free.
bool member_levels_load(const Host *host, MemberLevels *levels);

// Reads one again, at its latest version, without reading the others' boards. False if it has gone.
bool member_level_refresh(const Host *host, MemberLevel *level);

// Newest first, most liked first, or easiest first with the unrated last.
void member_levels_sort(MemberLevels *levels, LevelOrder order);

void member_levels_free(MemberLevels *levels);

// Such as "3.5", or "?" if it could not be rated.
typedef struct {
    char text[16];
} DifficultyText;
DifficultyText difficulty_text(int tenths);

#endif
