// A host full of racers, in ptys and then through a real sshd. This program emulates all their
// terminals, on the same cores. SESSIONS=N in the environment tries fewer.
#include "live/race.h"
#include "support/figure.h"
#include "support/process.h"
#include "support/racing.h"
#include "support/runway.h"
#include "support/scratch.h"
#include "support/sshd.h"
#include "support/test.h"
#include "support/visit.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum {
    IN_PTYS = 250,
    THROUGH_SSHD = 50,
    LOGINS_AT_ONCE = 8, // under sshd's MaxStartups
    MEASURED_MS = 4000,
    SETTLE_MS = 700, // after the start, for the first repeats
    ROUND_MS = 15,   // between two looks at every terminal
    LOOK_MS = 100,   // between two looks at the posts
    JUMP_EVERY_MS = 1500,
    MOST_AGES = IN_PTYS * (MEASURED_MS / LOOK_MS + 1),
};

typedef struct {
    Pty *pty;
    pid_t game, server; // `server` is its sshd process, or 0
    double jump_ms;
} Client;

typedef struct {
    const char *folder;
    Sshd *sshd; // NULL for bare ptys
    Client clients[IN_PTYS];
    int count;
    double ages_ms[MOST_AGES]; // of the posts, as another session would have found them
    int age_count;
} Field;

typedef struct {
    double ms, game_cpu_ms, server_cpu_ms, bytes;
} Usage;

static Presence posts[LIVE_SEATS];

static void connect_client(Field *field, int number)
{
    char name[24], command[600];
    snprintf(name, sizeof name, "racer-%03d", number);
    Client *client = &field->clients[number];
    if (!field->sshd) {
        client->pty = pty_start(&(PtyOptions){.args = {"--host", field->folder, "--player", name}});
        client->game = pty_process(client->pty);
        return;
    }
    snprintf(command, sizeof command, "echo $$ $PPID > %s/pids-%d; exec %s --host %s --player %s",
             field->folder, number, sshd_game(), field->folder, name);
    client->pty = sshd_connect(field->sshd, 0, &(PtyOptions){.args = {"-t", SSHD_HOST, command}});
}

static void find_processes(Field *field, int number)
{
    char path[PATH_SIZE], *rest;
    path_print(path, "%s/pids-%d", field->folder, number);
    field->clients[number].game = (pid_t)strtol(scratch_read(path), &rest, 10);
    field->clients[number].server = (pid_t)strtol(rest, NULL, 10);
}

// Races are listed by their openers' names, and the row that opens one comes after them.
static void choose_row(Pty *pty, int row)
{
    while (row-- > 0)
        pty_send(pty, PTY_DOWN);
    pty_send(pty, "\r");
}

static void gather(Field *field)
{
    for (int i = 0, connected = 0; i < field->count; i++) {
        while (connected < min_int(i + LOGINS_AT_ONCE, field->count))
            connect_client(field, connected++);
        pty_expect(field->clients[i].pty, "Enter choose");
        if (field->sshd)
            find_processes(field, i);
    }
    for (int i = 0; i < field->count; i++) {
        Pty *pty = field->clients[i].pty;
        pty_send(pty, PTY_DOWN PTY_DOWN "\r");
        choose_row(pty, i / RACE_MOST_RACERS);
        if (i % RACE_MOST_RACERS == 0)
            racing_open_on_last_level(pty);
    }
    for (int i = 0; i < field->count; i++)
        pty_expect(field->clients[i].pty, "start the countdown");
}

// Each holds Right, and jumps now and then.
static void take_turns(Field *field)
{
    for (Client *client = field->clients; client < field->clients + field->count; client++) {
        if (pty_now_ms() >= client->jump_ms) {
            client->jump_ms += JUMP_EVERY_MS;
            pty_send(client->pty, " ");
            pty_hold(client->pty, PTY_RIGHT);
        }
        pty_pump(client->pty, 0);
    }
    usleep(ROUND_MS * 1000);
}

static Usage usage_of(const Field *field)
{
    Usage usage = {.ms = pty_now_ms()};
    for (const Client *client = field->clients; client < field->clients + field->count; client++) {
        usage.game_cpu_ms += process_cpu_ms(client->game);
        usage.server_cpu_ms += client->server ? process_cpu_ms(client->server) : 0;
        usage.bytes += (double)pty_byte_count(client->pty);
    }
    return usage;
}

