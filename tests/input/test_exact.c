// Where releases are reported, buttons follow the keys.
#include "input/controls.h"
#include "support/test.h"
#include "support/trial.h"

// It is never stepped.
static World *standing(void)
{
    return trial_start("..P..\n"
                       "#####\n");
}

static void press(Controls *controls, Action action)
{
    controls_key(controls, standing(), action, PHASE_PRESS, 0);
}

static void release(Controls *controls, Action action)
{
    controls_key(controls, standing(), action, PHASE_RELEASE, 0);
}

static Buttons tick(Controls *controls)
{
    return controls_tick(controls, standing(), 0);
}

static const struct {
    Action action;
    Buttons button;
} pairs[] = {
    {ACTION_LEFT, BUTTON_LEFT}, {ACTION_RIGHT, BUTTON_RIGHT}, {ACTION_JUMP, BUTTON_JUMP},
    {ACTION_DOWN, BUTTON_DOWN}, {ACTION_BOMB, BUTTON_BOMB},   {ACTION_CHECKPOINT, BUTTON_RESTART},
};

TEST(a_button_is_down_for_as_long_as_its_key_with_no_timeout)
{
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Controls controls = {0};
        press(&controls, pairs[i].action);
        for (int ms = 0; ms < 5000; ms += 100)
            assert_int_equal(controls_tick(&controls, standing(), ms), pairs[i].button);
        release(&controls, pairs[i].action);
        assert_int_equal(tick(&controls), 0);
    }
}

TEST(a_press_and_release_inside_one_tick_counts)
{
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        for (Phase first = PHASE_TYPED; first <= PHASE_PRESS; first++) {
            if (first == PHASE_TYPED && pairs[i].action == ACTION_DOWN)
                continue; // with nothing to drop through, it presses nothing
            Controls controls = {0};
            controls_key(&controls, standing(), pairs[i].action, first, 0);
            release(&controls, pairs[i].action);
            assert_int_equal(tick(&controls), pairs[i].button);
            assert_int_equal(tick(&controls), 0);
        }
    }
}

TEST(a_release_and_press_inside_one_tick_jumps_again)
{
    Controls controls = {0};
    press(&controls, ACTION_JUMP);
    assert_int_equal(tick(&controls), BUTTON_JUMP);
    release(&controls, ACTION_JUMP);
    press(&controls, ACTION_JUMP);
    assert_int_equal(tick(&controls), 0);
    assert_int_equal(tick(&controls), BUTTON_JUMP);
}

TEST(the_later_of_two_opposite_keys_wins)
{
    Controls controls = {0};
    press(&controls, ACTION_RIGHT);
    press(&controls, ACTION_LEFT);
    controls_key(&controls, standing(), ACTION_RIGHT, PHASE_REPEAT, 0);
    assert_int_equal(tick(&controls), BUTTON_LEFT);
    release(&controls, ACTION_LEFT);
    assert_int_equal(tick(&controls), BUTTON_RIGHT);
}

TEST(two_keys_for_one_action_hold_it_until_both_are_up)
{
    Controls controls = {0};
    press(&controls, ACTION_RIGHT);
    press(&controls, ACTION_RIGHT);
    tick(&controls);
    release(&controls, ACTION_RIGHT);
    assert_int_equal(tick(&controls), BUTTON_RIGHT);
    release(&controls, ACTION_RIGHT);
    assert_int_equal(tick(&controls), 0);
}

TEST(after_letting_go_a_repeat_resumes_a_direction_but_not_a_jump)
{
    Controls controls = {0};
    press(&controls, ACTION_RIGHT);
    press(&controls, ACTION_JUMP);
    controls_let_go(&controls);
    assert_int_equal(tick(&controls), 0);
    controls_key(&controls, standing(), ACTION_JUMP, PHASE_REPEAT, 0);
    controls_key(&controls, standing(), ACTION_RIGHT, PHASE_REPEAT, 0);
    assert_int_equal(tick(&controls), BUTTON_RIGHT);
}

TEST(a_key_typed_before_releases_were_trusted_becomes_exact)
{
    Controls controls = {0};
    controls_key(&controls, standing(), ACTION_RIGHT, PHASE_TYPED, 0);
    tick(&controls);
    controls_key(&controls, standing(), ACTION_RIGHT, PHASE_REPEAT, 500);
    assert_int_equal(controls_tick(&controls, standing(), 9000), BUTTON_RIGHT);
    release(&controls, ACTION_RIGHT);
    assert_int_equal(tick(&controls), 0);
}

TEST(a_short_hop_is_as_long_however_long_its_key_is_down)
{
    for (int held_ticks = 0; held_ticks < 20; held_ticks += 9) {
        Controls controls = {0};
        press(&controls, ACTION_SHORT_HOP);
        World *world = standing();
        int jump_ticks = 0;
        for (int i = 0; i < 30; i++) {
            if (i == held_ticks)
                release(&controls, ACTION_SHORT_HOP);
            world_step(world, controls_tick(&controls, world, 0));
            jump_ticks += world->held == BUTTON_JUMP;
        }
        assert_int_equal(jump_ticks, SHORT_HOP_TICKS);
    }
}

TEST(releases_are_ignored_when_timed_keys_are_chosen)
{
    Controls controls = {0};
    controls_choose(&controls, KEY_CHOICE_LATCHED);
    press(&controls, ACTION_RIGHT);
    release(&controls, ACTION_RIGHT);
    assert_true(tick(&controls) & tick(&controls) & BUTTON_RIGHT);
}
