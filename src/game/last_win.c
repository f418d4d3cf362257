#include "game/last_win.h"

#include "store/atomic.h"
#include "store/output.h"

#include <stdlib.h>
#include <string.h>

static void name_after(const char *title, char name[LAST_WIN_NAME_SIZE])
{
    const char *extension = strstr(title, ".level");
    const size_t size = extension ? (size_t)(extension - title) : strlen(title);
    text_copy_as_name(name, LAST_WIN_NAME_SIZE, (Text){title, size});
    if (!name[0])
        snprintf(name, LAST_WIN_NAME_SIZE, "run");
}

void last_win_keep(LastWin *win, const Replay *run, const Level *level, const char *title)
{
    last_win_free(win);
    win->text = replay_print(run, level);
    name_after(title, win->name);
}

static bool save_in(LastWin *win, const char *folder)
{
    char path[PATH_SIZE];
    bool saved = path_print(path, "%s/%s", folder, win->name) &&
                 output_name_beside(path, ".replay", win->saved_as) &&
                 atomic_write(win->saved_as, write_string, win->text);
    if (!saved)
        win->saved_as[0] = '\0';
    return saved;
}

bool last_win_save(LastWin *win)
{
    char folder[PATH_SIZE];
    return win->saved_as[0] || save_in(win, ".") ||
           (folder_find(FOLDER_DATA, folder) && folder_make(folder) && save_in(win, folder));
}

void last_win_free(LastWin *win)
{
    free(win->text);
    win->text = NULL;
    win->saved_as[0] = '\0';
}
