// What is wrong with a file, and where. A zeroed Faults is empty.
#ifndef FORMAT_FAULTS_H
#define FORMAT_FAULTS_H

#include "format/text.h"

#include <stdio.h>

enum { MAX_FAULTS = 100, MAX_REMARKS = 3 };

typedef struct {
    int line, column;  // from 1; line 0 is the file as a whole
    bool is_absence;   // of something from the grid, so its place is only where the grid begins
    char message[200]; // may quote the file, so not safe to print raw
} Fault;

typedef struct {
    int count;
    bool overflowed; // there were more than MAX_FAULTS
    Fault list[MAX_FAULTS];
    Fault advice; // on all of them, if its message is not empty

    // What was assumed, or is probably a mistake.
    int remark_count;
    Fault remarks[MAX_REMARKS];
    bool has_warning; // one of them is so surely a mistake that --check fails
} Faults;

PRINTF_LIKE(4, 5) void faults_add(Faults *faults, int line, int column, const char *format, ...);

PRINTF_LIKE(2, 3) void faults_remark(Faults *faults, const char *format, ...);

// For quoting a Text in a message, cut to a sane length: "%.*s", QUOTED(text).
#define QUOTED(text) (int)text_cut(text, 40).size, (text).bytes

// Which of `choices` was typed. If none, returns -1 and adds a fault that offers the nearest or
// lists them; `what` is a word for them, such as "theme".
int faults_choose(Faults *faults, int line, int column, const char *what, Text typed,
                  const char *const *choices, int count);

// Adds a fault and returns false if this is binary data or UTF-16.
bool faults_check_is_text(Faults *faults, Text text);

// FILE:LINE:COLUMN: message, or FILE: message for the file as a whole. Not safe to print raw.
typedef struct {
    char text[4400]; // room for the longest path
} FaultText;
FaultText fault_text(const Fault *fault, const char *file_name);

// A line each, in the order of the file. Remarks come last.
void faults_print(const Faults *faults, const char *file_name, FILE *out);

#endif
