// The title, the map and the way through the worlds, on a campaign of three short levels.
#include "screens/title.h"
#include "support/headless.h"
#include "support/pty.h"
#include "support/scratch.h"
#include "support/test.h"

static Headless *start(void)
{
    static const char *const names[] = {"one", "two", "three"};
    static const char *const texts[] = {"title: One\npar: 5\n.Po.@\n#####\n",
                                        "title: Two\npar: 0.1\n.P.o.@\n######\n",
                                        "title: Three\npar: 5\n.P..o.@\n#######\n"};
    Headless *headless = headless_new(store_open_local());
    Campaign *campaign = &headless->app.campaign;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Chapter chapter = {
            .name = names[i], .subtitle = "a place", .story = i ? "Later on." : "At first."};
        assert_true(i == 1 || campaign_add_chapter(campaign, chapter));
        assert_true(
            campaign_add_stage(campaign, (Stage){.name = names[i], .text = text_of(texts[i])}));
    }
    campaign->story_count = campaign->stage_count;
    assert_true(title_open(&headless->app));
    return headless;
}

static void win_level(Headless *headless)
{
    headless_press(headless, K_RIGHT);
    headless_expect(headless, "Level clear!");
    headless_release(headless, K_RIGHT);
}

TEST(enter_alone_leads_through_story_levels_and_ending)
{
    scratch_use_as_home();
    Headless *headless = start();
    headless_type(headless, "\r");
    assert_contains(headless_screen(headless), "At first.");
    headless_type(headless, "\r");
    win_level(headless);
    assert_contains(headless_screen(headless), "gold medal");
    headless_type(headless, "\r");
    win_level(headless);
    assert_contains(headless_screen(headless), "bronze medal  (silver is 0:00.15)");
    headless_type(headless, "\r");
    assert_contains(headless_screen(headless), "Later on.");
    headless_type(headless, "\r");
    win_level(headless);
    headless_type(headless, "\r");
    assert_contains(headless_screen(headless), "no place like ~");
    headless_type(headless, "\r");
    assert_contains(headless_screen(headless), "2 gold  1 bronze");
    headless_type(headless, "\r");
    assert_contains(headless_screen(headless), "3 of 3 cleared, 2 gold, 3 of 3 coins");
    headless_free(headless);
}

TEST(a_locked_level_does_not_open)
{
    scratch_use_as_home();
    Headless *headless = start();
    headless_type(headless, PTY_DOWN "\r" PTY_DOWN "\r");
    assert_contains(headless_screen(headless), "locked");
    assert_true(canvas_resize(&headless->canvas, 40, 12));
    assert_contains(headless_screen(headless), "Locked: clear the level before it");
    headless_free(headless);
}

TEST(the_next_game_continues_and_one_level_may_be_skipped)
{
    scratch_use_as_home();
    Headless *headless = start();
    headless_type(headless, "\r\r");
    win_level(headless);
    headless_free(headless);

    headless = start();
    assert_contains(headless_screen(headless), "Continue");
    assert_int_equal(campaign_next(&headless->app.campaign, headless->app.store), 1);
    assert_true(campaign_is_open(&headless->app.campaign, headless->app.store, 2));
    headless_type(headless, PTY_DOWN "\r");
    assert_contains(headless_screen(headless), "*** gold");
    headless_free(headless);
}
