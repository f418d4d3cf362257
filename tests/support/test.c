#include "support/test.h"

#include <string.h>

void test_between(double value, double least, double most, const char *what, const char *file,
                  int line)
{
    if (value >= least && value <= most)
        return;
    print_error("%s is %g, not %g to %g\n", what, value, least, most);
    _fail(file, line);
}

void test_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}
