// A guess never walks the player off a ledge or into danger.
#include "input/key_sim.h"

// The floor ends, or the danger begins, at column 30.
#define BEYOND(danger) "P............................." danger "............@\n"
#define FLOOR_TO(ground, gap) ground ground ground gap "############\n"
#define STONE "##########"
#define ICE "iiiiiiiiii"

#define PIT BEYOND(".") FLOOR_TO(STONE, "......")
#define CELLAR ".\n.\n" FLOOR_TO(STONE, "######")
#define ICY_PIT BEYOND(".") FLOOR_TO(ICE, "......")
#define LAVA BEYOND(".") FLOOR_TO(STONE, "llllll")
#define SPIKES BEYOND("^") FLOOR_TO(STONE, "######")
#define ENEMY BEYOND("f") FLOOR_TO(STONE, "######")

static void coast_until_stopped(KeySim *sim)
{
    sim_run(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_wait_until(sim, !controls_runs_on(&sim->controls));
    sim_expect(sim, sim->world.deaths, 0, 0);
}

static void stop_and_then_jump_across(KeySim *sim)
{
    coast_until_stopped(sim);
    sim_wait(sim, 700 * (sim->setup.seed % 4));
    sim_expect_true(sim, controls_leans(&sim->controls));
    sim_expect(sim, sim_x(sim), 28.5, 29.8);
    sim_jump(sim, ACTION_JUMP);
    sim_land(sim);
    sim_expect(sim, sim_x(sim), 36, 39);
    sim_expect(sim, sim->world.deaths, 0, 0);
}

TEST(a_guessed_run_stops_short_and_leans_until_a_jump_goes_across)
{
    sim_play(PIT, STEADY_LINKS, stop_and_then_jump_across);
    sim_play(ICY_PIT, LINK_GRID_AND_JITTER, stop_and_then_jump_across);
    sim_play(LAVA, LINK_GRID_AND_JITTER, stop_and_then_jump_across);
    sim_play(SPIKES, LINK_GRID_AND_JITTER, stop_and_then_jump_across);
}

SIM_TEST(a_guessed_run_stops_short_of_an_enemy, ENEMY, LINK_GRID_AND_JITTER)
{
    coast_until_stopped(sim);
    sim_expect(sim, sim->world.actors[0].body.x - sim_x(sim), 1.2, 2.5);
}

SIM_TEST(down_stands_up_from_a_lean, PIT, LINK_DIRECT)
{
    coast_until_stopped(sim);
    sim_type(sim, "Down 50");
    sim_mark(sim);
    sim_jump(sim, ACTION_JUMP);
    sim_land(sim);
    sim_expect(sim, sim_moved(sim), 0, 0);
}

static void step_off(KeySim *sim)
{
    coast_until_stopped(sim);
    sim_wait(sim, 200 * (sim->setup.seed % 5));
    sim_tap(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim_fallen(sim) > 0.5);
    sim_expect(sim, sim_x(sim), 29.99, 31.5);
}

TEST(a_press_steps_off_where_the_drop_is_safe)
{
    sim_play(PIT CELLAR, LINK_GRID_AND_JITTER, step_off);
    sim_play(ICY_PIT CELLAR, LINK_DIRECT, step_off);
}

static void tap_and_then_hold(KeySim *sim)
{
    coast_until_stopped(sim);
    sim_type(sim, "Right 140 Right 140 Right 500 Right 660 Right 1500");
    sim_expect(sim, sim->world.deaths, 0, 0);
    sim_expect_true(sim, controls_leans(&sim->controls));
    sim_press(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim->world.deaths == 1);
}

TEST(only_real_repeats_go_on_to_a_death)
{
    sim_play(PIT, LINK_DIRECT, tap_and_then_hold);
    sim_play(ICY_PIT, LINK_DIRECT, tap_and_then_hold);
    sim_play(LAVA, LINK_DIRECT, tap_and_then_hold);
    sim_play(SPIKES, LINK_DIRECT, tap_and_then_hold);
}

SIM_TEST(a_guess_goes_down_stairs_but_not_onto_spikes,
         "P...........................@\n"
         "############.................\n"
         "################.............\n"
         "####################^^^^^....\n"
         "#############################\n",
         LINK_DIRECT)
{
    sim_type(sim, "Right Space 3000");
    sim_expect(sim, sim_x(sim), 19, 19.8);
    sim_expect_true(sim, controls_leans(&sim->controls));
}

SIM_TEST(a_lean_keeps_its_place_on_a_conveyor_that_runs_back,
         "P.............#@\n"
         "<<<<<<<<<<<<<<##\n",
         LINK_DIRECT)
{
    sim_type(sim, "Right Space 4000");
    sim_expect(sim, sim_x(sim), 13, 13.21);
}

SIM_TEST(a_tap_stops_at_the_edge_and_the_next_drops_into_a_one_tile_gap,
         "P....\n"
         "#.###\n"
         "#.###\n"
         "#@###\n",
         STEADY_LINKS)
{
    sim_tap(sim, ACTION_RIGHT);
    sim_wait(sim, 1000);
    sim_expect(sim, sim_fallen(sim), -0.01, 0.01);
    sim_tap(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim->world.won);
}

static void let_go_before_the_edge(KeySim *sim)
{
    sim_press(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim_x(sim) + BODY_WIDTH > 30 - 1.5);
    sim_release(sim, ACTION_RIGHT);
    sim_wait(sim, 1500);
    sim_expect(sim, sim->world.deaths, 0, 0);
    sim_expect(sim, sim_x(sim), 28, 30);
}

TEST(letting_go_a_tile_and_a_half_before_a_pit_is_safe)
{
    sim_play(PIT, STEADY_LINKS, let_go_before_the_edge);
    sim_play(ICY_PIT, STEADY_LINKS, let_go_before_the_edge);
    sim_play(LAVA, STEADY_LINKS, let_go_before_the_edge);
}

SIM_TEST(braking_on_ice_does_not_slide_off, ICY_PIT, LINK_GRID_AND_JITTER)
{
    sim_press(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim_x(sim) > 28);
    sim_tap(sim, ACTION_DOWN);
    sim_wait(sim, 1500);
    sim_expect(sim, sim->world.deaths, 0, 0);
}

SIM_TEST(a_conveyor_waits_for_the_jump_at_its_end, BEYOND(".") FLOOR_TO(">>>>>>>>>>", "......"),
         LINK_DIRECT)
{
    stop_and_then_jump_across(sim);
}

SIM_TEST(a_key_still_held_after_a_death_does_not_kill_again,
         "P......@\n"
         "###...##\n",
         ALL_LINKS)
{
    sim_press(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim->world.events & EVENT_RESPAWN);
    sim_wait(sim, 1000);
    sim->stalled_until_ms = sim->now_ms + 400;
    sim_wait(sim, 1500);
    sim_expect(sim, sim->world.deaths, 1, 1);
    sim_expect(sim, sim_x(sim), 2, 2.8);

    sim_release(sim, ACTION_RIGHT);
    sim_wait(sim, 400);
    sim_press(sim, ACTION_RIGHT);
    sim_wait_until(sim, sim->world.deaths == 2);
}

SIM_TEST(a_guessed_run_does_not_outlive_the_player,
         "P..........................@\n"
         "############................\n",
         LINK_DIRECT)
{
    sim_run(sim, ACTION_RIGHT);
    sim_jump(sim, ACTION_JUMP);
    sim_wait_until(sim, sim->world.events & EVENT_RESPAWN);
    sim_wait(sim, 500);
    sim_expect(sim, sim_moved(sim), 0, 0);
}

SIM_TEST(a_guessed_run_does_not_outlive_a_return_to_the_checkpoint, OPEN_FLOOR, LINK_DIRECT)
{
    sim_run(sim, ACTION_RIGHT);
    sim_press(sim, ACTION_CHECKPOINT);
    sim_wait(sim, 1000);
    sim_expect(sim, sim_moved(sim), 0, 0);
}

// Whatever was typed before, once the keys are up and the player has landed, nothing kills.
SIM_TEST(no_guess_left_over_from_any_keys_is_deadly,
         "@\n.\n.\n.\n.\n.\n"
         "..........P........^..........\n"
         "##..iii###########.##ll==iii.#\n",
         STEADY_LINKS)
{
    for (uint64_t i = 0; i < 40; i++) {
        uint64_t random = hash_mix((uint64_t)sim->setup.seed, i);
        Action action = random % ACTION_CHECKPOINT;
        sim_press(sim, action);
        sim_wait(sim, 40 + (int)((random >> 8) % 800));
        sim_release(sim, action);
        if (i % 5 < 4)
            continue;
        sim_wait(sim, 500);
        sim_wait_until(sim,
                       body_grounded(&sim->world.player.body) && !sim->world.player.dead_ticks);
        int deaths = sim->world.deaths;
        sim_wait(sim, 2000);
        sim_expect(sim, sim->world.deaths - deaths, 0, 0);
    }
}

SIM_TEST(a_walk_that_was_found_safe_does_not_clear_the_way_for_a_run,
         "P............c...^.......@\n"
         "##########################\n",
         LINK_DIRECT)
{
    sim_type(sim, "Right Space 2000 Right 20 x 1500");
    sim_expect(sim, sim->world.deaths, 0, 0);
}
