// A level being played and drawn, with no terminal.
#ifndef VIEW_STUDIO_H
#define VIEW_STUDIO_H

#include "support/test.h"
#include "view/scene.h"

typedef struct {
    Level level;
    Journal journal;
    World world;
    Scene scene;
    SceneOptions options;
    Canvas canvas;
} Studio;

// In 256 colours, with the first frame drawn.
void studio_open(Studio *studio, const char *level_text, int width, int height);
void studio_close(Studio *studio);

// The scene, the sign and nothing else.
void studio_draw(Studio *studio);

// Steps without drawing.
void studio_step(Studio *studio, Buttons buttons);

// Steps, and draws the last frame.
void studio_play(Studio *studio, Buttons buttons, int ticks);

// The glyphs, a line a row, with '?' for what is not ASCII. Good until the next call.
const char *studio_text(const Canvas *canvas);

// A level of this size with a floor, the start near the left, and one in `rarity` of the other
// tiles picked from `tiles`. Good until the next call.
const char *studio_random_level(uint64_t seed, int width, int height, const char *tiles,
                                int rarity);

// Held for a third of a second at a time.
Buttons studio_random_buttons(uint64_t seed, int tick);

#endif
