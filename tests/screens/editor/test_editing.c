#include "format/print.h"
#include "screens/editor/workshop.h"

#define FLAT "......\n.P...@\n######\n"
#define SHIFT_RIGHT "\033[1;2C"
#define assert_saved(workshop, keys, text)                                                         \
    assert_string_equal(workshop_saved_after(workshop, keys), text)

TEST(typing_paints_and_moves_on_as_in_a_text_editor)
{
    Workshop *workshop = workshop_new(FLAT);
    assert_saved(workshop, PTY_UP PTY_RIGHT "bO $\177\r^", "..bo..\n.P^..@\n######\n");
    assert_saved(workshop, "p", "..bo..\n..^P.@\n######\n");
    assert_saved(workshop, CTRL_U CTRL_U CTRL_U CTRL_R, "..bo..\n.P...@\n######\n");
    desk_type(workshop->desk, "z");
    assert_contains(desk_screen(workshop->desk), "no tile");
}

TEST(typing_outside_grows_the_level_and_erasing_there_does_not)
{
    assert_saved(workshop_new("P@\n##\n"), "\177\177oo\r$", "ooP@\n$.##\n");
}

TEST(a_selection_is_filled_copied_and_cut)
{
    Workshop *workshop = workshop_new(FLAT);
    assert_saved(workshop, PTY_RIGHT CTRL_E PTY_RIGHT PTY_UP "o", "..oo..\n.Poo.@\n######\n");
    assert_saved(workshop, PTY_DOWN CTRL_E PTY_LEFT PTY_LEFT CTRL_K PTY_DOWN CTRL_V,
                 "..oo..\n.Poo.@\n#.oo##\n");
    assert_saved(workshop, PTY_UP SHIFT_RIGHT CTRL_X PTY_UP PTY_RIGHT PTY_RIGHT CTRL_V,
                 "..ooPo\n...o.@\n#.oo##\n");
}

TEST(the_menu_and_the_palette_do_what_the_keys_do)
{
    Workshop *workshop = workshop_new(FLAT);
    assert_saved(workshop, CTRL_N CTRL_O, ".......\n.......\n..P...@\n#.#####\n");
    assert_saved(workshop, CTRL_W CTRL_D PTY_DOWN CTRL_F "i", "......\n.P...@\niiiiii\n");
    desk_type(workshop->desk, ESC);
    desk_type(workshop->desk, PTY_DOWN PTY_DOWN "\r");
    for (Tile tile = 0; tile < TILE_SIGN; tile++)
        assert_contains(desk_screen(workshop->desk), tile_table[tile].name);
    assert_saved(workshop, PTY_DOWN "\r", "......\n.P...@\nitiiii\n");
}

TEST(a_paste_is_painted_as_rows_and_undone_at_once)
{
    Workshop *workshop = workshop_new(FLAT);
    desk_type(workshop->desk, PTY_UP PTY_RIGHT "\033[200~ooo\r");
    desk_wait(workshop->desk, 200);
    desk_type(workshop->desk, "\n$");
    desk_wait(workshop->desk, 200);
    assert_saved(workshop, "q^\033[201~", "..ooo.\n.P$.^@\n######\n");
    assert_saved(workshop, CTRL_U, FLAT);
}

static void mouse(Workshop *workshop, int button, Spot tile, char final)
{
    char report[40];
    Spot cell = viewport_cell(&workshop->editor.view, tile);
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", button, cell.x + 1, cell.y + 1, final);
    desk_type(workshop->desk, report);
}

static void drag(Workshop *workshop, int button, Spot from, Spot to)
{
    mouse(workshop, button, from, 'M');
    mouse(workshop, button + 32, to, 'M');
    mouse(workshop, button, to, 'm');
}

TEST(the_mouse_paints_erases_picks_and_selects)
{
    Workshop *workshop = workshop_new(FLAT);
    drag(workshop, 0, (Spot){0, 0}, (Spot){4, 0});
    drag(workshop, 2, (Spot){2, 2}, (Spot){3, 2});
    assert_saved(workshop, "", "#####.\n.P...@\n##..##\n");
    assert_saved(workshop, CTRL_U CTRL_U, FLAT);
    drag(workshop, 1, (Spot){5, 1}, (Spot){5, 1});
    drag(workshop, 16, (Spot){2, 0}, (Spot){3, 1});
    assert_saved(workshop, "\r", "..@@..\n.P@@.@\n######\n");
}

TEST(the_header_is_edited_in_dialogs)
{
    Workshop *workshop = workshop_new(FLAT);
    desk_type(workshop->desk, PTY_RIGHT "2Hi yu" PTY_LEFT "o\r" CTRL_L "\rHop\r");
    desk_type(workshop->desk, PTY_DOWN PTY_DOWN PTY_DOWN PTY_RIGHT PTY_DOWN "\r7\r");
    assert_contains(desk_screen(workshop->desk), "not \"7\"");
    desk_type(workshop->desk, "0.5\r" ESC);
    assert_saved(workshop, "",
                 "sign 2: Hi you\ntitle: Hop\ntheme: cavern\ngravity: 0.5\n"
                 "......\n.P2..@\n######\n");
}

TEST(a_typed_title_is_utf_8_in_the_c_locale_too)
{
#define TITLE "\xc3\xa0 \xe9\x9b\xaa \xf0\x9f\x8f\xa0"
    assert_saved(workshop_new("P@\n##\n"), CTRL_L "\r" TITLE "\r" ESC,
                 "title: " TITLE "\nP@\n##\n");
}

