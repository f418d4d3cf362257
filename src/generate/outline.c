// A level is a row of sections between checkpoints. The first few each introduce a mechanic and
// develop it, and the rest combine them. One piece is a fork, and one holds the big coin.
#include "generate/outline.h"

#include "core/tuning.h"
#include "generate/generate.h"
#include "rate/rate.h"

#include <limits.h>
#include <math.h>

#define NEAR_ENOUGH 0.4 // in difficulty; above HARD there are few pieces to get nearer with
#define EASIEST 1.7     // the least difficulty that real pieces add up to

enum {
    // Costs of a choice; the cheapest is taken.
    CHANCE_COST = 100,
    RISK_COST = 260, // for a risk that is nothing like the one wanted
    OFF_TOPIC_COST = 480,
    UNCOMBINED_COST = 400,
    SLOPE_COST = 10, // for each row by which the ground misses its wanted height
    FLAT_COST = 12,  // for each row by which a piece is lower than TALL_PIECE
    TIER_COST = 120, // in a mechanic's first piece, whose landings should be wide
    RESERVED_COST = 2000,
    OVERDUE_COST = 1000, // for not being the fork or the big coin that is due

    HARD = 8, // the difficulty from which a player is taken to know every mechanic
    TALL_PIECE = 11,
    RISK_SCALE = 40, // risks that differ by less are much alike
    RELIABLE_RISK = 300,
    MOST_TRIES = 40,
    MOST_TICKS = 78 * TICKS_PER_SECOND, // after which a section is cut short
    SECTION_TICKS = 810,                // as measured piece by piece, so with a margin
    CLIMB_TICKS = 300,
    DROP_TICKS = 150,
    TRIES_PER_SHAPE = 8, // before another shape and first mechanic are drawn
};

// The risk to ask of each piece, in thousandths, for each draft of an outline.
static const int piece_risks[] = {0,   20,  45,  80,   130,  200,  280,
                                  380, 520, 750, 1100, 1500, 2000, 3000};

// The width at which a storey ends, and how far its floor may stray up or down.
static const struct {
    int width, drift;
} shapes[SHAPE_COUNT] = {[SHAPE_RUN] = {INT_MAX, 20},
                         [SHAPE_CAVE] = {INT_MAX, 24},
                         [SHAPE_CLIMB] = {62, 13},
                         [SHAPE_DESCENT] = {62, 13},
                         [SHAPE_ROOM] = {50, 6}};

typedef struct {
    const PieceSet *set;
    Outline *outline;
    Random random;
    int difficulty, piece_risk, wanted_ticks;
    Mechanics order[OUTLINE_MAX_MECHANICS], known;
    int ticks, width, rise; // the last two in this storey
    int section_began;      // in ticks
    bool is_blind;          // each piece of the section so far
    int wanted_rise[3];     // the rise to aim for in each third of the level
    int forks, big_coins, pipes;
    int risk;
} Draft;

// What is wanted of the next piece.
typedef struct {
    PieceKind kind; // PIECE_PLAIN takes forks too
    Mechanics focus, allowed;
    int risk;
    bool introduces, combines, needs_fork, needs_big_coin, must_not_be_blind;
    bool is_filler; // a third in its section, which is left out unless it is on the topic
} Request;

static bool is_single(Mechanics mechanics)
{
    return (mechanics & (mechanics - 1)) == 0;
}

static bool has_alike(const Outline *outline, const Piece *piece)
{
    for (int i = 0; i < outline->part_count; i++) {
        const Piece *other = outline->parts[i].piece;
        if (other == piece || (piece->family && other->family == piece->family))
            return true;
    }
    return false;
}

// Of the shaft that a storey of this width ends in; 0 if it goes on.
static int shaft_ticks(Shape shape, int width)
{
    return width < shapes[shape].width ? 0 : shape == SHAPE_DESCENT ? DROP_TICKS : CLIMB_TICKS;
}

