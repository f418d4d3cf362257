#include "support/test.h"
#include "term/pen.h"

#include <string.h>

// The same must come out however the input is split.
static void assert_filtered(const char *input, const char *wanted)
{
    int length = (int)strlen(input);
    for (int split = 0; split <= length; split++) {
        Pen pen = {.shortens_moves = true, .width = 80};
        Buffer out = {0};
        pen_filter(&pen, input, split, &out);
        pen_filter(&pen, input + split, length - split, &out);
        buffer_add_bytes(&out, "", 1);
        assert_string_equal(out.bytes, wanted);
        buffer_free(&out);
    }
}

TEST(two_colours_go_in_one_sequence)
{
    assert_filtered("\033[38;5;100m\033[48;5;200mx", "\033[38;5;100;48;5;200mx");
    assert_filtered("\033[38:5:3m\033[101mx", "\033[33;101mx");
}

TEST(a_colour_that_stays_is_not_sent_again)
{
    assert_filtered("\033[31m\033[44ma\033[32m\033[44mb", "\033[31;44ma\033[32mb");
}

TEST(a_reset_that_nothing_shows_is_dropped)
{
    assert_filtered("\033[31ma\033(B\033[m\017\033[5;1H\033[31mb\033[39;49m",
                    "\033[31ma\033[5;1Hb");
}

TEST(blanks_and_erasures_need_only_their_background)
{
    assert_filtered("\033[1;31;44m \033[32;45m\033[K", "\033[44m \033[45m\033[K");
    assert_filtered("\033[7;31m ", "\033[7;31m ");
}

TEST(without_colours_attributes_end_as_a_vt100_ends_them)
{
    assert_filtered("\033[0;1;7ma\033[0;1mb", "\033[1;7ma\033[0;1mb");
}

TEST(a_repeat_is_spelled_out)
{
    assert_filtered("#\033[4b", "#####");
}

TEST(a_move_goes_the_shortest_way)
{
    assert_filtered("\033[12;5Ha\033[12;40Hb\033[13;70Hc\033[14;1Hd\033[20;29He",
                    "\033[12;5Ha\033[40Gb\n\033[70Gc\n\rd\033[20;29He");
    assert_filtered("\033[12;5Ha\033[14;5Hb\033[13;6Hc\033[13;11Hd",
                    "\033[12;5Ha\n\n\bb\033[Ac\033[4Cd");
}

TEST(moves_in_a_row_become_one)
{
    assert_filtered("\033[1;1H\033[12;5H\033[A\b\r\033[30Ga", "\033[11;30Ha");
}

TEST(no_step_is_counted_from_a_column_that_terminals_differ_on)
{
    assert_filtered("\033[3;80Ha\033[4;80Hb", "\033[3;80Ha\n\033[80Gb");
    assert_filtered("\033[3;20H日\033[4;22Hb", "\033[3;20H日\n\033[22Gb");
}