static void note_ages(Field *field, const Table *table)
{
    Presence post;
    for (int seat = 0; seat < LIVE_SEATS && field->age_count < MOST_AGES; seat++) {
        double now_ms = pty_now_ms();
        if (table_read(table, seat, &post))
            field->ages_ms[field->age_count++] = now_ms - (double)post.posted_ms;
    }
}

// Returns what was used while all were running.
static Usage race(Field *field)
{
    Table table;
    assert_true(table_open(&table, field->folder));
    for (int i = 0; i < field->count; i += RACE_MOST_RACERS)
        pty_send(field->clients[i].pty, "\r");
    double start_ms = pty_now_ms() + RACE_COUNTDOWN_MS;
    for (int i = 0; i < field->count; i++)
        field->clients[i].jump_ms = start_ms + (double)(hash_mix(1, (uint64_t)i) % SETTLE_MS);
    while (pty_now_ms() < start_ms + SETTLE_MS)
        take_turns(field);
    Usage before = usage_of(field);
    for (double look_ms = before.ms; pty_now_ms() < before.ms + MEASURED_MS; take_turns(field)) {
        if (pty_now_ms() >= look_ms) {
            note_ages(field, &table);
            look_ms += LOOK_MS;
        }
    }
    Usage after = usage_of(field);
    table_close(&table);
    return (Usage){after.ms - before.ms, after.game_cpu_ms - before.game_cpu_ms,
                   after.server_cpu_ms - before.server_cpu_ms, after.bytes - before.bytes};
}

// Since its race's start. A racer loses up to a second before catching up, so a slow one shows.
static double slowest_steps_per_second(const Field *field)
{
    double slowest = INFINITY;
    assert_int_equal(live_list(field->folder, posts), field->count);
    for (const Presence *post = posts; post < posts + field->count; post++) {
        assert_int_equal(post->activity, ACTIVITY_RACING);
        slowest = fmin(slowest, post->tick * 1000.0 / (double)(post->posted_ms - post->start_ms));
    }
    return slowest;
}

static void measure(const char *name, Sshd *sshd, int count)
{
    static Field field;
    const char *fewer = getenv("SESSIONS");
    field = (Field){.folder = sshd_folder(name), .sshd = sshd, .count = count};
    if (fewer)
        field.count = clamp_int((int)strtol(fewer, NULL, 10), 1, count);
    visit_add_level(name, "runway.level", scratch_read(runway_write(1, NULL, 500)));
    printf("%d sessions at 80x24 in races of %d, %s\n", field.count, RACE_MOST_RACERS, name);
    gather(&field);
    Usage used = race(&field);
    figure_at_least("steps a second, slowest, to the nearest",
                    round(slowest_steps_per_second(&field)), TICKS_PER_SECOND);
    figure_at_most("age of a position, median ms", figure_median(field.ages_ms, field.age_count),
                   NAN, NULL, 0);
    figure_at_most("age of a position, worst ms", field.ages_ms[field.age_count - 1], 100, NULL, 0);
    double percent = 100 / used.ms / field.count;
    figure_at_most("CPU of a game, %", used.game_cpu_ms * percent, NAN, NULL, 0);
    if (sshd)
        figure_at_most("CPU of its sshd, %", used.server_cpu_ms * percent, NAN, NULL, 0);
    figure_at_least("players to a core",
                    floor(100 / ((used.game_cpu_ms + used.server_cpu_ms) * percent)), NAN);
    figure_at_most("output, mean, kbit/s", used.bytes * 8 / used.ms / field.count, NAN, NULL, 0);
    figure_at_most("memory (PSS) of a game, MB", process_share_megabytes(field.clients[0].game),
                   NAN, NULL, 0);
    if (sshd)
        figure_at_most("memory (PSS) of its sshd, MB",
                       process_share_megabytes(field.clients[0].server), NAN, NULL, 0);
    for (int i = 0; i < field.count; i++)
        pty_close(field.clients[i].pty);
}

int main(void)
{
    scratch_use_as_home();
    measure("ptys", NULL, IN_PTYS);
    Sshd *sshd = sshd_start(&(SshdOptions){0});
    measure("sshd", sshd, THROUGH_SSHD);
    sshd_stop(sshd);
    return figure_exit_status();
}
