#include "screens/sign_keys.h"

#include <stdio.h>
#include <string.h>

// More than an 80x24 window holds. A sign is wrapped anew in every frame, so the rest is left out.
enum { SIGN_MAX_BYTES = 4096 };

// The action that is named in braces at the start of `text`, or ACTION_NONE.
static Action action_at(const char *text)
{
    char name[16];
    if (text[0] != '{')
        return ACTION_NONE;
    snprintf(name, sizeof name, "%.*s", (int)sizeof name - 1, text + 1);
    char *close = strchr(name, '}');
    if (!close)
        return ACTION_NONE;
    *close = '\0';
    return action_named(name);
}

static void name_keys(const char *text, const Bindings *bindings, char shown[SIGN_MAX_BYTES])
{
    char *out = shown;
    for (; *text && out + KEY_NAME_SIZE < shown + SIGN_MAX_BYTES; text++) {
        char name[KEY_NAME_SIZE];
        Action action = action_at(text);
        if (action == ACTION_NONE) {
            *out++ = *text;
        } else {
            out = stpcpy(out, key_name(bindings->keys[action][0], name));
            text += strlen(action_table[action].name) + 1;
        }
    }
    *out = '\0';
}

void sign_keys_draw(const Scene *scene, Canvas *canvas, const World *world,
                    const Bindings *bindings)
{
    Sign sign = scene->sign;
    char shown[SIGN_MAX_BYTES];
    if (!sign.text)
        return;
    name_keys(sign.text, bindings, shown);
    sign.text = shown;
    sign_draw(&sign, canvas, world, &scene->view);
}
