// Pieces, outlines and whole generated levels. `make bench` tries a thousand seeds.
#include "format/level_text.h"
#include "generate/generate.h"
#include "generate/outline.h"
#include "support/scratch.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/trial.h"

#include <stdio.h>
#include <string.h>

static const PieceSet *pieces(void)
{
    static PieceSet set;
    if (!set.pieces)
        assert_true(piece_set_load(&set));
    return &set;
}

static const char *drawn(const char *text, int variant)
{
    static char rows[PIECE_MAX_HEIGHT * (PIECE_MAX_WIDTH + 1) + 1];
    Piece piece;
    Drawing drawing;
    assert_true(piece_read(&piece, "test", text_of(text)));
    assert_true(variant < piece_variant_count(&piece));
    piece_draw(&piece, variant, NULL, &drawing);
    char *end = rows;
    for (int y = 0; y < drawing.height; y++)
        end += sprintf(end, "%.*s\n", drawing.width, drawing.cells[y]);
    return rows;
}

TEST(a_piece_stretches_with_its_tier_mirrors_and_swaps_its_tiles)
{
    static const char text[] = "; mirror\n"
                               "; swap: # i\n"
                               ";   b = -\n"
                               "P./.o..W.W.@\n"
                               "####l#######\n";
    assert_string_equal(drawn(text, 0), "../.o.......\n####l#######\n");
    assert_string_equal(drawn(text, 1), "../.o..w....\n####ll######\n");
    assert_string_equal(drawn(text, 2), "../.o...ww..\n####lll#####\n");
    assert_string_equal(drawn(text, 3), ".......o.\\..\n#######l####\n");
    assert_string_equal(drawn(text, 6), "../.o.......\n###iliiiii##\n");
}

TEST(every_piece_is_measured_as_it_is_now_and_has_a_fair_variant)
{
    const PieceSet *set = pieces();
    if (set->stale)
        fail_msg("%s is new, changed or unreadable: run `make pieces`", set->stale);
    int used = 0;
    for (int i = 0; i < set->variants.count; i++)
        used += i == 0 || set->variants.items[i].piece != set->variants.items[i - 1].piece;
    assert_int_equal(used, set->piece_count);
    assert_true(used >= 60);
}

TEST(the_table_of_families_names_only_pieces_and_each_once)
{
    int members = 0;
    for (int i = 0; i < pieces()->piece_count; i++)
        members += pieces()->pieces[i].family != 0;
    Text rest = text_of(scratch_read("levels/pieces/families.table")), line, word;
    while (text_take_line(&rest, &line))
        while (!text_starts_with(line, ";") && text_take_word(&line, " ", &word))
            members--;
    assert_int_equal(members, 0);
}

TEST(outlines_take_every_shape_and_lay_out_every_tile_but_the_boss)
{
    int tiles[TILE_COUNT] = {0};
    unsigned shapes = 0;
    uint64_t hash = 0;
    for (int seed = 0; seed < 80; seed++) {
        Outline outline;
        Buffer text = {0};
        Level level;
        outline_choose(pieces(), (uint64_t)seed, 1 + seed % GENERATE_MAX_DIFFICULTY, &outline);
        assert_between(outline.mechanic_count, 2, seed % GENERATE_MAX_DIFFICULTY < 7 ? 3 : 6);
        shapes |= 1u << outline.shape;
        buffer_add_string(&text,
                          "sign 1: a\nsign 2: b\nsign 3: c\nsign 4: d\nsign 5: e\nsign 6: f\n");
        layout_write(&outline, &(Random){0}, seed % 2 ? 'l' : '^', &text);
        assert_true(level_parse(buffer_text(&text), (Text){0}, &level, NULL, &(Faults){0}));
        assert_true(level.tile_counts[TILE_CHECKPOINT] >= 2);
        hash = hash_mix(hash, text_hash(buffer_text(&text)));
        for (Tile tile = 0; tile < TILE_COUNT; tile++)
            tiles[tile] += level.tile_counts[tile];
        level_free(&level);
        buffer_free(&text);
    }
    assert_int_equal(shapes, (1 << SHAPE_COUNT) - 1);
    for (Tile tile = TILE_BLOCK; tile < TILE_SIGN; tile++)
        if (trial_is_released_tile(tile) && (tiles[tile] == 0) != (tile == TILE_BOSS))
            fail_msg("%d of %s", tiles[tile], tile_table[tile].name);
    assert_int_equal(hash, 0x665c5550887ba337); // daily levels depend on every rule
}