// A level does not start in a hollow, and there are letters for two pairs of pipes. A shaft that
// needs a power-up needs walls too, which a room lacks.
static bool fits(const Draft *draft, const Variant *variant, const Request *request)
{
    Shape shape = draft->outline->shape;
    PieceKind kind = variant->piece->kind == PIECE_FORK ? PIECE_PLAIN : variant->piece->kind;
    int ticks = draft->ticks + variant->ticks + shaft_ticks(shape, draft->width + variant->width);
    return kind == request->kind && !(variant->mechanics & ~request->allowed) &&
           (kind != PIECE_PLAIN || ticks - draft->section_began <= SECTION_TICKS) &&
           abs(draft->rise + variant->rise) <= shapes[shape].drift &&
           (draft->outline->part_count > 0 || variant->rise <= 0) &&
           !(variant->is_blind && request->must_not_be_blind) &&
           (variant->mechanics & request->focus || !request->is_filler) &&
           !(variant->has_pipe && draft->pipes == 2) &&
           !(shape == SHAPE_ROOM && kind == PIECE_UP && variant->piece->needs.size) &&
           !has_alike(draft->outline, variant->piece);
}

static int cost_of(Draft *draft, const Variant *variant, const Request *request)
{
    int cost = random_below(&draft->random, CHANCE_COST);
    // The easiest and the hardest levels give up variety to get their risk.
    int weight = RISK_COST +
                 (draft->piece_risk ? draft->piece_risk * draft->piece_risk / 3000 : 4 * RISK_COST);
    cost += weight * abs(variant->risk - request->risk) /
            (max_int(variant->risk, request->risk) + RISK_SCALE);
    cost += variant->mechanics & request->focus ? 0 : OFF_TOPIC_COST * (1 + request->introduces);
    cost += request->introduces ? TIER_COST * (variant->number % PIECE_TIERS) : 0;
    cost += request->combines && is_single(variant->mechanics) ? UNCOMBINED_COST : 0;
    cost += request->needs_fork && variant->piece->kind != PIECE_FORK ? OVERDUE_COST : 0;
    cost += request->needs_big_coin != variant->has_big_coin
                ? (request->needs_big_coin || draft->big_coins ? OVERDUE_COST : OFF_TOPIC_COST)
                : 0;
    int wanted_rise = draft->wanted_rise[min_int(3 * draft->ticks / draft->wanted_ticks, 2)];
    cost += SLOPE_COST * abs(wanted_rise - draft->rise - variant->rise) /
            (request->kind == PIECE_REST ? 1 : 2);
    if (request->kind == PIECE_PLAIN)
        cost += FLAT_COST * max_int(TALL_PIECE - variant->piece->height, 0);
    return cost + (variant->piece->is_reserved ? RESERVED_COST : 0);
}

