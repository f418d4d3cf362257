#include "host/reply.h"

#include <stdarg.h>
#include <stdio.h>

bool reply_yes(Reply *reply, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(reply->text, sizeof reply->text, format, values);
    va_end(values);
    return true;
}

bool reply_no(Reply *reply, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(reply->text, sizeof reply->text, format, values);
    va_end(values);
    return false;
}

bool reply_out_of_order(Reply *reply)
{
    return reply_no(reply,
                    "The host cannot use its files. Its administrator will find why in its log.");
}

bool reply_out_of_memory(Reply *reply)
{
    return reply_no(reply, "The host is out of memory.");
}
