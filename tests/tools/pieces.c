// Prints levels/pieces/measured.table: for each variant of each piece that is fair, with every
// coin and no remark, in the open and in a cave, how hard the model player finds it, how long it
// takes, and whether it falls to a blind beat.
// With no argument, pieces that have not changed keep their figures.
#include "format/level_text.h"
#include "generate/outline.h"
#include "rate/rating.h"
#include "rate/sections.h"
#include "solve/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    LEAST_SOLVES = 8,
    RISK_PER_SOLVE = 50,
    SOLVE_STEPS = 200000,
    MOST_FAILED_STEPS = 30000,
    RUNS = 6,
    APPROACHES = 6,
    MOST_RISK = 5000
};

// Its length varies, and with that the moment at which the player meets whatever moves.
static const char approach_text[] = "; 9 9\nP...!..@\n########\n";

static void build(const Piece *piece, int variant, Shape shape, uint64_t seed, Level *level)
{
    static Piece approach;
    piece_read(&approach, "approach", text_of(approach_text));
    Part rest = {&approach, 0, NO_SIGN};
    Outline outline = {
        .shape = shape, .parts = {rest, {piece, variant, NO_SIGN}, rest}, .part_count = 3};
    Buffer text = {0};
    Faults faults = {0};
    layout_write(&outline, &(Random){seed, 0}, 'l', &text);
    if (!level_parse(buffer_text(&text), (Text){0}, level, NULL, &faults))
        faults_print(&faults, piece->name, stderr);
    buffer_free(&text);
}

// The ticks of its route, less the run over the approaches; or 0, with the reason printed.
static int solve_ticks(const Piece *piece, int variant, int seed, bool fair, int *blind_count)
{
    Level level;
    build(piece, variant, seed % 2 ? SHAPE_CAVE : SHAPE_RUN, (uint64_t)seed, &level);
    Solver *solver = solver_new(&level, NULL,
                                (SolveOptions){.fair = fair,
                                               .coins = fair,
                                               .explains = true,
                                               .budget_steps = SOLVE_STEPS,
                                               .most_failed_steps = MOST_FAILED_STEPS});
    const Outcome *outcome = solver_outcome(solver);
    bool lacks_path = false;
    while (!solver_advance(solver, 0))
        lacks_path |= !outcome->route_wins && solver->finder.plan.falls_short;
    Drawing drawing;
    piece_draw(piece, variant, NULL, &drawing);
    int approach_tiles = outcome->furthest.x - level.start.x - drawing.width, ticks = 0;
    if (outcome->verdict != VERDICT_SOLVED)
        fprintf(stderr, "%s %d: %s\n", piece->name, variant, outcome->why);
    else if (lacks_path) // which would leave the search of a whole level without a guide
        fprintf(stderr, "%s %d: the solver's graph has no path\n", piece->name, variant);
    else if (solver->winner.progress.switched || solver->winner.progress.keys)
        fprintf(stderr, "%s %d: leaves a key or a switch to the next piece\n", piece->name,
                variant);
    else if (outcome->missed_coins.count)
        fprintf(stderr, "%s %d: missed the coin at %d,%d\n", piece->name, variant,
                outcome->missed_coins.items[0].x + 1, outcome->missed_coins.items[0].y + 1);
    else if (outcome->remark_count)
        fprintf(stderr, "%s %d: %s\n", piece->name, variant, outcome->remarks[0].text);
    else
        ticks = outcome->route.ticks - (int)(approach_tiles * TICKS_PER_SECOND / RUN_SPEED);
    Sections sections = {0};
    if (ticks && !fair && sections_measure(&level, &outcome->route, true, &sections))
        *blind_count += section_is_blind(&sections.items[0]);
    ARRAY_FREE(sections);
    solver_free(solver);
    level_free(&level);
    return ticks;
}

static bool repeats_lower_tier(const Piece *piece, int variant)
{
    Drawing lower, this;
    if (variant % PIECE_TIERS == 0)
        return false;
    piece_draw(piece, variant - 1, NULL, &lower);
    piece_draw(piece, variant, NULL, &this);
    return memcmp(lower.cells, this.cells, sizeof this.cells) == 0;
}

// A thousand times its danger, or -1 if the model player cannot get through.
static int risk_of(const Piece *piece, int variant)
{
    double danger = 0;
    for (int seed = 0; seed < APPROACHES; seed++) {
        Level level;
        build(piece, variant, seed % 2 ? SHAPE_CAVE : SHAPE_RUN, (uint64_t)seed, &level);
        Rating rating = rate_level(&level, (RateOptions){.most_runs = RUNS});
        level_free(&level);
        if (!rating.is_rated || rating.danger * 1000 > MOST_RISK)
            return -1;
        danger += rating.danger;
    }
    return (int)(danger * 1000 / APPROACHES);
}

static void measure(const Piece *piece, int variant)
{
    if (piece->kind >= PIECE_UP) {
        printf(" %d:0:0:0", variant);
        return;
    }
    int risk = risk_of(piece, variant), ticks = 0, most_ticks = 0, blind_count = 0;
    if (risk < 0) {
        fprintf(stderr, "%s %d: too much for the model player\n", piece->name, variant);
        return;
    }
    // The few riskiest are in most hard levels, and are the likeliest to stall the solver.
    int solves = LEAST_SOLVES + risk / RISK_PER_SOLVE;
    for (int seed = 0; seed < solves; seed++) {
        int more = solve_ticks(piece, variant, seed, true, &blind_count);
        if (!more || !solve_ticks(piece, variant, seed, false, &blind_count))
            return;
        ticks += more;
        most_ticks = max_int(most_ticks, more);
    }
    // A piece whose time varies is given more room between its checkpoints.
    printf(" %d:%d:%d:%d", variant, risk, (ticks / solves + most_ticks) / 2, blind_count > 0);
}

int main(int argc, char **argv)
{
    (void)argv;
    PieceSet set;
    bool loaded = piece_set_load(&set);
    puts("; Written by `make pieces`. NAME FINGERPRINT VARIANT:RISK:TICKS:BLIND...");
    for (const Piece *piece = set.pieces; loaded && piece < set.pieces + set.piece_count; piece++) {
        Text known;
        printf("%s %016" PRIx64, piece->name, text_hash(piece->text));
        if (argc == 1 && piece_set_measurements(piece, &known))
            printf("%.*s", (int)known.size, known.bytes);
        else
            for (int variant = 0; variant < piece_variant_count(piece); variant++)
                if (!repeats_lower_tier(piece, variant))
                    measure(piece, variant);
        putchar('\n');
    }
    piece_set_free(&set);
    return !loaded;
}
