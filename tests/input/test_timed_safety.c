// A guess never walks the player off a ledge or into danger.
#include "input/rig.h"

// The floor ends, or the danger begins, at column 30.
#define BEYOND(danger) "P............................." danger "............@\n"
#define FLOOR_TO(ground, gap) ground ground ground gap "############\n"
#define STONE "##########"
#define ICE "iiiiiiiiii"

#define PIT BEYOND(".") FLOOR_TO(STONE, "......")
#define ICY_PIT BEYOND(".") FLOOR_TO(ICE, "......")
#define LAVA BEYOND(".") FLOOR_TO(STONE, "llllll")
#define SPIKES BEYOND("^") FLOOR_TO(STONE, "######")
#define ENEMY BEYOND("f") FLOOR_TO(STONE, "######")

static void coast_until_stopped(Rig *rig)
{
    rig_run(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_wait_until(rig, !controls_run_is_guessed(&rig->controls));
    rig_expect(rig, rig->world.deaths, 0, 0);
}

static void stop_and_then_jump_across(Rig *rig)
{
    coast_until_stopped(rig);
    rig_wait(rig, 400);
    rig_expect(rig, rig_x(rig), 28.5, 29.8);
    rig_jump(rig, ACTION_JUMP);
    rig_land(rig);
    rig_expect(rig, rig_x(rig), 36, 39);
    rig_expect(rig, rig->world.deaths, 0, 0);
}

TEST(a_guessed_run_stops_short_and_a_jump_just_after_goes_across)
{
    rig_play(PIT, STEADY_LINKS, stop_and_then_jump_across);
    rig_play(ICY_PIT, LINK_GRID_AND_JITTER, stop_and_then_jump_across);
    rig_play(LAVA, LINK_GRID_AND_JITTER, stop_and_then_jump_across);
    rig_play(SPIKES, LINK_GRID_AND_JITTER, stop_and_then_jump_across);
}

SCENE(a_guessed_run_stops_short_of_an_enemy, ENEMY, LINK_GRID_AND_JITTER)
{
    coast_until_stopped(rig);
    rig_expect(rig, rig->world.actors[0].body.x - rig_x(rig), 1.2, 2.5);
}

SCENE(a_jump_long_after_the_stop_goes_straight_up, PIT, LINK_DIRECT)
{
    coast_until_stopped(rig);
    rig_wait(rig, 1000);
    rig_mark(rig);
    rig_jump(rig, ACTION_JUMP);
    rig_land(rig);
    rig_expect(rig, rig_moved(rig), 0, 0);
}

static void step_off(Rig *rig)
{
    coast_until_stopped(rig);
    rig_wait(rig, 200 * (rig->setup.seed % 5));
    rig_tap(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig_fallen(rig) > 0.5);
    rig_expect(rig, rig_x(rig), 29.99, 31.5);
}

TEST(a_fresh_press_steps_off)
{
    rig_play(PIT, LINK_GRID_AND_JITTER, step_off);
    rig_play(ICY_PIT, LINK_DIRECT, step_off);
}

SCENE(a_tap_stops_at_the_edge_and_the_next_drops_into_a_one_tile_gap,
      "P....\n"
      "#.###\n"
      "#@###\n",
      STEADY_LINKS)
{
    rig_tap(rig, ACTION_RIGHT);
    rig_wait(rig, 1000);
    rig_expect(rig, rig_fallen(rig), -0.01, 0.01);
    rig_tap(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig->world.won);
}

static void let_go_before_the_edge(Rig *rig)
{
    rig_press(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig_x(rig) + BODY_WIDTH > 30 - 1.5);
    rig_release(rig, ACTION_RIGHT);
    rig_wait(rig, 1500);
    rig_expect(rig, rig->world.deaths, 0, 0);
    rig_expect(rig, rig_x(rig), 28, 30);
}

TEST(letting_go_a_tile_and_a_half_before_a_pit_is_safe)
{
    rig_play(PIT, STEADY_LINKS, let_go_before_the_edge);
    rig_play(ICY_PIT, STEADY_LINKS, let_go_before_the_edge);
    rig_play(LAVA, STEADY_LINKS, let_go_before_the_edge);
}

SCENE(braking_on_ice_does_not_slide_off, ICY_PIT, LINK_GRID_AND_JITTER)
{
    rig_press(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig_x(rig) > 28);
    rig_tap(rig, ACTION_DOWN);
    rig_wait(rig, 1500);
    rig_expect(rig, rig->world.deaths, 0, 0);
}

SCENE(a_conveyor_waits_for_the_jump_at_its_end, BEYOND(".") FLOOR_TO(">>>>>>>>>>", "......"),
      LINK_DIRECT)
{
    stop_and_then_jump_across(rig);
}

SCENE(a_key_still_held_after_a_death_does_not_kill_again,
      "P......@\n"
      "###...##\n",
      ALL_LINKS)
{
    rig_press(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig->world.events & EVENT_RESPAWN);
    rig_wait(rig, 1000);
    rig->stalled_until_ms = rig->now_ms + 400;
    rig_wait(rig, 1500);
    rig_expect(rig, rig->world.deaths, 1, 1);
    rig_expect(rig, rig_x(rig), 2, 2.8);

    rig_release(rig, ACTION_RIGHT);
    rig_wait(rig, 400);
    rig_tap(rig, ACTION_RIGHT);
    rig_wait_until(rig, rig->world.deaths == 2);
}

SCENE(a_guessed_run_does_not_outlive_the_player,
      "P..........................@\n"
      "############................\n",
      LINK_DIRECT)
{
    rig_run(rig, ACTION_RIGHT);
    rig_jump(rig, ACTION_JUMP);
    rig_wait_until(rig, rig->world.events & EVENT_RESPAWN);
    rig_wait(rig, 500);
    rig_expect(rig, rig_moved(rig), 0, 0);
}

SCENE(a_guessed_run_does_not_outlive_a_return_to_the_checkpoint, OPEN_FLOOR, LINK_DIRECT)
{
    rig_run(rig, ACTION_RIGHT);
    rig_press(rig, ACTION_CHECKPOINT);
    rig_wait(rig, 1000);
    rig_expect(rig, rig_moved(rig), 0, 0);
}

// Whatever was typed before, once the keys are up and the player has landed, nothing kills.
SCENE(no_guess_left_over_from_any_keys_is_deadly,
      "@\n.\n.\n.\n.\n.\n"
      "..........P........^..........\n"
      "##..iii###########.##ll==iii.#\n",
      STEADY_LINKS)
{
    for (uint64_t i = 0; i < 40; i++) {
        uint64_t random = hash_mix((uint64_t)rig->setup.seed, i);
        Action action = random % (ACTION_BOMB + 1);
        rig_press(rig, action);
        rig_wait(rig, 40 + (int)((random >> 8) % 800));
        rig_release(rig, action);
        if (i % 5 < 4)
            continue;
        rig_wait(rig, 500);
        rig_wait_until(rig, footing_of(&rig->world).grounded && !rig->world.player.dead_ticks);
        int deaths = rig->world.deaths;
        rig_wait(rig, 2000);
        rig_expect(rig, rig->world.deaths - deaths, 0, 0);
    }
}
