#include "cli/game.h"

#include "cli/exit.h"
#include "format/print.h"
#include "term/tty.h"

void game_finish(App *app)
{
    app_finish(app);
    for (Text rest = text_of(app->farewell), line; text_take_line(&rest, &line);)
        print_line(stdout, "%.*s", (int)line.size, line.bytes);
    // From the saving that leaving set off, when there was no screen left to show it on.
    const char *message = store_take_message(app->store);
    if (message)
        print_line(stderr, "tildehop: %s", message);
}

int game_run_locally(const Options *options, FirstScreen *open, void *context)
{
    if (!session_has_terminal())
        return EXIT_FAILED;
    Store *store = store_open_local();
    if (!store)
        return exit_out_of_memory();
    App app;
    app_start(&app, store);
    app.now_ms = tty_now_ms();
    app.key_option = options->key_option;
    int status = open(&app, context) ? session_run(&app, &options->session) : exit_out_of_memory();
    game_finish(&app);
    store_close(store);
    return status;
}