TEST(faults_are_shown_where_they_are_and_can_be_saved_and_mended)
{
    Workshop *workshop = workshop_new("thme: moon\n.P.z.@\n######\n");
    Spot cell = viewport_cell(&workshop->editor.view, (Spot){3, 0});
    assert_int_equal(canvas_at(&workshop->desk->canvas, cell.x, cell.y)->glyph, 'z');
    assert_contains(desk_screen(workshop->desk), "Fault 1 of 2: unknown key");
    assert_saved(workshop, PTY_RIGHT "o", "thme: moon\n.Poz.@\n######\n");
    assert_saved(workshop, CTRL_G CTRL_U "theme: moon\r" CTRL_G " ",
                 "theme: moon\n.Po..@\n######\n");
    desk_expect(workshop->desk, "Finishable and fair");
}

TEST(the_verdict_follows_the_edits_and_then_the_editor_sleeps)
{
    Workshop *workshop = workshop_new("######\n.P...@\n######\n");
    Desk *desk = workshop->desk;
    desk_expect(desk, "Finishable and fair");
    desk_type(desk, PTY_RIGHT PTY_RIGHT "#");
    assert_false(desk_shows(desk, "Finishable"));
    desk_expect(desk, "Impossible");
    assert_int_equal(app_advance(&desk->app, desk->now_ms), APP_SLEEPS);
    desk_type(desk, CTRL_G);
    assert_in_range(editor_cursor(&workshop->editor).x, 1, 2);
    desk_type(desk, CTRL_U);
    desk_expect(desk, "Finishable and fair");
}

TEST(a_trial_returns_to_the_same_spot_with_its_trail)
{
    Workshop *workshop = workshop_new("......\n......\n......\n" FLAT);
    Desk *desk = workshop->desk;
    desk_type(desk, PTY_RIGHT PTY_RIGHT CTRL_T " ");
    desk_wait(desk, 500);
    desk_type(desk, ESC);
    assert_contains(desk_screen(desk), "at 4,5 of");
    assert_contains(desk_screen(desk), "** you");
    assert_near(workshop->editor.trail.points[0].x, 3.1, 0.01);
}

TEST(a_key_still_held_when_a_trial_is_won_does_not_paint)
{
    Workshop *workshop = workshop_new(FLAT);
    desk_type(workshop->desk, CTRL_P);
    for (int i = 0; i < 100; i++) {
        desk_type(workshop->desk, "d");
        desk_wait(workshop->desk, 33);
    }
    assert_contains(desk_screen(workshop->desk), "You finished it");
    desk_wait(workshop->desk, 500);
    assert_saved(workshop, PTY_UP "d", ".d....\n.P...@\n######\n");
}

TEST(the_help_is_whole_in_any_window)
{
    static const char *const parts[] = {
        "Arrows move",   "Shift-arrows select",    "it grows.",   "Left button",
        "Wheel scrolls", "Finishable: the solver", "checkpoint.", "and its key."};
    static const Spot sizes[] = {{40, 12}, {40, 24}, {80, 12}, {80, 24}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Workshop *workshop = workshop_new(".P.@\n####\n");
        Desk *desk = workshop->desk;
        assert_true(canvas_resize(&desk->canvas, sizes[i].x, sizes[i].y));
        char pages[8192] = "";
        for (desk_type(desk, "?"); workshop->editor.dialog; desk_type(desk, " "))
            print_more(pages, sizeof pages, "%s", desk_screen(desk));
        for (int part = 0; part < COUNT_OF(parts); part++)
            assert_contains(pages, parts[part]);
        assert_int_equal(workshop->editor.document.step_count, 0);
    }
}

TEST(any_keys_in_any_window_can_be_undone)
{
    static const char *const keys[] = {PTY_UP,
                                       PTY_DOWN,
                                       PTY_LEFT,
                                       PTY_RIGHT,
                                       SHIFT_RIGHT,
                                       "\033[5~",
                                       "\033[F",
                                       "\033[3~",
                                       "#",
                                       "P",
                                       "1",
                                       " ",
                                       "\r",
                                       "\t",
                                       "\177",
                                       "?",
                                       ESC,
                                       ESC,
                                       CTRL_D,
                                       CTRL_E,
                                       CTRL_F,
                                       CTRL_G,
                                       CTRL_K,
                                       CTRL_L,
                                       CTRL_N,
                                       CTRL_O,
                                       CTRL_R,
                                       CTRL_U,
                                       CTRL_V,
                                       CTRL_W,
                                       CTRL_X,
                                       "\xc3\xa9",
                                       "\033[<0;30;6M",
                                       "\033[<32;9;3M",
                                       "\033[<0;9;3m",
                                       "\033[<65;9;3M",
                                       "\033[200~o\r#\033[201~"};
    static const Spot sizes[] = {{40, 12}, {80, 24}, {130, 45}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Workshop *workshop = workshop_new("; kept\r\nthme: x\r\n.Pz@\r\nbbbb");
        Desk *desk = workshop->desk;
        assert_true(canvas_resize(&desk->canvas, sizes[i].x, sizes[i].y));
        for (uint64_t n = 0; n < 500 && desk->app.top; n++) {
            desk_type(desk, keys[hash_mix((uint64_t)i, n) % COUNT_OF(keys)]);
            desk_screen(desk);
        }
        Document *document = editor_change(&workshop->editor);
        assert_true(document->step_count > 10);
        while (document_undo(document))
            continue;
        assert_true(document_equals(document, text_of("; kept\r\nthme: x\r\n.Pz@\r\nbbbb")));
    }
}
