// Prints the golden states, for `make golden` and `make check-portable`.
#include "support/golden.h"

int main(void)
{
    return !golden_print(stdout, NULL, NULL);
}
