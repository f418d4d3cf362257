#include "cli/record.h"

#include "cli/exit.h"
#include "cli/options.h"
#include "format/print.h"
#include "store/atomic.h"
#include "store/output.h"

#include <stdlib.h>
#include <string.h>

int record_check_path(const char *path, const char *kind, bool (*is_kind)(Text start))
{
    if (strcmp(path, "-") == 0) {
        options_refuse("to print the %s, name /dev/stdout instead of -", kind);
        return EXIT_USAGE;
    }
    if (!atomic_could_write(path))
        return exit_cannot_write(path, kind);
    if (output_may_replace(path, is_kind))
        return EXIT_FINE;
    options_refuse("will not write over %s, which is no %s; name another file", path, kind);
    return EXIT_USAGE;
}

int record_finish(Recorder *recorder)
{
    int status = recorder_write(recorder) ? EXIT_FINE : exit_cannot_write(recorder->path, "replay");
    if (status == EXIT_FINE && recorder->beside[0])
        print_line(stderr, "tildehop: %s is kept, so that no win is lost; this run is in %s",
                   recorder->path, recorder->beside);
    free(recorder->text);
    recorder->text = NULL;
    return status;
}
