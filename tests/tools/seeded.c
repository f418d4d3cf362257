// Prints a few generated levels and their ratings, which must be the same on every machine.
#include "../rate/rating.h"
#include "format/level_text.h"
#include "generate/generate.h"

#include <stdio.h>

int main(void)
{
    for (int difficulty = 2; difficulty <= 8; difficulty += 3) {
        char *text = generate_level("everywhere", difficulty);
        Level level;
        if (!text || !level_parse(text_of(text), (Text){0}, &level, NULL, &(Faults){0}))
            return 1;
        Rating rating = rate_level(&level, (RateOptions){.most_runs = 2});
        printf("%s%a %a %a\n", text, rating.difficulty, rating.deaths, rating.seconds);
        level_free(&level);
        free(text);
    }
    return 0;
}
