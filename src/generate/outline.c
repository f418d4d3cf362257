// A level is a row of sections between checkpoints. The first few each introduce a mechanic and
// develop it, and the rest combine them. One piece is a fork, and one holds the big coin.
#include "generate/outline.h"

#include "core/tuning.h"
#include "rate/rate.h"

#include <limits.h>
#include <math.h>

#define NEAR_ENOUGH 0.4 // in difficulty

enum {
    // Costs of a choice; the cheapest is taken.
    CHANCE_COST = 100,
    RISK_COST = 260, // for a risk that is nothing like the one wanted
    OFF_TOPIC_COST = 240,
    UNCOMBINED_COST = 90,
    SLOPE_COST = 14, // for each row by which the ground misses its course
    REPEAT_COST = 330,
    DUTY_COST = 1000, // for not being the fork or the prize that is due

    RISK_SCALE = 40, // risks that differ by less are much alike
    MOST_TRIES = 40,
    SHAFT_TICKS = 130,
    SHAFT_RISK = 130, // of a climb, whose top gives no rest before the next piece
    LEAST_PIECE_WIDTH = 14,
};

// The risk of a piece, in thousandths, for each attempt at an outline.
static const int pressures[] = {0, 20, 45, 80, 130, 200, 280, 380, 520, 750, 1100, 1600};

// How wide a storey is, and how far its floor may stray up or down.
static const struct {
    int width, drift;
} shapes[SHAPE_COUNT] = {[SHAPE_RUN] = {INT_MAX, 16},
                         [SHAPE_CAVE] = {INT_MAX, 18},
                         [SHAPE_CLIMB] = {76, 7},
                         [SHAPE_DESCENT] = {80, 7},
                         [SHAPE_ROOM] = {92, 5}};

typedef struct {
    const PieceSet *set;
    Outline *outline;
    Random random;
    int pressure, section_length, wanted_ticks;
    Mechanics order[OUTLINE_MAX_MECHANICS], known;
    int ticks, width, rise; // the last two in this storey
    int course[3];          // how high a level without storeys should be at each third of its way
    int forks, prizes, pipes;
    int risk;
} Draft;

typedef struct {
    PieceKind kind; // PIECE_PLAIN takes forks too
    Mechanics focus, allowed;
    int risk;
    bool combines, needs_fork, needs_prize;
} Wish;

static bool is_single(Mechanics mechanics)
{
    return (mechanics & (mechanics - 1)) == 0;
}

static bool fits(const Draft *draft, const Variant *variant, const Wish *wish)
{
    Shape shape = draft->outline->shape;
    PieceKind kind = variant->piece->kind == PIECE_FORK ? PIECE_PLAIN : variant->piece->kind;
    return kind == wish->kind && !(variant->mechanics & ~wish->allowed) &&
           abs(draft->rise + variant->rise) <= shapes[shape].drift &&
           (kind != PIECE_PLAIN || variant->width <= shapes[shape].width - draft->width) &&
           !(variant->has_pipe && draft->pipes == 2) &&
           !(shape == SHAPE_ROOM && kind == PIECE_UP && variant->piece->needs.size);
}

static int cost_of(Draft *draft, const Variant *variant, const Wish *wish)
{
    int cost = random_below(&draft->random, CHANCE_COST);
    // The harder the level, the more its risk outweighs variety.
    cost += (RISK_COST + draft->pressure) * abs(variant->risk - wish->risk) /
            (max_int(variant->risk, wish->risk) + RISK_SCALE);
    cost += variant->mechanics & wish->focus ? 0 : OFF_TOPIC_COST;
    cost += wish->combines && is_single(variant->mechanics) ? UNCOMBINED_COST : 0;
    cost += wish->needs_fork && variant->piece->kind != PIECE_FORK ? DUTY_COST : 0;
    cost += wish->needs_prize != variant->has_prize
                ? (wish->needs_prize || draft->prizes ? DUTY_COST : OFF_TOPIC_COST)
                : 0;
    if (wish->kind == PIECE_REST)
        cost += SLOPE_COST * abs(draft->course[min_int(3 * draft->ticks / draft->wanted_ticks, 2)] -
                                 draft->rise - variant->rise);
    for (int i = 0; i < draft->outline->part_count; i++)
        cost += draft->outline->parts[i].piece == variant->piece
                    ? REPEAT_COST / (wish->kind == PIECE_PLAIN ? 1 : 6)
                    : 0;
    return cost;
}

// False if nothing fits.
static bool add(Draft *draft, Wish wish, int sign)
{
    const Variant *best = NULL;
    int least = INT_MAX;
    for (int i = 0; i < draft->set->variant_count; i++) {
        const Variant *variant = &draft->set->variants[i];
        int cost = fits(draft, variant, &wish) ? cost_of(draft, variant, &wish) : INT_MAX;
        if (cost < least) {
            least = cost;
            best = variant;
        }
    }
    if (!best)
        return false;
    draft->outline->parts[draft->outline->part_count++] = (Part){best->piece, best->number, sign};
    draft->ticks += best->ticks;
    draft->width += best->width;
    draft->rise += best->rise;
    draft->forks += best->piece->kind == PIECE_FORK;
    draft->prizes += best->has_prize;
    draft->pipes += best->has_pipe;
    draft->risk += best->risk;
    return true;
}

