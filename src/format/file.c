#include "format/file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

// Stops one byte past `limit`, so that an endless pipe ends too.
static bool read_up_to(FILE *file, int limit, Text *text)
{
    char *bytes = NULL;
    int size = 0, capacity = 0;
    while (size <= limit && !feof(file) && !ferror(file)) {
        char *grown = array_reserve(bytes, &capacity, size + BUFSIZ, 1);
        if (!grown)
            break;
        bytes = grown;
        size += (int)fread(bytes + size, 1, (size_t)(min_int(capacity, limit + 1) - size), file);
    }
    *text = (Text){bytes, (size_t)size};
    return size > limit || (feof(file) && !ferror(file));
}

bool file_read(const char *path, int max_mebibytes, Text *text, Faults *faults)
{
    const int limit = max_mebibytes << 20;
    *text = (Text){0};
    FILE *file = fopen(path, "rb");
    bool whole = file && read_up_to(file, limit, text);
    if (!whole)
        faults_add(faults, 0, 0, "cannot read it: %s", strerror(errno));
    else if (text->size > (size_t)limit)
        faults_add(faults, 1, 1, "the file is over the limit of %d MiB", max_mebibytes);
    if (file)
        fclose(file);
    if (whole && text->size <= (size_t)limit)
        return true;
    file_free(text);
    return false;
}

void file_free(Text *text)
{
    free((char *)text->bytes);
    *text = (Text){0};
}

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
