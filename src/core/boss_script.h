// A boss is a list of acts for each phase, played round and round until it is hit. In an act it
// glides from where it was to fight.to, through anything in the way.
#ifndef CORE_BOSS_SCRIPT_H
#define CORE_BOSS_SCRIPT_H

#include "core/actor.h"
#include "core/boss.h"

typedef void BossAction(World *world, Actor *boss);

// A list of them ends with one of no ticks.
typedef struct {
    BossDeed deed;
    int ticks;
    BossAction *begin, *each_tick; // either may be NULL
} Act;

typedef struct {
    const char *title, *hint;
    uint8_t grants; // the ABILITY_ flags that the fight needs, given as it starts
    const Act *phases[BOSS_PHASES];
    int (*ticks_to_hit)(const World *world); // see boss_ticks_left
} BossScript;

extern const BossScript reaper_script, oom_killer_script, login_script;

void boss_step(World *world, Actor *boss);
void boss_wound(World *world, Actor *boss);

// Starts the phase's first act with this deed, unless she has left the arena.
void boss_go_back_to(World *world, Actor *boss, BossDeed deed);

// Until the phase's next act with this deed begins; 0 during one.
int boss_ticks_until(const World *world, BossDeed deed);

// The time that she would take to run there, were nothing in the way.
int boss_ticks_to_reach(const World *world, Point point);

// Sets where the act ends, within the arena: its feet at `x`, and `height` above the floor.
void boss_head_for(World *world, const Actor *boss, double x, double height);

// To the floor on the roomier side of her, as far off as an attack may begin.
void boss_fly_aside(World *world, Actor *boss);

void boss_face_player(World *world, Actor *boss);

// What bosses make, in boss_attack.c. Attacks are harmless, in MOOD_WARNING, before they act.

// Something of that kind with its feet there; NULL if there are too many.
Actor *attack_add(World *world, ActorKind kind, Point feet, Mood mood);
const Actor *attack_find(const World *world, ActorKind kind);

// Puts out what she must reach: a leak or a prompt. One at a time.
void offer_add(World *world, ActorKind kind, Point feet);

// For its step: whether she has reached it, which removes it. In time it goes by itself, so that
// one that an arena puts out of her reach makes way for another.
bool offer_is_taken(World *world, Actor *offer, double reach);

// A wave along the floor each way from the boss.
void attack_with_waves(World *world, Actor *boss);

// A beam where she is, and one more a stride to a side for each phase gone by.
void attack_with_beams(World *world, Actor *boss);

// A scythe or a wave. It goes to the arena's end, and `turns` times waits there and comes back.
void skimmer_step(World *world, Actor *skimmer);
void beam_step(World *world, Actor *beam);
void leak_step(World *world, Actor *leak);
void prompt_step(World *world, Actor *prompt);

#endif
