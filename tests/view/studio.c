#include "studio.h"

#include "format/level_text.h"
#include "view/hud.h"

#include <string.h>

enum { TEXT_BYTES = 1 << 15 };

void studio_open(Studio *studio, const char *level_text, int width, int height)
{
    *studio = (Studio){.canvas.depth = COLOURS_256};
    Faults faults = {0};
    level_parse(text_of(level_text), (Text){0}, &studio->level, NULL, &faults);
    assert_string_equal(faults.list[0].message, "");
    assert_true(canvas_resize(&studio->canvas, width, height));
    world_start(&studio->world, &studio->level, &studio->journal);
    scene_start(&studio->scene, &studio->world);
    studio_draw(studio);
}

void studio_close(Studio *studio)
{
    canvas_free(&studio->canvas);
    journal_free(&studio->journal);
    level_free(&studio->level);
}

void studio_draw(Studio *studio)
{
    Canvas *canvas = &studio->canvas;
    scene_draw(&studio->scene, &studio->world, canvas, hud_play_area(canvas), studio->options);
    sign_draw(&studio->scene.sign, canvas, &studio->world, &studio->scene.view);
}

void studio_step(Studio *studio, Buttons buttons)
{
    world_step(&studio->world, buttons);
    scene_tick(&studio->scene, &studio->world);
}

void studio_play(Studio *studio, Buttons buttons, int ticks)
{
    while (ticks-- > 0)
        studio_step(studio, buttons);
    studio_draw(studio);
}

const char *studio_text(const Canvas *canvas)
{
    static char text[TEXT_BYTES];
    assert_true((canvas->width + 1) * canvas->height < TEXT_BYTES);
    char *end = text;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint32_t glyph = canvas_at(canvas, x, y)->glyph;
            *end++ = glyph >= ' ' && glyph <= '~' ? (char)glyph : '?';
        }
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}

const char *studio_random_level(uint64_t seed, int width, int height, const char *tiles, int rarity)
{
    static char text[TEXT_BYTES];
    int size = (width + 1) * height;
    assert_true(size < TEXT_BYTES);
    for (int i = 0; i < size; i++) {
        uint64_t luck = hash_mix(seed, (uint64_t)i);
        text[i] = luck % (uint64_t)rarity ? '.' : tiles[(luck >> 32) % strlen(tiles)];
        if (i / (width + 1) == height - 1)
            text[i] = '#';
        if (i % (width + 1) == width)
            text[i] = '\n';
    }
    text[0] = '@';
    text[(width + 1) * (height / 2) + width / 4] = 'P';
    text[size] = '\0';
    return text;
}

Buttons studio_random_buttons(uint64_t seed, int tick)
{
    static const Buttons choices[] = {0,
                                      BUTTON_RIGHT,
                                      BUTTON_LEFT,
                                      BUTTON_RIGHT | BUTTON_JUMP,
                                      BUTTON_LEFT | BUTTON_JUMP,
                                      BUTTON_RIGHT | BUTTON_WALK,
                                      BUTTON_RIGHT | BUTTON_BOMB,
                                      BUTTON_DOWN};
    return choices[hash_mix(seed, (uint64_t)(tick / 20)) % COUNT_OF(choices)];
}
