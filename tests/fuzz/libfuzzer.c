// What libFuzzer calls. FUZZ_TARGET names the target.
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// In place of the C library's: waiting for the disk would take most of the time.
int fsync(int fd)
{
    (void)fd;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const FuzzTarget *target;
    if (!target) {
        const char *name = getenv("FUZZ_TARGET");
        static const FuzzTarget session = {"session", fuzz_session};
        REQUIRE(name);
        target = strcmp(name, session.name) == 0 ? &session : fuzz_target_named(name);
        REQUIRE(target);
    }
    fuzz_run(target, (Text){(const char *)bytes, size});
    return 0;
}
