#include "host/roster.h"

#include "format/file.h"
#include "store/atomic.h"
#include "store/best_run.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

// Not isalnum, whose answer depends on the locale.
static bool is_letter_or_digit(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

const char *name_fault(Text name)
{
    if (name.size == 0 || name.size > PLAYER_NAME_MAX)
        return "A name has 1 to 20 characters.";
    for (size_t i = 0; i < name.size; i++)
        if (!is_letter_or_digit(name.bytes[i]) && name.bytes[i] != '-' && name.bytes[i] != '_')
            return "A name has only A-Z, a-z, 0-9, - and _.";
    return is_letter_or_digit(name.bytes[0]) ? NULL : "A name starts with a letter or a digit.";
}

bool name_is_reserved(const char *name)
{
    static const char *const reserved[] = {
        "admin",    "administrator", "anonymous", "guest",  "host",     "mod",    "moderator",
        "official", "operator",      "owner",     "root",   "server",   "solver", "staff",
        "support",  "sysadmin",      "sysop",     "system", "tildehop", "you"};
    // Marks, and digits at either end, do not make it another name: "Ad-min_1" is reserved too.
    char letters[PLAYER_NAME_MAX + 1];
    size_t count = 0;
    for (name += strspn(name, "0123456789-_"); *name && count < PLAYER_NAME_MAX; name++)
        if (is_letter_or_digit(*name))
            letters[count++] = *name;
    while (count > 0 && letters[count - 1] <= '9')
        count--;
    return text_index_in((Text){letters, count}, reserved, COUNT_OF(reserved)) >= 0;
}

static bool append(Roster *roster, Member member)
{
    return ARRAY_ADD(roster->members, roster->count, roster->capacity, member);
}

static bool read_member(Roster *roster, Text rest)
{
    Member member = {0};
    Text name;
    int named = 0, banned = 0;
    if (!text_take_word(&rest, " ", &name) || name_fault(name) ||
        !text_take_hash(&rest, &member.owner_hashes[0]) ||
        !text_take_hash(&rest, &member.address_hash) ||
        !save_take_number(&rest, "number", &member.number) ||
        !save_take_number(&rest, "named", &named) || !save_take_number(&rest, "banned", &banned))
        return false;
    for (int i = 1; i < MEMBER_MAX_OWNERS && rest.size > 0; i++)
        if (!text_take_hash(&rest, &member.owner_hashes[i]))
            return false;
    memcpy(member.name, name.bytes, name.size);
    member.named = named;
    member.banned = banned;
    int last = roster->count > 0 ? roster->members[roster->count - 1].number : 0;
    return rest.size == 0 && member.number > last && member.number <= roster->issued &&
           append(roster, member);
}

static bool read_line(void *into, SaveLine line)
{
    Roster *roster = into;
    if (text_is(line.key, "player"))
        return read_member(roster, line.value);
    return text_is(line.key, "issued") && roster->count == 0 &&
           text_to_int(line.value, &roster->issued) && roster->issued < INT32_MAX;
}

const SaveFormat roster_format = {.kind = "roster", .read = read_line};

static void write_roster(FILE *out, const void *context)
{
    const Roster *roster = context;
    save_write_start(&roster_format, out);
    fprintf(out, "issued: %d\n", roster->issued);
    for (int i = 0; i < roster->count; i++) {
        const Member *member = &roster->members[i];
        fprintf(out, "player: %s %016" PRIx64 " %016" PRIx64 " number=%d named=%d banned=%d",
                member->name, member->owner_hashes[0], member->address_hash, member->number,
                member->named, member->banned);
        for (int more = 1; more < MEMBER_MAX_OWNERS && member->owner_hashes[more]; more++)
            fprintf(out, " %016" PRIx64, member->owner_hashes[more]);
        fputc('\n', out);
    }
    save_write_end(out);
}

bool roster_path(const char *folder, char path[PATH_SIZE])
{
    return path_print(path, "%s/roster", folder);
}

bool roster_save(const char *folder, const Roster *roster)
{
    char path[PATH_SIZE];
    return roster_path(folder, path) && atomic_write_locked(path, write_roster, roster);
}

void roster_free(Roster *roster)
{
    free(roster->members);
    *roster = (Roster){0};
}

static int compare_number(const void *number, const void *member)
{
    return *(const int *)number - ((const Member *)member)->number;
}

// Numbers rise by one but for those of removed players, so only that many places need a look.
Member *roster_with_number(const Roster *roster, int number)
{
    const int last = roster->count > 0 ? roster->members[roster->count - 1].number : 0;
    if (number < 1 || number > last)
        return NULL;
    const int first = max_int(number - 1 - (last - roster->count), 0);
    return bsearch(&number, roster->members + first,
                   (size_t)(min_int(number, roster->count) - first), sizeof(Member),
                   compare_number);
}

Member *roster_with_name(const Roster *roster, Text name)
{
    for (int i = 0; i < roster->count; i++)
        if (text_is(name, roster->members[i].name))
            return &roster->members[i];
    return NULL;
}

void member_folder(const char *folder, int number, char path[PATH_SIZE])
{
    path_print(path, "%s/players/%d", folder, number);
}

// Its time of change is the player's last visit.
static const char *owner_path(const char *folder, int number, char path[PATH_SIZE])
{
    path_print(path, "%s/players/%d/owner", folder, number);
    return path;
}

void member_part_folder(const char *folder, int number, MemberPart part, char path[PATH_SIZE])
{
    char own[PATH_SIZE];
    member_folder(folder, number, own);
    if (part == MEMBER_RUNS)
        best_run_folder(own, path);
    else
        path_print(path, "%s/%s", own, part == MEMBER_SHELF ? "shelf" : "recovery");
}

bool member_read_owners(const char *folder, int number, Text *owners)
{
    char path[PATH_SIZE];
    Faults faults = {0};
    return save_read(owner_path(folder, number, path), SAVE_MAX_MEBIBYTES, owners, &faults);
}

// With its line end, as an owner is held and hashed.
static bool take_owner(Text *rest, Text *owner)
{
    const char *end = rest->size > 0 ? memchr(rest->bytes, '\n', rest->size) : NULL;
    if (!end)
        return false;
    *owner = (Text){rest->bytes, (size_t)(end + 1 - rest->bytes)};
    *rest = text_after(*rest, owner->size);
    return true;
}

static bool is_owner(const char *folder, int number, const char *owner)
{
    Text file, line;
    member_read_owners(folder, number, &file);
    bool found = false;
    for (Text rest = file; !found && take_owner(&rest, &line);)
        found = line.size == strlen(owner) && memcmp(line.bytes, owner, line.size) == 0;
    file_free(&file);
    return found;
}

Member *roster_with_owner(const char *folder, const Roster *roster, const char *owner)
{
    uint64_t hash = text_hash(text_of(owner));
    for (int i = 0; i < roster->count; i++)
        for (int key = 0; key < MEMBER_MAX_OWNERS; key++)
            if (roster->members[i].owner_hashes[key] == hash &&
                is_owner(folder, roster->members[i].number, owner))
                return &roster->members[i];
    return NULL;
}

bool roster_set_owners(const char *folder, Roster *roster, Member *member, const char *owners)
{
    Text rest = text_of(owners), owner;
    for (int i = 0; i < MEMBER_MAX_OWNERS; i++)
        member->owner_hashes[i] = take_owner(&rest, &owner) ? text_hash(owner) : 0;
    char path[PATH_SIZE];
    return atomic_write_locked(owner_path(folder, member->number, path), write_string, owners) &&
           roster_save(folder, roster);
}

bool roster_add(const char *folder, Roster *roster, Member *member, const char *owner)
{
    char path[PATH_SIZE];
    // A folder that is there already, from a kill or a lost roster, must not change hands.
    do {
        member->number = ++roster->issued;
        member_folder(folder, member->number, path);
    } while (access(path, F_OK) == 0);
    if (!folder_make(path))
        return false;
    if (append(roster, *member) &&
        roster_set_owners(folder, roster, &roster->members[roster->count - 1], owner))
        return true;
    int error = errno;
    folder_remove(path);
    errno = error;
    return false;
}

bool roster_remove(const char *folder, Roster *roster, Member *member)
{
    const int number = member->number;
    roster->count--;
    memmove(member, member + 1,
            (size_t)(roster->members + roster->count - member) * sizeof *member);
    char path[PATH_SIZE];
    bool removed = roster_save(folder, roster);
    for (MemberPart part = 0; removed && part < MEMBER_PART_COUNT; part++) {
        member_part_folder(folder, number, part, path);
        removed = folder_remove(path);
    }
    member_folder(folder, number, path);
    return removed && folder_remove(path);
}

void member_note_visit(const char *folder, int number)
{
    char path[PATH_SIZE];
    utimes(owner_path(folder, number, path), NULL);
}

double member_days_away(const char *folder, int number)
{
    char path[PATH_SIZE];
    struct stat file;
    time_t last = stat(owner_path(folder, number, path), &file) == 0 ? file.st_mtime : 0;
    return difftime(time(NULL), last) / (24 * 60 * 60);
}

bool member_has_record(const char *folder, int number)
{
    char runs[PATH_SIZE], shelf[PATH_SIZE];
    member_part_folder(folder, number, MEMBER_RUNS, runs);
    member_part_folder(folder, number, MEMBER_SHELF, shelf);
    return access(runs, F_OK) == 0 || access(shelf, F_OK) == 0;
}