static void add_rest(Draft *draft, int sign)
{
    add(draft, (Wish){.kind = PIECE_REST}, sign);
}

static void add_shaft(Draft *draft)
{
    PieceKind kind = draft->outline->shape == SHAPE_DESCENT ? PIECE_DOWN : PIECE_UP;
    add(draft, (Wish){.kind = kind, .focus = draft->known, .allowed = draft->known}, NO_SIGN);
    draft->ticks += kind == PIECE_UP ? SHAFT_TICKS : SHAFT_TICKS / 2;
    draft->risk += kind == PIECE_UP ? SHAFT_RISK : 0;
    draft->width = draft->rise = 0;
}

static void add_piece(Draft *draft, int section, int place)
{
    bool introduces = section < draft->outline->mechanic_count;
    int percent_done = 100 * draft->ticks / draft->wanted_ticks;
    Wish wish = {.allowed = draft->known,
                 .focus = introduces ? draft->order[section] : draft->known,
                 .combines = section > 0 && (place > 0 || !introduces),
                 .risk = draft->pressure * (60 + percent_done) / 100};
    if (introduces && place == 0) {
        wish.allowed = wish.focus;
        wish.risk /= 4;
    } else {
        wish.needs_fork = !draft->forks && percent_done > 40;
        wish.needs_prize = !draft->prizes && draft->forks && percent_done > 55;
    }
    // A storey ends where the piece that is wanted would not fit.
    int room = shapes[draft->outline->shape].width - draft->width;
    if (room <
        2 * LEAST_PIECE_WIDTH + random_below(&draft->random, LEAST_PIECE_WIDTH) * wish.needs_fork)
        add_shaft(draft);
    add(draft, wish, NO_SIGN);
    draft->known |= wish.focus;
}

static void write_draft(Draft *draft)
{
    const Outline *outline = draft->outline;
    int most_parts = OUTLINE_MAX_PARTS - 2 * draft->section_length - 2;
    for (int section = 0;
         outline->part_count < most_parts && (draft->ticks < draft->wanted_ticks ||
                                              section <= outline->mechanic_count || !draft->prizes);
         section++) {
        add_rest(draft, section < outline->mechanic_count ? section : NO_SIGN);
        for (int place = 0; place < draft->section_length; place++)
            add_piece(draft, section, place);
    }
    add_rest(draft, NO_SIGN);
}

// Two that some piece has together, and perhaps a third.
static void choose_mechanics(Draft *draft, int count)
{
    const PieceSet *set = draft->set;
    Mechanics chosen = 0;
    for (int i = 0; i < count; i++) {
        Mechanics partners = 0;
        for (int v = 0; v < set->variant_count; v++)
            if (set->variants[v].mechanics & chosen)
                partners |= set->variants[v].mechanics & ~chosen;
        if (!partners || i == 2)
            partners = ~chosen;
        int index;
        do
            index = random_below(&draft->random, set->mechanic_count);
        while (!(partners >> index & 1));
        draft->outline->mechanics[i] = &set->mechanics[index];
        draft->order[i] = 1u << index;
        chosen |= draft->order[i];
    }
    draft->outline->mechanic_count = count;
}

// Returns by how much it is expected to miss the difficulty.
static double choose_with_seed(const PieceSet *set, uint64_t seed, int difficulty, Outline *outline)
{
    static const Shape deck[] = {SHAPE_RUN,  SHAPE_RUN,   SHAPE_RUN,     SHAPE_CAVE,
                                 SHAPE_CAVE, SHAPE_CLIMB, SHAPE_DESCENT, SHAPE_ROOM};
    Outline attempt = {0};
    Draft start = {.set = set, .outline = &attempt, .random = {seed}};
    attempt.shape = deck[random_below(&start.random, COUNT_OF(deck))];
    for (int i = 0; i < COUNT_OF(start.course) && attempt.shape <= SHAPE_CAVE; i++)
        start.course[i] = (random_below(&start.random, 3) - 1) * shapes[attempt.shape].drift;
    start.section_length = difficulty < 8 ? 3 : 4;
    start.wanted_ticks =
        (30 + max_int(difficulty, 7 * difficulty - 48) + random_below(&start.random, 6)) *
        TICKS_PER_SECOND;
    choose_mechanics(&start, difficulty <= 2 ? 2 : 2 + (random_below(&start.random, 3) > 0));

    double least_error = INT_MAX;
    for (int i = 0; i < COUNT_OF(pressures); i++) {
        Draft draft = start;
        attempt.part_count = 0;
        draft.pressure = pressures[i];
        write_draft(&draft);
        attempt.difficulty = rate_difficulty(draft.risk / 1000.0);
        if (fabs(attempt.difficulty - difficulty) < least_error) {
            least_error = fabs(attempt.difficulty - difficulty);
            *outline = attempt;
        }
        if (attempt.difficulty > difficulty)
            break;
    }
    return least_error;
}

// Some mechanics cannot be made that easy, or that hard.
void outline_choose(const PieceSet *set, uint64_t seed, int difficulty, Outline *outline)
{
    double least_error = INT_MAX;
    for (int tries = 0; tries < MOST_TRIES && least_error > NEAR_ENOUGH; tries++) {
        Outline attempt;
        double error = choose_with_seed(set, hash_mix(seed, tries), difficulty, &attempt);
        if (error < least_error) {
            least_error = error;
            *outline = attempt;
        }
    }
}
