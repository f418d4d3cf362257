#include "core/buttons.h"

const char *const button_names[BUTTON_COUNT] = {"left",    "right", "jump",    "down", "bomb",
                                                "restart", "walk",  "careful", "up",   "dash"};
