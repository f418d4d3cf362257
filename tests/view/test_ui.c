#include "stepped_scene.h"
#include "view/ui.h"

TEST(a_panel_is_centred_above_the_last_row_and_wraps_its_text)
{
    const char *text = "one two three\n\nunbreakable";
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, 14, 8));
    Rect room = ui_panel(&canvas, 8, ui_wrap_height(text, 8) + 1, "Hi");
    assert_int_equal(ui_wrap(&canvas, room, UI_TEXT, text), 5);
    assert_string_equal(stepped_scene_text(&canvas), " .--- Hi ---. \n"
                                                     " | one two  | \n"
                                                     " | three    | \n"
                                                     " |          | \n"
                                                     " | unbreaka | \n"
                                                     " | ble      | \n"
                                                     " '----------' \n"
                                                     "              \n");
    canvas_free(&canvas);
}

TEST(a_panel_with_no_room_draws_no_text)
{
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, 1, 1));
    assert_int_equal(ui_wrap(&canvas, ui_panel(&canvas, 40, 9, "Title"), UI_TEXT, "text"), 0);
    assert_int_equal(ui_wrap_height("text", 0), 2);
    canvas_free(&canvas);
}

TEST(key_help_leaves_out_whole_items)
{
    Canvas canvas = {0};
    assert_true(canvas_resize(&canvas, 16, 1));
    ui_key_help(&canvas, 0, 0, 16, "[]] next  [Backspace] start over  [q] quit");
    assert_string_equal(stepped_scene_text(&canvas), "] next  q quit  \n");
    assert_int_equal(canvas_at(&canvas, 8, 0)->ink.fg, UI_KEY.fg);
    canvas_free(&canvas);
}
