// Signs name actions, as in "Press {dash}", so that they stay true when keys are changed.
#ifndef SCREENS_SIGN_KEYS_H
#define SCREENS_SIGN_KEYS_H

#include "input/bindings.h"
#include "view/scene.h"

// After scene_draw: the scene's sign, with each action's first key in place of its name.
void sign_keys_draw(const Scene *scene, Canvas *canvas, const World *world,
                    const Bindings *bindings);

#endif
