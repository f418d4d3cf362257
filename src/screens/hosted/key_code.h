// Makes and shows a one-time code, with which a member adds another SSH key to their name.
#ifndef SCREENS_HOSTED_KEY_CODE_H
#define SCREENS_HOSTED_KEY_CODE_H

#include "screens/app.h"

void key_code_open(App *app);

#endif
