#include "generate/generate.h"

#include "format/level_text.h"
#include "generate/layout.h"
#include "solve/solve.h"

#include <stdio.h>
#include <string.h>

// A level that needs more is dropped for the next, which is quicker than seeing it through.
enum { PROOF_BUDGET_STEPS = 1400000, PROOF_PATIENCE_STEPS = 150000 };

static Text random_word(Text words, Random *random)
{
    Text word, chosen = {0};
    for (int count = 1; text_take_word(&words, " ", &word); count++)
        if (random_below(random, count) == 0)
            chosen = word;
    return chosen;
}

static void write_line(Buffer *text, const char *key, Text value)
{
    buffer_add_string(text, key);
    buffer_add(text, value);
    buffer_add_string(text, "\n");
}

// Named for two of its mechanics.
static void write_title(const Outline *outline, Random *random, Buffer *text)
{
    int first = random_below(random, outline->mechanic_count);
    buffer_add_string(text, "title: ");
    buffer_add(text, random_word(outline->mechanics[first]->adjectives, random));
    Text noun =
        random_word(outline->mechanics[(first + 1) % outline->mechanic_count]->nouns, random);
    write_line(text, " ", noun);
}

static void write_level(const PieceSet *set, uint64_t seed, int difficulty, Buffer *text)
{
    Outline outline;
    outline_choose(set, seed, difficulty, &outline);
    Random random = {hash_mix(seed, 1), 0};
    Text theme = random_word(outline.mechanics[random_below(&random, 2)]->themes, &random);
    write_title(&outline, &random, text);
    write_line(text, "theme: ", theme);
    for (int i = 0; i < outline.mechanic_count; i++) {
        char key[16];
        snprintf(key, sizeof key, "sign %c: ", '1' + i);
        write_line(text, key, outline.mechanics[i]->sign);
    }
    buffer_add_string(text, "\n");
    bool has_lava =
        text_is(theme, "volcano") || text_is(theme, "factory") || text_is(theme, "cavern");
    layout_write(&outline, &random, has_lava ? 'l' : '^', text);
}

static bool is_won_by_holding_right(const Level *level)
{
    Tape tape = {0};
    Result result = {0};
    if (tape_append(&tape, BUTTON_RIGHT, GENERATE_MOST_SECONDS * TICKS_PER_SECOND))
        run_tape(level, &tape, false, NULL, NULL, &result);
    tape_free(&tape);
    return result.won;
}

typedef enum { TRIAL_FAILED, TRIAL_PASSED, TRIAL_MENDED, TRIAL_NO_MEMORY } TrialResult;

// A small coin that is out of a fair route's way is not worth a whole new level.
static TrialResult remove_missed_coins(const Level *level, const Outcome *outcome, Buffer *text)
{
    char *grid = text->bytes + text->size - (level->width + 1) * level->height;
    for (int i = 0; i < outcome->missed_coin_count; i++) {
        Spot at = outcome->missed_coins[i];
        if (level_tile(level, at.x, at.y) != TILE_COIN)
            return TRIAL_FAILED;
        grid[at.y * (level->width + 1) + at.x] = level_is_wet(level, at.x, at.y) ? 'a' : '.';
    }
    return TRIAL_MENDED;
}

static TrialResult prove(const Level *level, Buffer *text, int *seconds)
{
    Solver *solver = solver_new(level, NULL,
                                (SolveOptions){.fair = true,
                                               .coins = true,
                                               .budget_steps = PROOF_BUDGET_STEPS,
                                               .patience_steps = PROOF_PATIENCE_STEPS});
    if (!solver)
        return TRIAL_NO_MEMORY;
    while (!solver_advance(solver, INT32_MAX))
        continue;
    const Outcome *outcome = solver_outcome(solver);
    TrialResult result = TRIAL_FAILED;
    *seconds = outcome->route.ticks / TICKS_PER_SECOND;
    if (outcome->verdict == VERDICT_SOLVED && *seconds >= GENERATE_LEAST_SECONDS &&
        *seconds < GENERATE_MOST_SECONDS)
        result =
            outcome->missed_coin_count ? remove_missed_coins(level, outcome, text) : TRIAL_PASSED;
    solver_free(solver);
    return result;
}

// `seconds` is how long its fair route takes.
static TrialResult try_level(Buffer *text, int *seconds)
{
    Level level;
    TrialResult result = TRIAL_FAILED;
    if (text->failed)
        return TRIAL_NO_MEMORY;
    if (level_parse(buffer_text(text), (Text){0}, &level, NULL, &(Faults){0}) &&
        level.tile_counts[TILE_BIG_COIN] && !is_won_by_holding_right(&level))
        result = prove(&level, text, seconds);
    level_free(&level);
    return result;
}

// Par allows for the coins, and goes on the line after the title.
static char *with_par(Text text, int seconds)
{
    size_t size = text.size + sizeof "par: 000\n";
    char *level = malloc(size);
    Text title;
    text_take_line(&text, &title);
    if (level)
        snprintf(level, size, "%.*s\npar: %d\n%.*s", (int)title.size, title.bytes,
                 (seconds * 5 / 4 + 4) / 5 * 5, (int)text.size, text.bytes);
    return level;
}

char *generate_level(const char *seed, int difficulty)
{
    uint64_t hash = (uint64_t)difficulty;
    for (; *seed; seed++)
        hash = hash_mix(hash, (uint8_t)*seed);
    PieceSet set;
    Buffer text = {.failed = !piece_set_load(&set)};
    TrialResult result = text.failed ? TRIAL_NO_MEMORY : TRIAL_FAILED;
    int seconds = 0;
    for (int attempt = 0; result == TRIAL_FAILED; attempt++) {
        text.size = 0;
        write_level(&set, hash_mix(hash, attempt), difficulty, &text);
        result = try_level(&text, &seconds);
        if (result == TRIAL_MENDED)
            result = try_level(&text, &seconds);
        result = result == TRIAL_MENDED ? TRIAL_FAILED : result;
    }
    char *level = result == TRIAL_PASSED ? with_par(buffer_text(&text), seconds) : NULL;
    buffer_free(&text);
    piece_set_free(&set);
    return level;
}
