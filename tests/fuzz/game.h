// The game from its title screen, in worlds so short that a few keys reach the end.
#ifndef FUZZ_GAME_H
#define FUZZ_GAME_H

#include "fuzz/script.h"
#include "host/arrival.h"

enum { GAME_LEVEL_COUNT = 3 };

// Those of its levels, in order.
const uint64_t *game_identities(void);

// The last level is a host's own, outside the story.
void game_add_worlds(Campaign *campaign);

// Each runs the script for one game, with its files under HOME, and returns as script_run does.
bool game_play_locally(Script *script);
bool game_play_hosted(Script *script, Visitor visitor); // in the folder "host"

// For App.generate: the real generator is too slow to be asked at every turn.
char *game_generate(const char *seed, int difficulty);

#endif