static const Variant *variant_of(const Part *part)
{
    const Variant *variant = pieces()->variants.items;
    while (variant->piece != part->piece || variant->number != part->variant)
        variant++;
    return variant;
}

typedef struct {
    int pieces, on_topic, combined, tall, gentle_starts, forks, big_coins;
    int shapes[SHAPE_COUNT], mechanics[MAX_MECHANICS];
} Survey;

static void survey_outline(const Outline *outline, Survey *survey)
{
    Mechanics topic = 0;
    survey->shapes[outline->shape]++;
    int power_ups = 0;
    for (int i = 0; i < outline->mechanic_count; i++) {
        survey->mechanics[outline->mechanics[i] - pieces()->mechanics]++;
        power_ups += strchr("*&", outline->mechanics[i]->tiles.bytes[0]) != NULL;
    }
    assert_true(power_ups <= 1);
    assert_true(variant_of(outline->parts)->rise <= 0);
    survey->gentle_starts += outline->parts[1].variant % PIECE_TIERS == 0;
    int pipes = 0, section_ticks = 0;
    for (const Part *part = outline->parts; part < outline->parts + outline->part_count; part++) {
        pipes += variant_of(part)->has_pipe;
        assert_true(pipes <= 2);
        for (const Part *earlier = outline->parts; earlier < part; earlier++) {
            assert_ptr_not_equal(earlier->piece, part->piece);
            assert_false(part->piece->family && earlier->piece->family == part->piece->family);
        }
        section_ticks =
            variant_of(part)->ticks + (part->piece->kind == PIECE_REST ? 0 : section_ticks);
        assert_true(section_ticks <= GENERATE_SECTION_SECONDS * TICKS_PER_SECOND);
        assert_false(outline->shape == SHAPE_ROOM && part->piece->needs.size);
        if (part->piece->kind == PIECE_REST)
            topic = part->sign == NO_SIGN
                        ? ~0u
                        : 1u << (outline->mechanics[part->sign] - pieces()->mechanics);
        if (part->piece->kind > PIECE_FORK)
            continue;
        const Variant *variant = variant_of(part);
        survey->pieces++;
        survey->on_topic += (variant->mechanics & topic) != 0;
        survey->combined += (variant->mechanics & (variant->mechanics - 1)) != 0;
        survey->tall += part->piece->height >= 8;
        survey->forks += part->piece->kind == PIECE_FORK;
        survey->big_coins += variant->has_big_coin;
    }
}

TEST(outlines_keep_to_their_topics_repeat_no_piece_and_are_mostly_outdoors)
{
    enum { LEVELS = 250 };
    Survey survey = {0};
    for (int seed = 0; seed < LEVELS; seed++) {
        Outline outline;
        int difficulty = 3 + seed % 5;
        outline_choose(pieces(), (uint64_t)seed, difficulty, &outline);
        assert_between(outline.difficulty, difficulty - 0.5, difficulty + 0.5);
        survey_outline(&outline, &survey);
    }
    assert_between(100.0 * survey.on_topic / survey.pieces, 88, 100);
    assert_between(100.0 * survey.combined / survey.pieces, 15, 100);
    assert_between(100.0 * survey.tall / survey.pieces, 67, 100);
    assert_between(100.0 * survey.gentle_starts / LEVELS, 85, 100);
    assert_true(survey.forks >= LEVELS && survey.big_coins >= LEVELS);
    assert_between(100.0 * survey.shapes[SHAPE_RUN] / LEVELS, 50, 70); // under the sky
    for (int shape = SHAPE_RUN + 1; shape < SHAPE_COUNT; shape++)
        assert_between(100.0 * survey.shapes[shape] / LEVELS, 5, 20);
    for (int i = 0; i < pieces()->mechanic_count; i++)
        assert_between(100.0 * survey.mechanics[i] / LEVELS, 3, 28);
}

