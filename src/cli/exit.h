// Exit statuses, and the failures that several commands share.
#ifndef CLI_EXIT_H
#define CLI_EXIT_H

enum {
    EXIT_FINE,
    EXIT_FAILED, // a bad file, an impossible level, or no terminal or memory
    EXIT_USAGE,
    EXIT_UNDECIDED,
    EXIT_SIGNALLED = 128, // plus the signal
};

// A failure outranks an undecided verdict.
static inline int exit_status_worse(int a, int b)
{
    return a == EXIT_FINE || b == EXIT_FAILED ? b : a;
}

// Each says so on standard error, and returns the status.
int exit_out_of_memory(void);
int exit_cannot_write(const char *path, const char *kind); // errno says why

#endif