// Adds the cheapest variant that fits. False if none does.
static bool add(Draft *draft, Request request, int sign)
{
    const Variant *best = NULL;
    int least = INT_MAX;
    for (int i = 0; i < draft->set->variants.count; i++) {
        const Variant *variant = &draft->set->variants.items[i];
        int cost = fits(draft, variant, &request) ? cost_of(draft, variant, &request) : INT_MAX;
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
    draft->big_coins += best->has_big_coin;
    draft->pipes += best->has_pipe;
    draft->is_blind = request.kind == PIECE_REST || (draft->is_blind && best->is_blind);
    // The highest measurements are partly bad luck, which a whole level does not repeat.
    draft->risk += best->risk - max_int(best->risk - RELIABLE_RISK, 0) / 3;
    return true;
}

static bool add_rest(Draft *draft, int sign)
{
    draft->section_began = draft->ticks;
    return add(draft, (Request){.kind = PIECE_REST}, sign);
}

static bool add_shaft(Draft *draft)
{
    Shape shape = draft->outline->shape;
    PieceKind kind = shape == SHAPE_DESCENT ? PIECE_DOWN : PIECE_UP;
    draft->ticks += shaft_ticks(shape, draft->width);
    draft->width = draft->rise = 0;
    return add(draft, (Request){.kind = kind, .focus = draft->known, .allowed = draft->known},
               NO_SIGN);
}

static bool is_too_blind(const Draft *draft)
{
    return draft->is_blind && draft->difficulty >= GENERATE_NOT_BLIND_FROM;
}

static bool add_piece(Draft *draft, int section, int place)
{
    bool introduces = section < draft->outline->mechanic_count;
    int percent_done = 100 * draft->ticks / draft->wanted_ticks;
    Request request = {.focus = introduces ? draft->order[section] : draft->known,
                       .combines = section > 0 && (place > 0 || !introduces),
                       .risk = draft->piece_risk * (60 + percent_done) / 100};
    request.allowed = draft->known |= request.focus;
    if (introduces && place == 0 && draft->difficulty < HARD) {
        request.allowed = request.focus;
        request.risk /= 4;
        request.introduces = true;
    } else {
        request.must_not_be_blind = place > 0 && is_too_blind(draft);
        request.is_filler = place > 1 && !request.must_not_be_blind;
        request.needs_fork = !draft->forks && percent_done > 40;
        request.needs_big_coin = !draft->big_coins && draft->forks && percent_done > 55;
    }
    return add(draft, request, NO_SIGN);
}

// A shaft comes just before a checkpoint, so that no death repeats it. False if pieces run out.
static bool write_draft(Draft *draft)
{
    const Outline *outline = draft->outline;
    // A hard level leaves out the short, easy piece that would fill up a section.
    int section_length = draft->difficulty < HARD ? 3 : 2;
    for (int section = 0; draft->ticks < draft->wanted_ticks ||
                          section <= outline->mechanic_count || !draft->big_coins;
         section++) {
        if (outline->part_count > OUTLINE_MAX_PARTS - section_length - 3 ||
            (shaft_ticks(outline->shape, draft->width) && !add_shaft(draft)) ||
            !add_rest(draft, section < outline->mechanic_count ? section : NO_SIGN) ||
            !add_piece(draft, section, 0))
            return false;
        for (int place = 1; place < section_length && draft->ticks < MOST_TICKS; place++)
            if (shaft_ticks(outline->shape, draft->width) || !add_piece(draft, section, place))
                break;
        if (is_too_blind(draft))
            return false;
    }
    return add_rest(draft, NO_SIGN);
}

static int pieces_with(const PieceSet *set, Mechanics one, Mechanics others)
{
    int count = 0;
    const Piece *last = NULL;
    for (int i = 0; i < set->variants.count; i++) {
        const Variant *variant = &set->variants.items[i];
        if (variant->piece != last && !variant->piece->is_reserved && variant->mechanics & one &&
            variant->mechanics & others) {
            last = variant->piece;
            count++;
        }
    }
    return count;
}

// A lasting power-up lets her fly over pieces that were measured without it, and multiplies the
// work of the proof. So a level has at most one, and a hard level, which is long, has none.
static Mechanics barred_mechanics(const PieceSet *set, int difficulty, Mechanics chosen)
{
    return chosen | (chosen & set->power_ups || difficulty >= HARD ? set->power_ups : 0);
}

// The more pieces that a mechanic shares with those already chosen, the likelier it is.
static void choose_mechanics(Draft *draft, int first, int count)
{
    const PieceSet *set = draft->set;
    Mechanics chosen = 0;
    for (int i = 0; i < count; i++) {
        int index = first, total = 0;
        Mechanics barred = barred_mechanics(set, draft->difficulty, chosen);
        for (int other = 0; other < set->mechanic_count; other++) {
            int shared = barred >> other & 1 ? 0 : pieces_with(set, 1u << other, chosen);
            total += shared;
            if (shared && random_below(&draft->random, total) < shared)
                index = other;
        }
        draft->outline->mechanics[i] = &set->mechanics[index];
        draft->order[i] = 1u << index;
        chosen |= draft->order[i];
    }
    draft->outline->mechanic_count = count;
}

// Drafts it with riskier and riskier pieces, and keeps the draft nearest the difficulty. Returns
// by how much that draft is expected to miss, or INT_MAX if none could be finished.
static double choose_with_seed(const PieceSet *set, uint64_t seed, Shape shape, int mechanic,
                               int difficulty, Outline *outline)
{
    Outline attempt = {.shape = shape};
    Draft start = {.set = set, .outline = &attempt, .random = {seed, 0}, .difficulty = difficulty};
    // Open ground goes up and down by turns; storeys slope the way that the level goes.
    bool has_storeys = shape != SHAPE_RUN && shape != SHAPE_CAVE;
    int way = shape == SHAPE_DESCENT ? -1 : shape == SHAPE_CLIMB;
    if (!has_storeys)
        way = random_below(&start.random, 2) ? 1 : -1;
    for (int i = 0; i < COUNT_OF(start.wanted_rise); i++) {
        start.wanted_rise[i] = way * shapes[shape].drift * 2 / 3;
        way = !has_storeys && random_below(&start.random, 4) ? -way : way;
    }
    // Pieces are only so hard, so a hard level is longer, and has more mechanics to choose among.
    bool is_room = shape == SHAPE_ROOM, is_hard = difficulty >= HARD;
    int seconds =
        is_room ? 38
                : 30 + max_int(difficulty, 4 * difficulty - 12) + random_below(&start.random, 6);
    start.wanted_ticks = seconds * TICKS_PER_SECOND;
    choose_mechanics(&start, mechanic,
                     is_hard ? OUTLINE_MAX_MECHANICS
                     : difficulty <= 2 || is_room
                         ? 2
                         : 2 + (difficulty > 6 || random_below(&start.random, 3) > 0));

    double least_error = INT_MAX, aim = difficulty > 1 ? difficulty : EASIEST;
    // The gentler drafts never come near a hard level.
    for (int i = is_hard ? difficulty - 1 : 0; i < COUNT_OF(piece_risks); i++) {
        Draft draft = start;
        attempt.part_count = 0;
        draft.piece_risk = piece_risks[i];
        if (!write_draft(&draft))
            continue;
        attempt.difficulty = rate_difficulty(draft.risk / 1000.0);
        if (fabs(attempt.difficulty - aim) < least_error) {
            least_error = fabs(attempt.difficulty - aim);
            *outline = attempt;
        }
        if (attempt.difficulty > aim)
            break;
    }
    return least_error;
}

// Some mechanics cannot be made that easy or that hard.
void outline_choose(const PieceSet *set, uint64_t seed, int difficulty, Outline *outline)
{
    // The last two are not for hard levels: a long descent is slow to solve, and a room is short.
    // Most levels are under the sky.
    static const Shape choices[] = {SHAPE_RUN, SHAPE_RUN,  SHAPE_RUN,   SHAPE_RUN,     SHAPE_RUN,
                                    SHAPE_RUN, SHAPE_CAVE, SHAPE_CLIMB, SHAPE_DESCENT, SHAPE_ROOM};
    double least_error = INT_MAX, enough = NEAR_ENOUGH * (1 + max_int(difficulty - HARD, 0) / 3.0);
    for (int tries = 0; least_error > enough && (tries < MOST_TRIES || least_error == INT_MAX);
         tries++) {
        Outline attempt;
        Random random = {~seed, 2 * (uint64_t)(tries / TRIES_PER_SHAPE)};
        Shape shape = choices[random_below(&random, COUNT_OF(choices) - (difficulty < 7 ? 0 : 2))];
        int mechanic = random_below(&random, set->mechanic_count);
        if (barred_mechanics(set, difficulty, 0) >> mechanic & 1)
            continue;
        double error =
            choose_with_seed(set, hash_mix(seed, tries), shape, mechanic, difficulty, &attempt);
        if (error < least_error) {
            least_error = error;
            *outline = attempt;
        }
    }
}

void outline_reserve(const Outline *outline, PieceSet *set, bool is_reserved)
{
    for (int i = 0; i < outline->part_count; i++)
        if (outline->parts[i].piece->kind <= PIECE_FORK)
            set->pieces[outline->parts[i].piece - set->pieces].is_reserved = is_reserved;
}
