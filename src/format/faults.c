#include "format/faults.h"

#include "format/file.h"

#include <stdarg.h>
#include <string.h>

void faults_add(Faults *faults, int line, int column, const char *format, ...)
{
    if (faults->count == MAX_FAULTS) {
        faults->overflowed = true;
        return;
    }
    Fault *fault = &faults->list[faults->count++];
    *fault = (Fault){.line = line, .column = column};
    va_list values;
    va_start(values, format);
    vsnprintf(fault->message, sizeof fault->message, format, values);
    va_end(values);
}

static void add_choices(Faults *faults, int line, int column, const char *what, Text typed,
                        const char *const *choices, int count)
{
    char list[120] = "";
    for (int i = 0; i < count; i++) {
        if (text_resembles(typed, choices[i])) {
            faults_add(faults, line, column, "unknown %s \"%.*s\"; did you mean \"%s\"?", what,
                       QUOTED(typed), choices[i]);
            return;
        }
        size_t used = strlen(list);
        const char *joint = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        snprintf(list + used, sizeof list - used, "%s%s", joint, choices[i]);
    }
    bool whole = strlen(list) + 1 < sizeof list;
    faults_add(faults, line, column, "unknown %s \"%.*s\"; %s %s", what, QUOTED(typed),
               whole ? "use" : "see", whole ? list : "tildehop-level(5)");
}

int faults_choose(Faults *faults, int line, int column, const char *what, Text typed,
                  const char *const *choices, int count)
{
    int index = text_index_in(typed, choices, count);
    if (index < 0 && !faults->overflowed)
        add_choices(faults, line, column, what, typed, choices, count);
    return index;
}

bool faults_check_is_text(Faults *faults, Text text)
{
    bool has_nul = text.size && memchr(text.bytes, '\0', text.size);
    bool has_wide_bom = text_starts_with(text, "\xff\xfe") || text_starts_with(text, "\xfe\xff");
    // ASCII in UTF-16 is a NUL in every other byte.
    bool alternates = text.size >= 4 && !text.bytes[0] != !text.bytes[1] &&
                      !text.bytes[0] == !text.bytes[2] && !text.bytes[1] == !text.bytes[3];
    if (has_wide_bom || alternates)
        faults_add(faults, 1, 1, "this file is UTF-16; save it as UTF-8");
    else if (has_nul)
        faults_add(faults, 1, 1, "this is binary data, not a text file");
    return !has_wide_bom && !has_nul;
}

static void print_fault(const Fault *fault, const char *file_name, FILE *out)
{
    if (fault->line > 0)
        print_line(out, "%s:%d:%d: %s", file_name, fault->line, fault->column, fault->message);
    else
        print_line(out, "%s: %s", file_name, fault->message);
}

void faults_print(const Faults *faults, const char *file_name, FILE *out)
{
    for (int i = 0; i < faults->count; i++)
        print_fault(&faults->list[i], file_name, out);
    if (faults->overflowed)
        print_line(out, "%s: too many faults; stopped after %d", file_name, MAX_FAULTS);
    if (faults->advice.message[0])
        print_fault(&faults->advice, file_name, out);
}
