#include "support/autoplay.h"

#include "format/level_text.h"
#include "format/replay.h"
#include "support/scratch.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define UNBOUND_KEY "\033OS" // F4, which is as long as an arrow

enum { MAX_GAMES = 256, PATH_BYTES = 1024 };

typedef struct {
    Pty *pty;
    const char *report_path;
    PlayCost *sum;
} Game;

static const char *numbered_path(const char *kind)
{
    static int count;
    char name[40];
    snprintf(name, sizeof name, "%d.%s", count++, kind);
    return scratch_path(name);
}

static const char *extract_level(const char *replay_path)
{
    const char *path = numbered_path("level");
    Replay replay;
    Level level;
    Faults faults = {0};
    FILE *out = fopen(path, "w");
    if (!out || !replay_load(replay_path, &replay, &level, &faults))
        abort();
    level_write(&level, out);
    fclose(out);
    replay_free(&replay);
    level_free(&level);
    return path;
}

static Game start(const char *program, const char *replay_path, AutoplayOptions options,
                  PlayCost *sum)
{
    Game game = {.report_path = numbered_path("report"), .sum = sum};
    char replay[PATH_BYTES], report[PATH_BYTES], ticks[PATH_BYTES];
    snprintf(replay, sizeof replay, "AUTOPLAY_REPLAY=%s", replay_path);
    snprintf(report, sizeof report, "AUTOPLAY_REPORT=%s", game.report_path);
    snprintf(ticks, sizeof ticks, "AUTOPLAY_REAL_TICKS=%d",
             options.real_seconds * TICKS_PER_SECOND);
    scratch_use_as_home();
    game.pty = pty_start(&(PtyOptions){
        .program = program,
        .args = {extract_level(replay_path), options.lean ? "--lean" : NULL},
        .env = {replay, report, options.real_seconds ? ticks : NULL},
        .term = options.term,
        .width = options.width,
        .height = options.height,
    });
    return game;
}

static void finish(Game game)
{
    if (pty_wait_exit(game.pty) != 0) {
        fprintf(stderr, "A replay did not win:\n%s", pty_screen(game.pty));
        exit(1);
    }
    pty_close(game.pty);
    char *at = (char *)scratch_read(game.report_path);
    game.sum->bytes += strtod(at, &at);
    game.sum->columns += strtod(at, &at);
    game.sum->seconds += strtod(at, &at);
    game.sum->cpu_seconds += strtod(at, &at);
}

static void run_together(const Game *games, int count, int seconds)
{
    for (int i = 0; i < count; i++) {
        pty_expect(games[i].pty, "~");
        pty_hold(games[i].pty, UNBOUND_KEY);
    }
    for (double end_ms = pty_now_ms() + seconds * 1000; pty_now_ms() < end_ms; usleep(2000))
        for (int i = 0; i < count; i++)
            pty_pump(games[i].pty, 0);
    for (int i = 0; i < count; i++)
        finish(games[i]);
}

// `baseline` is its program, or NULL.
static PlayCosts play(const char *tree, const char *baseline, AutoplayOptions options)
{
    char pattern[PATH_BYTES];
    snprintf(pattern, sizeof pattern, "%s/tests/campaign/*.replay", tree);
    const char *programs[] = {getenv("AUTOPLAY"), baseline};
    glob_t replays;
    if (!programs[0] || glob(pattern, 0, NULL, &replays) != 0 || replays.gl_pathc > MAX_GAMES / 2)
        abort();
    PlayCosts costs = {.baseline = baseline ? (PlayCost){0} : (PlayCost){NAN, NAN, NAN, NAN}};
    Game games[MAX_GAMES];
    int count = 0;
    for (size_t i = 0; i < replays.gl_pathc; i++) {
        for (int p = 0; p < COUNT_OF(programs) && programs[p]; p++) {
            Game game =
                start(programs[p], replays.gl_pathv[i], options, p ? &costs.baseline : &costs.now);
            if (options.real_seconds)
                games[count++] = game;
            else
                finish(game);
        }
    }
    run_together(games, count, options.real_seconds);
    globfree(&replays);
    return costs;
}

PlayCosts autoplay_compare(AutoplayOptions options)
{
    char program[PATH_BYTES];
    const char *tree = getenv("BASELINE");
    snprintf(program, sizeof program, "%s/autoplay", tree ? tree : "");
    return tree && access(program, X_OK) == 0 ? play(tree, program, options)
                                              : play(".", NULL, options);
}

PlayCost autoplay_campaign(AutoplayOptions options)
{
    return play(".", NULL, options).now;
}
