// A level being played and drawn, with no terminal.
#ifndef VIEW_STEPPED_SCENE_H
#define VIEW_STEPPED_SCENE_H

#include "support/test.h"
#include "view/scene.h"

typedef struct {
    Level level;
    Journal journal;
    World world;
    Scene scene;
    SceneOptions options;
    Canvas canvas;
} SteppedScene;

// In 256 colours, with the first frame drawn.
void stepped_scene_open(SteppedScene *stepped, const char *level_text, int width, int height);
void stepped_scene_close(SteppedScene *stepped);

// The scene, the sign and nothing else.
void stepped_scene_draw(SteppedScene *stepped);

// Steps without drawing.
void stepped_scene_step(SteppedScene *stepped, Buttons buttons);

// Steps, and draws the last frame.
void stepped_scene_play(SteppedScene *stepped, Buttons buttons, int ticks);

// The glyphs, a line a row, with '?' for what is not ASCII. Good until the next call.
const char *stepped_scene_text(const Canvas *canvas);

// A level of this size with a floor, the start near the left, and one in `rarity` of the other
// tiles picked from `tiles`. Good until the next call.
const char *stepped_scene_random_level(uint64_t seed, int width, int height, const char *tiles,
                                       int rarity);

// Held for a third of a second at a time.
Buttons stepped_scene_random_buttons(uint64_t seed, int tick);

#endif
