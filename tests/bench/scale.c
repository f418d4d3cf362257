// Cost against size, up to the limits, and how soon input beyond them is refused.
#include "format/level_text.h"
#include "format/replay.h"
#include "support/figure.h"
#include "support/shell.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    int width, height, ticks;
} Size;

static const Size sizes[] = {{200, 20, 3600},
                             {1000, 40, 36000},
                             {LEVEL_MAX_SIDE, LEVEL_MAX_TILES / LEVEL_MAX_SIDE, TAPE_MAX_TICKS}};

typedef struct {
    Text level_text, replay_text;
    Level level;
    Replay replay;
} Sample;

static void require(bool done)
{
    if (!done)
        abort();
}

// A floor of coins every twenty rows, with an actor to each 200 tiles.
static char tile_at(int x, int y)
{
    if (y % 20 == 19)
        return '#';
    if (y % 20 == 18)
        return x == 0 && y == 18 ? 'P' : x % 3 ? '.' : 'o';
    if (y % 20 == 4)
        return '#';
    return (char)(y % 20 == 3 && x % 10 == 5 ? "weu-"[x / 10 % 4] : '.');
}

static Text draw_level(Size size)
{
    char *bytes;
    size_t length;
    FILE *out = open_memstream(&bytes, &length);
    require(out);
    fputs("goal: coins\n", out);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x <= size.width; x++)
            fputc(x == size.width ? '\n' : x == 1 && y == 0 ? '$' : tile_at(x, y), out);
    fclose(out);
    return (Text){bytes, length};
}

static void load(Sample *sample)
{
    Faults faults = {0};
    level_free(&sample->level);
    require(level_parse(sample->level_text, (Text){0}, &sample->level, NULL, &faults));
}

static void play(Sample *sample)
{
    require(replay_complete(&sample->replay, &sample->level) && !sample->replay.result.won);
}

static void save(Sample *sample)
{
    char *bytes;
    free((char *)sample->replay_text.bytes);
    FILE *out = open_memstream(&bytes, &sample->replay_text.size);
    require(out);
    replay_write(&sample->replay, &sample->level, out);
    fclose(out);
    sample->replay_text.bytes = bytes;
}

static void verify(Sample *sample)
{
    Faults faults = {0};
    Replay replay;
    Level level;
    Result result;
    require(replay_parse(sample->replay_text, &replay, &level, &faults) &&
            run_tape(&level, &replay.tape, false, NULL, NULL, &result) &&
            result_equals(result, replay.result));
    replay_free(&replay);
    level_free(&level);
}

static const struct {
    const char *name;
    void (*run)(Sample *sample);
    bool by_tiles, by_ticks; // what the job grows with
} jobs[] = {{.name = "load", .run = load, .by_tiles = true},
            {.name = "play", .run = play, .by_ticks = true},
            {.name = "save", .run = save, .by_tiles = true, .by_ticks = true},
            {.name = "verify", .run = verify, .by_tiles = true, .by_ticks = true}};

static double best_ms(void (*run)(Sample *sample), Sample *sample)
{
    double best = INFINITY;
    for (clock_t first = clock(), now = first; now - first < CLOCKS_PER_SEC / 4;) {
        clock_t began = now;
        run(sample);
        now = clock();
        best = fmin(best, (double)(now - began) * 1000 / CLOCKS_PER_SEC);
    }
    return best;
}

static void measure_growth(void)
{
    puts("Milliseconds of CPU; the target is twice what linear growth from the first size gives");
    double first_ms[COUNT_OF(jobs)];
    for (const Size *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
        Sample sample = {.level_text = draw_level(*size)};
        for (int i = 0; i < size->ticks / 10; i++)
            tape_append(&sample.replay.tape, BUTTON_RIGHT | (i % 2 ? BUTTON_CAREFUL : 0), 10);
        double tiles = (double)size->width * size->height / (sizes->width * sizes->height);
        double ticks = (double)size->ticks / sizes->ticks;
        for (int job = 0; job < COUNT_OF(jobs); job++) {
            double ms = best_ms(jobs[job].run, &sample);
            double growth = fmax(jobs[job].by_tiles * tiles, jobs[job].by_ticks * ticks);
            first_ms[job] = size == sizes ? ms : first_ms[job];
            char what[60];
            snprintf(what, sizeof what, "%s %dx%d, %d ticks", jobs[job].name, size->width,
                     size->height, size->ticks);
            figure_at_most(what, ms, size == sizes ? NAN : 2 * growth * first_ms[job], NULL, NAN);
        }
        free((char *)sample.level_text.bytes);
        free((char *)sample.replay_text.bytes);
        level_free(&sample.level);
        replay_free(&sample.replay);
    }
}

#define REPLAY_OF(lines)                                                                           \
    "{ printf 'tildehop-replay: 1\\n[inputs]\\n'; " lines " | head -c 67000000; } >file"

static const struct {
    const char *what, *make, *command;
} refusals[] = {
    {"endless zeros", ":", "tildehop --check /dev/zero"},
    {"endless noise", ":", "tildehop --check /dev/urandom"},
    {"endless rows", ":", "yes '####' | tildehop --check /dev/stdin"},
    {"an endless legend", ":", "tildehop --legend /dev/zero --check /dev/null"},
    {"an endless replay", ":", "yes '1 right' | tildehop --verify /dev/stdin"},
    {"16 MB of blank lines", "yes '' | head -c 16000000 >file", "tildehop --check file"},
    {"16 MB in one line", "yes | tr -d '\\n' | head -c 16000000 >file", "tildehop --check file"},
    {"16 MB of titles", "yes Up | head -c 16000000 >file", "tildehop --check file"},
    {"16 MB of unknown keys", "yes a: | head -c 16000000 >file", "tildehop --check file"},
    {"16 MB of story", "yes story: | head -c 16000000 >file", "tildehop --check file"},
    {"4 million enemies", "yes $(printf %2000s | tr ' ' w) | head -n 2000 >file",
     "tildehop --check file"},
    {"64 MB of empty inputs", REPLAY_OF("yes 0"), "tildehop --verify file"},
    {"64 MB of blank inputs", REPLAY_OF("yes ''"), "tildehop --verify file"},
    {"64 MB of buttons", REPLAY_OF("yes '0 careful careful careful'"), "tildehop --verify file"},
};

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void measure_refusals(void)
{
    puts("Milliseconds to refuse, under a 512 MB cap");
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        char command[200];
        snprintf(command, sizeof command, "ulimit -v 524288; %s", refusals[i].command);
        shell(refusals[i].make);
        double began = now_ms();
        Ran ran = shell(command);
        bool refused = ran.status == 1 && *ran.err && !strstr(ran.err, "memory");
        figure_at_most(refusals[i].what, refused ? now_ms() - began : INFINITY, 1000, NULL, NAN);
    }
}

int main(void)
{
    measure_growth();
    measure_refusals();
    return figure_exit_status();
}
