// The guide's row of keys to press, named as the player has bound them.
#ifndef SCREENS_KEY_CUES_H
#define SCREENS_KEY_CUES_H

#include "screens/app.h"
#include "solve/bot.h"

// With `typed`, the inputs of a route on timed keys: the key just pressed, and those to come.
// Given NULL, or on exact keys: the keys that are down.
void key_cues_draw(const App *app, Canvas *canvas, int x, int y, const World *world,
                   const BotInputs *typed);

#endif
