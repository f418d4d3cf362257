#include "format/print.h"

#include <stdarg.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

void print_line(FILE *out, const char *format, ...)
{
    char line[8192];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    size_t kept = 0;
    for (size_t at = 0, end = strlen(line), size; at < end; at += size) {
        wchar_t character;
        size = mbrtowc(&character, line + at, end - at, &(mbstate_t){0});
        bool is_character = size <= end - at;
        size = is_character ? size : 1;
        if (is_character && iswprint((wint_t)character)) {
            memmove(line + kept, line + at, size);
            kept += size;
        } else {
            line[kept++] = '?';
        }
    }
    fprintf(out, "%.*s\n", (int)kept, line);
}

void print_more(char *string, size_t size, const char *format, ...)
{
    size_t used = strlen(string);
    va_list values;
    va_start(values, format);
    vsnprintf(string + used, size - used, format, values);
    va_end(values);
}

void print_choices(char *string, size_t size, const char *const *choices, int count)
{
    string[0] = '\0';
    for (int i = 0; i < count; i++)
        print_more(string, size, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", choices[i]);
}
