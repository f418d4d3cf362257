#include "screens/editor/workshop.h"

#include <unistd.h>

Workshop *workshop_open(const char *path)
{
    static Workshop workshop;
    if (workshop.desk) {
        workshop.editor.source.kept_revision = workshop.editor.document.revision;
        desk_free(workshop.desk);
        editor_free(&workshop.editor);
    }
    workshop.desk = desk_new(store_open_local());
    assert_true(editor_load(&workshop.editor, path, (Text){0}));
    assert_true(editor_open(&workshop.desk->app, &workshop.editor));
    desk_wait(workshop.desk, 0);
    return &workshop;
}

Workshop *workshop_new(const char *text)
{
    scratch_use_as_home();
    unlink(scratch_path("edited.level"));
    return workshop_open(scratch_write("edited.level", text));
}

const char *workshop_saved_after(Workshop *workshop, const char *keys)
{
    desk_type(workshop->desk, keys);
    desk_type(workshop->desk, CTRL_S);
    return scratch_read(workshop->editor.source.path);
}
