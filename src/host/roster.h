// Everyone who has a place on a host: the file DIR/roster, and a folder each, DIR/players/NUMBER.
//
//     tildehop-roster: 1
//     issued: 17
//     player: Alice OWNER_HASH ADDRESS_HASH number=17 named=0 banned=0 [OWNER_HASH...]
//     end
//
// Folders and boards know a player only by number, and no number is issued twice. So a name is
// never part of a path, and renaming, banning and removing each take one atomic write.
#ifndef HOST_ROSTER_H
#define HOST_ROSTER_H

#include "store/folders.h"
#include "store/save_file.h"

enum { PLAYER_NAME_MAX = 20, MEMBER_MAX_OWNERS = 4 };

typedef struct {
    char name[PLAYER_NAME_MAX + 1];
    bool named; // by the administrator, with --player
    bool banned;
    int number;
    // Only hints, and 0 after the last: the lines of `owner` in the player's folder decide.
    uint64_t owner_hashes[MEMBER_MAX_OWNERS];
    uint64_t address_hash; // of the first visit; 0 if unknown
} Member;

// A zeroed Roster is empty.
typedef struct {
    Member *members; // in order of number
    int count, capacity;
    int issued; // the last number
} Roster;

extern const SaveFormat roster_format;

// NULL for a good name, else the rule that it breaks.
const char *name_fault(Text name);

// Whether a name could pass for the host's own, and so is for the administrator to give.
bool name_is_reserved(const char *name);

// `folder` is the host's. A write needs its lock, held since before the load.
bool roster_path(const char *folder, char path[PATH_SIZE]);
bool roster_save(const char *folder, const Roster *roster);
void roster_free(Roster *roster);

// Each is NULL if there is no such player. Names match in either letter case.
Member *roster_with_number(const Roster *roster, int number);
Member *roster_with_name(const Roster *roster, Text name);
Member *roster_with_owner(const char *folder, const Roster *roster, const char *owner);

// Gives `member` a number and a folder, and saves the roster. `owner` is a public key or the like.
bool roster_add(const char *folder, Roster *roster, Member *member, const char *owner);

// Gives `member` these owners, a line each, and saves the roster.
bool roster_set_owners(const char *folder, Roster *roster, Member *member, const char *owners);

// Saves the roster without `member`, and then deletes the player's files.
bool roster_remove(const char *folder, Roster *roster, Member *member);

void member_folder(const char *folder, int number, char path[PATH_SIZE]);

// The folders in a player's.
typedef enum { MEMBER_RUNS, MEMBER_SHELF, MEMBER_RECOVERY, MEMBER_PART_COUNT } MemberPart;
void member_part_folder(const char *folder, int number, MemberPart part, char path[PATH_SIZE]);

// For file_free.
bool member_read_owners(const char *folder, int number, Text *owners);

void member_note_visit(const char *folder, int number);
double member_days_away(const char *folder, int number);

// A run, or a level of their own.
bool member_has_record(const char *folder, int number);

#endif
