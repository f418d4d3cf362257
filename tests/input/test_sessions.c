// The whole game in a pseudo-terminal, under each way of reporting keys.
#include "format/replay.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define CSI "\033["
#define KITTY_RIGHT_DOWN CSI "1;129:1C"
#define KITTY_RIGHT_UP CSI "1;129:3C"
#define KITTY_ENTER_UP CSI "13;1:3u"
#define WIN32_ENTER_UP CSI "13;28;13;0;0;1_"
#define WIN32_RIGHT_DOWN CSI "39;77;0;1;256;1_"
#define WIN32_RIGHT_UP CSI "39;77;0;0;256;1_"

enum { ALL_KITTY_FLAGS = 31 };

// One typed key never reaches the sign, and the wall keeps a held one beside it.
static Pty *start(int kitty_flags, const char *keys_option)
{
    scratch_use_as_home();
    const char *level = scratch_write("keys.level", "title: Corridor\n"
                                                    "sign 1: Arrived\n"
                                                    "P......1#@\n"
                                                    "##########\n");
    Pty *pty = pty_start(&(PtyOptions){
        .args = {keys_option, "--record", scratch_path("keys.replay"), level},
        .kitty_flags = kitty_flags,
    });
    pty_expect(pty, "Corridor");
    if (kitty_flags && !strstr(keys_option, "timed"))
        pty_expect_kitty_keys(pty);
    return pty;
}

typedef struct {
    Buttons ever, last;
    KeysMode keys;
} Recorded;

static void watch(const World *world, void *context)
{
    Recorded *recorded = context;
    recorded->ever |= world->held;
    recorded->last = world->held;
}

static Recorded finish(Pty *pty, const char *ctrl_c)
{
    pty_send(pty, ctrl_c);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);

    Replay replay;
    Level level;
    Faults faults = {0};
    Result result;
    assert_true(replay_load(scratch_path("keys.replay"), &replay, &level, &faults));
    Recorded recorded = {.keys = replay.keys};
    assert_true(run_tape(&level, &replay.tape, false, watch, &recorded, &result));
    replay_free(&replay);
    level_free(&level);
    return recorded;
}

static void hold_exactly(Pty *pty, const char *right_down, const char *question, const char *ctrl_c)
{
    pty_send(pty, right_down);
    pty_expect(pty, "Arrived");
    pty_send(pty, question);
    pty_expect(pty, "Exact keys");
    Recorded recorded = finish(pty, ctrl_c);
    assert_int_equal(recorded.ever, BUTTON_RIGHT);
    assert_int_equal(recorded.keys, KEYS_EXACT);
}

TEST(a_kitty_key_is_held_with_no_repeats)
{
    hold_exactly(start(ALL_KITTY_FLAGS, "--keys=auto"), KITTY_ENTER_UP KITTY_RIGHT_DOWN,
                 CSI "47:63;2u", CSI "99;5u");
}

TEST(a_win32_key_is_held_with_no_repeats)
{
    hold_exactly(start(0, "--keys=auto"), WIN32_ENTER_UP WIN32_RIGHT_DOWN, CSI "191;53;63;1;16;1_",
                 CSI "67;46;3;1;8;1_");
}

static void hold_by_repeats(Pty *pty, const char *right)
{
    pty_hold_until(pty, right, "Arrived");
    pty_send(pty, "?");
    pty_expect(pty, "Timed keys");
    Recorded recorded = finish(pty, PTY_CTRL_C);
    assert_true(recorded.ever & BUTTON_WALK);
    assert_int_equal(recorded.keys, KEYS_TIMED);
}

TEST(a_terminal_that_grants_part_of_the_kitty_protocol_has_timed_keys)
{
    hold_by_repeats(start(1, "--keys=auto"), PTY_RIGHT);
}

TEST(repeats_that_no_release_ever_follows_are_timed_keys)
{
    hold_by_repeats(start(ALL_KITTY_FLAGS, "--keys=auto"), CSI "1;1:2C");
    hold_by_repeats(start(0, "--keys=auto"), WIN32_RIGHT_DOWN);
}

TEST(a_terminal_that_fakes_ups_has_timed_keys)
{
    hold_by_repeats(start(0, "--keys=auto"), WIN32_RIGHT_DOWN WIN32_RIGHT_UP);
}

TEST(timed_keys_can_be_asked_for)
{
    hold_by_repeats(start(ALL_KITTY_FLAGS, "--keys=timed"), KITTY_RIGHT_DOWN KITTY_RIGHT_UP);
}

TEST(losing_focus_pauses_and_lets_go)
{
    Pty *pty = start(ALL_KITTY_FLAGS, "--keys=auto");
    pty_send(pty, KITTY_ENTER_UP KITTY_RIGHT_DOWN);
    pty_expect(pty, "Arrived");
    pty_send(pty, CSI "O");
    pty_expect(pty, "Paused");
    pty_send(pty, CSI "I" CSI "112u");
    pty_expect_gone(pty, "Paused");
    pty_send(pty, CSI "114u" CSI "114;1:3u");
    pty_expect_gone(pty, "Arrived");
    assert_false(finish(pty, PTY_CTRL_C).last & BUTTON_RIGHT);
}

TEST(a_paste_presses_nothing)
{
    Pty *pty = start(0, "--keys=auto");
    pty_send(pty, CSI "200~wax qq\003" PTY_LEFT CSI "201~");
    pty_hold_until(pty, PTY_RIGHT, "Arrived");
    assert_false(finish(pty, PTY_CTRL_C).ever & (BUTTON_LEFT | BUTTON_JUMP | BUTTON_BOMB));
}

TEST(one_latched_press_runs_on_and_the_replay_says_so)
{
    Pty *pty = start(0, "--keys=latched");
    pty_send(pty, PTY_RIGHT);
    pty_expect(pty, "Arrived");
    pty_send(pty, "?");
    pty_expect(pty, "Latched keys");
    Recorded recorded = finish(pty, PTY_CTRL_C);
    assert_false(recorded.ever & BUTTON_WALK);
    assert_int_equal(recorded.keys, KEYS_LATCHED);
}
