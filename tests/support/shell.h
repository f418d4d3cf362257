// Runs a shell command in the scratch folder, where `tildehop` is the program under test.
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

typedef struct {
    int status;
    const char *out, *err; // they last until exit
} Ran;

Ran shell(const char *command);

#endif
