// What a visitor or the administrator is told of something that they asked for.
#ifndef HOST_REPLY_H
#define HOST_REPLY_H

#include "core/common.h"

// Whole sentences. It may quote anyone's text, so it is not safe to print raw.
typedef struct {
    char text[320];
} Reply;

// Each sets the text; they return true and false.
PRINTF_LIKE(2, 3) bool reply_yes(Reply *reply, const char *format, ...);
PRINTF_LIKE(2, 3) bool reply_no(Reply *reply, const char *format, ...);

// For any failure that was logged. Returns false.
bool reply_out_of_order(Reply *reply);

// Returns false.
bool reply_out_of_memory(Reply *reply);

// How a command without a terminal ended.
typedef enum { HOST_DONE, HOST_FAILED, HOST_MISUSED, HOST_UNDECIDED } HostStatus;

#endif
