#include "screens/sign_keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The action that is named in braces at the start of `text`, or ACTION_NONE.
static Action action_at(const char *text)
{
    char name[16];
    size_t length = text[0] == '{' ? strcspn(text + 1, "{}") : 0;
    if (length == 0 || length >= sizeof name || text[1 + length] != '}')
        return ACTION_NONE;
    snprintf(name, sizeof name, "%.*s", (int)length, text + 1);
    return action_named(name);
}

static void write_with_keys(FILE *out, const char *text, const Bindings *bindings)
{
    for (; *text; text++) {
        char name[KEY_NAME_SIZE];
        Action action = action_at(text);
        if (action == ACTION_NONE) {
            fputc(*text, out);
        } else {
            fputs(key_name(bindings->keys[action][0], name), out);
            text += strlen(action_table[action].name) + 1;
        }
    }
}

void sign_keys_draw(const Scene *scene, Canvas *canvas, const World *world,
                    const Bindings *bindings)
{
    Sign sign = scene->sign;
    char *text = NULL;
    size_t size;
    FILE *out = sign.text && strchr(sign.text, '{') ? open_memstream(&text, &size) : NULL;
    if (out) {
        write_with_keys(out, sign.text, bindings);
        if (fclose(out) == 0)
            sign.text = text;
    }
    sign_draw(&sign, canvas, world, &scene->view);
    free(text);
}
