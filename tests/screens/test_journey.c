// The title, the map and the way through the worlds, on a campaign of three short levels.
#include "screens/title.h"
#include "support/desk.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/test.h"

static Desk *start(void)
{
    static const char *const names[] = {"one", "two", "three"};
    static const char *const texts[] = {"title: One\npar: 5\n.Po.@\n#####\n",
                                        "title: Two\npar: 0.1\n.P.o.@\n######\n",
                                        "title: Three\npar: 5\n.P..o.@\n#######\n"};
    Desk *desk = desk_new(store_open_local());
    Campaign *campaign = &desk->app.campaign;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Chapter chapter = {
            .name = names[i], .subtitle = "a place", .story = i ? "Later on." : "At first."};
        assert_true(i == 1 || campaign_add_chapter(campaign, chapter));
        assert_true(
            campaign_add_stage(campaign, (Stage){.name = names[i], .text = text_of(texts[i])}));
    }
    campaign->story_count = campaign->stage_count;
    assert_true(title_open(&desk->app));
    return desk;
}

static void win_level(Desk *desk)
{
    desk_press(desk, K_RIGHT);
    desk_expect(desk, "Level clear!");
    desk_release(desk, K_RIGHT);
}

TEST(enter_alone_leads_through_story_levels_and_ending)
{
    scratch_use_as_home();
    Desk *desk = start();
    desk_type(desk, "\r");
    assert_contains(desk_screen(desk), "At first.");
    desk_type(desk, "\r");
    win_level(desk);
    assert_contains(desk_screen(desk), "gold medal");
    desk_type(desk, "\r");
    win_level(desk);
    assert_contains(desk_screen(desk), "bronze medal  (silver is 0:00.15)");
    desk_type(desk, "\r");
    assert_contains(desk_screen(desk), "Later on.");
    desk_type(desk, "\r");
    win_level(desk);
    desk_type(desk, "\r");
    assert_contains(desk_screen(desk), "no place like ~");
    desk_type(desk, "\r");
    assert_contains(desk_screen(desk), "2 gold  1 bronze");
    desk_type(desk, "\r");
    assert_contains(desk_screen(desk), "3 of 3 cleared, 2 gold, 3 of 3 coins");
    desk_free(desk);
}

TEST(a_locked_level_does_not_open)
{
    scratch_use_as_home();
    Desk *desk = start();
    desk_type(desk, PTY_DOWN "\r" PTY_DOWN "\r");
    assert_contains(desk_screen(desk), "locked");
    assert_true(canvas_resize(&desk->canvas, 40, 12));
    assert_contains(desk_screen(desk), "Locked: clear the level before it");
    desk_free(desk);
}

TEST(the_next_game_continues_and_one_level_may_be_skipped)
{
    scratch_use_as_home();
    Desk *desk = start();
    desk_type(desk, "\r\r");
    win_level(desk);
    desk_free(desk);

    desk = start();
    assert_contains(desk_screen(desk), "Continue");
    assert_int_equal(campaign_next(&desk->app.campaign, desk->app.store), 1);
    assert_true(campaign_is_open(&desk->app.campaign, desk->app.store, 2));
    desk_type(desk, PTY_DOWN "\r");
    assert_contains(desk_screen(desk), "*** gold");
    desk_free(desk);
}