TEST(the_hardest_outlines_reach_their_difficulty_and_climbs_and_descents_slope_their_way)
{
    enum { HARDEST = 40 };
    double hardest = 0;
    int rises[SHAPE_COUNT] = {0}, counts[SHAPE_COUNT] = {0};
    for (int seed = 0; seed < 180; seed++) {
        Outline outline;
        outline_choose(pieces(), (uint64_t)seed, seed < HARDEST ? GENERATE_MAX_DIFFICULTY : 4,
                       &outline);
        hardest += seed < HARDEST ? outline.difficulty : 0;
        for (int i = 0; i < outline.mechanic_count && seed < HARDEST; i++)
            assert_null(strchr("*&", outline.mechanics[i]->tiles.bytes[0]));
        counts[outline.shape]++;
        for (int i = 0; i < outline.part_count; i++)
            rises[outline.shape] += variant_of(&outline.parts[i])->rise;
    }
    assert_true(hardest / HARDEST > 9.1);
    assert_true(rises[SHAPE_CLIMB] > 8 * counts[SHAPE_CLIMB]);
    assert_true(rises[SHAPE_DESCENT] < -8 * counts[SHAPE_DESCENT]);
}

TEST(a_week_of_outlines_that_reserve_their_pieces_shares_almost_none)
{
    PieceSet set;
    assert_true(piece_set_load(&set));
    int shared = 0, used = 0;
    for (int difficulty = 8; difficulty >= 2; difficulty--) {
        Outline outline;
        outline_choose(&set, (uint64_t)difficulty, difficulty, &outline);
        assert_between(outline.difficulty, difficulty - 0.5, difficulty + 0.5);
        for (int i = 0; i < outline.part_count; i++)
            shared += outline.parts[i].piece->is_reserved;
        outline_reserve(&outline, &set, true);
    }
    for (int i = 0; i < set.piece_count; i++)
        used += set.pieces[i].is_reserved;
    assert_true(used >= 50 && shared <= 1);
    piece_set_free(&set);
}

// 33 seconds of level ground with a hurdle, and a checkpoint every so many tiles.
static bool passes_check(int difficulty, int section_tiles, char in_the_air)
{
    enum { WIDTH = 330, ROWS = 4 };
    char rows[ROWS][WIDTH];
    memset(rows, '.', sizeof rows);
    memset(rows[3], '#', WIDTH);
    for (int x = section_tiles; x < WIDTH; x += section_tiles)
        rows[2][x] = '!';
    memcpy(rows[2], "P$..#", 5);
    rows[2][WIDTH - 1] = '@';
    rows[0][20] = in_the_air;
    Buffer text = {0};
    for (int y = 0; y < ROWS; y++) {
        buffer_add_bytes(&text, rows[y], WIDTH);
        buffer_add_string(&text, "\n");
    }
    bool passes = generate_check(&text, difficulty) > 0;
    buffer_free(&text);
    return passes;
}

TEST(a_level_is_dropped_for_a_long_section_a_blind_one_or_a_remark)
{
    assert_true(passes_check(GENERATE_NOT_BLIND_FROM - 1, 140, '.'));
    assert_false(passes_check(GENERATE_NOT_BLIND_FROM - 1, 160, '.'));
    assert_false(passes_check(GENERATE_NOT_BLIND_FROM, 140, '.'));
    assert_false(passes_check(GENERATE_NOT_BLIND_FROM - 1, 140, 'd'));
}

// Its par and its coins depend on the solver, and its pieces on the rest of its week.
TEST(a_day_gives_the_level_that_it_was_released_with)
{
    char *level = generate_level("2027-01-05", 3);
    assert_int_equal(text_hash(text_of(level)), 0x66fd2c549152dfe9);
    free(level);
}

TEST(the_command_prints_the_seeds_own_level_which_is_fair_with_every_coin)
{
    char *level = generate_level("any \033[1m text", 2);
    Ran ran = shell(
        "tildehop --generate \"$(printf 'any \\033[1m text')\" --difficulty 2 | tee my.level");
    assert_string_equal(ran.out, level);
    assert_null(strchr(level, '\033'));
    assert_contains(level, "title: ");
    free(level);
    ran = shell("tildehop --solve --fair --coins my.level");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.err, "");
    assert_between(strtol(strchr(ran.out, '=') + 1, NULL, 10), 30 * 60, 90 * 60);
    assert_contains(shell("tildehop --generate x --difficulty 11").err, "from 1 to 10");
}
