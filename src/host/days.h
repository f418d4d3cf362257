// Each day's level is made by the first who asks for it, and then kept, so that everyone plays the
// same one whatever becomes of the generator. `date` is YYYY-MM-DD.
#ifndef HOST_DAYS_H
#define HOST_DAYS_H

#include "host/host.h"

// False if it has not been made yet, or cannot be read; `level` is then empty.
bool host_load_day(const Host *host, const char *date, Level *level);

// Keeps the level and lists its board. If another session was first, `level` becomes that one's.
// It can be played even if it could not be kept.
void host_keep_day(const Host *host, const char *date, Level *level);

#endif
