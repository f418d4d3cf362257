// A terminal's bytes, through the decoder and the controls to a player in a level.
// The first byte may force timed keys. After that, 0xff and a byte N let N * N / 16 ms pass.
#include "format/level_text.h"
#include "fuzz/fuzz.h"
#include "input/bindings.h"
#include "input/controls.h"
#include "input/decoder.h"

enum { WAIT_BYTE = 0xff, TICK_MS = 17, MOST_TICKS_A_WAIT = 60 };

static const char yard[] = "..................o.\n"
                           ".....===............\n"
                           "..x.P.......#......@\n"
                           "#s<<##ii>>####..##^#\n";

typedef struct {
    Decoder decoder;
    Bindings bindings;
    Controls controls;
    World world;
    int64_t now_ms;
} Rig;

static void hear(const InputEvent *event, void *context)
{
    Rig *rig = context;
    REQUIRE(event->text <= 0x10ffff && event->x >= 0 && event->y >= 0);
    if (event->kind == INPUT_FOCUS_LOST)
        controls_let_go(&rig->controls);
    if (event->kind != INPUT_KEY)
        return;
    REQUIRE(!rig->decoder.force_timed || event->phase == PHASE_TYPED);
    char name[KEY_NAME_SIZE];
    REQUIRE(!*key_name(event->key, name) || key_named(name) == event->key);
    controls_key(&rig->controls, bindings_action(&rig->bindings, event), event->phase, rig->now_ms);
}

static void pass_time(Rig *rig, int ms)
{
    const int64_t end_ms = rig->now_ms + ms;
    for (int i = 0; i < MOST_TICKS_A_WAIT && rig->now_ms + TICK_MS <= end_ms; i++) {
        rig->now_ms += TICK_MS;
        decoder_expire(&rig->decoder, rig->now_ms);
        world_step(&rig->world,
                   controls_tick(&rig->controls, footing_of(&rig->world), rig->now_ms));
    }
    rig->now_ms = end_ms;
    decoder_expire(&rig->decoder, end_ms);
    // A deadline left in the past would make the session spin.
    REQUIRE(decoder_deadline_ms(&rig->decoder) > end_ms);
}

void fuzz_keys(Text input)
{
    Level level;
    Journal journal = {0};
    Rig rig = {.bindings = bindings_default(), .now_ms = 1000};
    rig.decoder =
        (Decoder){.sink = hear, .context = &rig, .force_timed = fuzz_take_byte(&input) % 4 == 0};
    REQUIRE(level_parse(text_of(yard), (Text){0}, &level, NULL, &(Faults){0}));
    world_start(&rig.world, &level, &journal);
    while (input.size > 0) {
        uint8_t byte = fuzz_take_byte(&input);
        if (byte == WAIT_BYTE) {
            int root = fuzz_take_byte(&input);
            pass_time(&rig, root * root / 16);
        } else {
            decoder_feed(&rig.decoder, byte, rig.now_ms);
        }
    }
    journal_free(&journal);
    level_free(&level);
}
