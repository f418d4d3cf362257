// A live race between real clients of a real sshd, known by their keys.
#include "support/racing.h"
#include "support/sshd.h"
#include "support/test.h"
#include "support/visit.h"

#include <stdio.h>

static Pty *join(const Sshd *sshd, int key, const char *nickname, int width, int height)
{
    Pty *pty = sshd_connect(sshd, key,
                            &(PtyOptions){.args = {SSHD_HOST}, .width = width, .height = height});
    visit_join(pty, nickname);
    racing_open_list(pty);
    return pty;
}

typedef struct {
    Pty *others[2];
    const char *text;
} Wait;

// A terminal answers, and its held key repeats, only while it is pumped.
static bool shows(Pty *pty, void *context)
{
    const Wait *wait = context;
    for (int i = 0; i < COUNT_OF(wait->others); i++)
        pty_pump(wait->others[i], 0);
    return pty_find(pty, wait->text, NULL, NULL);
}

static void expect(Pty *pty, const char *text, Pty *second, Pty *third)
{
    pty_wait(pty, shows, &(Wait){{second, third}, text}, text);
}

TEST(two_clients_race_while_a_third_watches)
{
    char config[400];
    snprintf(config, sizeof config, "ExposeAuthInfo yes\nForceCommand %s --host %s\n", sshd_game(),
             sshd_folder("races"));
    visit_add_level(
        "races", "long.level",
        "title: Long\n\nP.............................@\n###############################\n");
    Sshd *sshd = sshd_start(&(SshdOptions){.config = config, .key_count = 3});
    Pty *ann = join(sshd, 0, "ann", 80, 24), *bob = join(sshd, 1, "bob", 80, 24);
    Pty *cat = join(sshd, 2, "cat", 130, 42);
    racing_choose(ann, "Open a race");
    racing_open_on_last_level(ann);
    racing_choose(bob, "Enter ann's race");
    racing_choose(cat, "bob");
    expect(ann, "2  bob", bob, cat);

    pty_send(ann, "\r");
    expect(bob, "Get ready", ann, cat);
    pty_hold(bob, PTY_RIGHT);
    expect(cat, "1.bob  2.ann", ann, bob);
    assert_true(pty_find(cat, "watching bob", NULL, NULL));
    expect(bob, "You win the race!", ann, cat);
    pty_hold(bob, NULL);
    pty_hold(ann, PTY_RIGHT);
    expect(ann, "You came 2nd of 2.", bob, cat);
    pty_hold(ann, NULL);
    expect(cat, "2nd ann", ann, bob);

    pty_hang_up(bob);
    pty_expect(cat, "bob has left");
    pty_close(bob);
    visit_end(ann);
    visit_end(cat);
    sshd_stop(sshd);
}
