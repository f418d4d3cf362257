// Formatted text, into a string or safely to a terminal.
#ifndef FORMAT_PRINT_H
#define FORMAT_PRINT_H

#include "core/common.h"

#include <stdio.h>

// Like fprintf and then a newline, with '?' for all that a terminal might obey.
PRINTF_LIKE(2, 3) void print_line(FILE *out, const char *format, ...);

// Like snprintf, but after what the string holds already.
PRINTF_LIKE(3, 4) void print_more(char *string, size_t size, const char *format, ...);

// Makes the string "a, b or c".
void print_choices(char *string, size_t size, const char *const *choices, int count);

#endif
