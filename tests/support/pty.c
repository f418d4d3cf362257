#include "support/pty.h"

#include "core/buffer.h"
#include "support/emulator.h"
#include "support/test.h"
#include "support/wire.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum {
    REPEAT_DELAY_MS = 250,
    REPEAT_INTERVAL_MS = 33,
    SLOW_PACKET_BYTES = 32, // so that a slow link shows a frame bit by bit
    LOOK_AGAIN_MS = 5,      // for conditions that change with no output
    RUNNING = -1
};

struct Pty {
    pid_t process;
    int status;
    int master, slave; // the slave stays open, so that its settings outlive the program
    struct termios first_settings;
    Emulator *emulator;
    bool silent;
    Wire down, up;
    Buffer output, unsent; // `output` ends with a NUL
    size_t byte_count;
    double start_ms, written_ms, lag_ms;
    const char *held;
    double repeat_ms;
};

double pty_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void answer(const char *bytes, size_t length, void *context)
{
    Pty *pty = context;
    if (!pty->silent)
        wire_send(&pty->up, bytes, length, pty_now_ms());
}

static void become_program(const PtyOptions *options, int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    setenv("TERM", options->term ? options->term : "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    // As sshd does. The game then waits longer for a first answer, which a busy machine needs.
    setenv("SSH_TTY", "pty", 1);
    for (int i = 0; i < COUNT_OF(options->env) && options->env[i]; i++)
        putenv((char *)options->env[i]);

    if (options->main)
        _exit(options->main());
    const char *argv[COUNT_OF(options->args) + 2] = {options->program};
    if (!argv[0])
        argv[0] = pty_game();
    memcpy(argv + 1, options->args, sizeof options->args);
    execvp(argv[0], (char **)argv);
    perror(argv[0]);
    _exit(127);
}

const char *pty_game(void)
{
    const char *game = getenv("TILDEHOP");
    return game ? game : "build/tildehop";
}

static void set_size(const Pty *pty, int width, int height)
{
    struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};
    assert_int_equal(ioctl(pty->slave, TIOCSWINSZ, &size), 0);
}

Pty *pty_start(const PtyOptions *options)
{
    Pty *pty = calloc(1, sizeof *pty);
    if (!pty)
        abort();
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->slave, &pty->first_settings), 0);

    int width = options->width ? options->width : 80;
    int height = options->height ? options->height : 24;
    set_size(pty, width, height);
    pty->emulator = emulator_new(width, height, options->kitty_flags, answer, pty);
    pty->silent = options->silent;
    pty_set_link(pty, options->bytes_per_second, options->round_trip_ms);
    buffer_add_bytes(&pty->output, "", 1);

    pty->status = RUNNING;
    pty->start_ms = pty_now_ms();
    pty->process = fork();
    assert_true(pty->process >= 0);
    if (pty->process == 0)
        become_program(options, pty->slave);
    return pty;
}

Pty *pty_play(const char *argument)
{
    return pty_start(&(PtyOptions){.args = {argument}});
}

void pty_close(Pty *pty)
{
    if (pty->status == RUNNING) {
        kill(pty->process, SIGKILL);
        waitpid(pty->process, NULL, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    emulator_free(pty->emulator);
    wire_clear(&pty->down);
    wire_clear(&pty->up);
    buffer_free(&pty->output);
    buffer_free(&pty->unsent);
    free(pty);
}

// ---- Moving bytes

static void deliver_input(Pty *pty)
{
    for (Packet *packet; (packet = wire_receive(&pty->up, pty_now_ms())); free(packet))
        buffer_add_bytes(&pty->unsent, packet->bytes, (int)packet->length);
    if (pty->unsent.size > 0) {
        ssize_t written = write(pty->master, pty->unsent.bytes, (size_t)pty->unsent.size);
        buffer_remove_first(&pty->unsent, max_int((int)written, 0));
    }
}

static void type(Pty *pty, const char *keys)
{
    wire_send(&pty->up, keys, strlen(keys), pty_now_ms());
    deliver_input(pty);
}

static void read_output(Pty *pty)
{
    char bytes[4096];
    size_t room = pty->down.bytes_per_second ? SLOW_PACKET_BYTES : sizeof bytes;
    for (ssize_t length; (length = read(pty->master, bytes, room)) > 0;)
        wire_send(&pty->down, bytes, (size_t)length, pty_now_ms());
}

static bool show_output(Pty *pty)
{
    size_t before = pty->byte_count;
    for (Packet *packet; (packet = wire_receive(&pty->down, pty_now_ms())); free(packet)) {
        emulator_write(pty->emulator, packet->bytes, packet->length);
        pty->byte_count += packet->length;
        pty->written_ms = packet->sent_ms;
        pty->lag_ms = packet->due_ms - packet->sent_ms;
        pty->output.size--;
        for (size_t i = 0; i < packet->length; i++)
            buffer_add_bytes(&pty->output, &packet->bytes[i], packet->bytes[i] != '\0');
        buffer_add_bytes(&pty->output, "", 1);
    }
    return pty->byte_count > before;
}

bool pty_pump(Pty *pty, int most_ms)
{
    double end_ms = pty_now_ms() + most_ms;
    do {
        if (pty->held && pty_now_ms() >= pty->repeat_ms) {
            type(pty, pty->held);
            pty->repeat_ms = fmax(pty->repeat_ms + REPEAT_INTERVAL_MS, pty_now_ms());
        }
        double wake_ms = fmin(fmin(end_ms, pty->held ? pty->repeat_ms : end_ms),
                              fmin(wire_next_ms(&pty->down), wire_next_ms(&pty->up)));
        struct pollfd waiting = {.fd = pty->master,
                                 .events = POLLIN | (pty->unsent.size ? POLLOUT : 0)};
        poll(&waiting, 1, (int)ceil(fmax(wake_ms - pty_now_ms(), 0)));
        read_output(pty);
        bool shown = show_output(pty);
        deliver_input(pty);
        if (shown)
            return true;
    } while (pty_now_ms() < end_ms);
    return false;
}

// ---- Acting

void pty_send(Pty *pty, const char *keys)
{
    pty->held = NULL;
    type(pty, keys);
}

void pty_hold(Pty *pty, const char *key)
{
    pty->held = key;
    pty->repeat_ms = pty_now_ms() + REPEAT_DELAY_MS;
    if (key)
        type(pty, key);
}

void pty_hold_until(Pty *pty, const char *key, const char *text)
{
    pty_hold(pty, key);
    pty_expect(pty, text);
    pty_hold(pty, NULL);
}

void pty_resize(Pty *pty, int width, int height)
{
    emulator_resize(pty->emulator, width, height);
    set_size(pty, width, height);
}

void pty_set_silent(Pty *pty, bool silent)
{
    pty->silent = silent;
}

void pty_set_link(Pty *pty, int bytes_per_second, int round_trip_ms)
{
    pty->down.bytes_per_second = bytes_per_second;
    pty->down.delay_ms = pty->up.delay_ms = round_trip_ms / 2.0;
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

// ---- Waiting

void pty_run_for(Pty *pty, int ms)
{
    for (double end_ms = pty_now_ms() + ms; pty_now_ms() < end_ms;)
        pty_pump(pty, (int)ceil(end_ms - pty_now_ms()));
}

static bool has_exited(Pty *pty, void *context)
{
    (void)context;
    int status;
    if (pty->status == RUNNING && waitpid(pty->process, &status, WNOHANG) == pty->process)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (pty->status == RUNNING)
        return false;
    read_output(pty);
    show_output(pty);
    return !pty->down.first;
}

void pty_wait(Pty *pty, bool (*holds)(Pty *pty, void *context), void *context, const char *what)
{
    for (double end_ms = pty_now_ms() + PTY_PATIENCE_MS; !holds(pty, context);) {
        if (pty_now_ms() > end_ms) {
            bool exited = has_exited(pty, NULL);
            fprintf(stderr, "The screen%s:\n%s", exited ? ", after the program ended" : "",
                    pty_screen(pty));
            fail_msg("waited in vain for: %s", what);
            return;
        }
        pty_pump(pty, LOOK_AGAIN_MS);
    }
}

static bool shows(Pty *pty, void *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

static bool does_not_show(Pty *pty, void *text)
{
    return !shows(pty, text);
}

void pty_expect(Pty *pty, const char *text)
{
    pty_wait(pty, shows, (void *)text, text);
}

void pty_expect_gone(Pty *pty, const char *text)
{
    char what[200];
    snprintf(what, sizeof what, "the end of: %s", text);
    pty_wait(pty, does_not_show, (void *)text, what);
}

static bool has_kitty_keys(Pty *pty, void *context)
{
    (void)context;
    return pty_modes(pty).kitty_flags != 0;
}

void pty_expect_kitty_keys(Pty *pty)
{
    pty_wait(pty, has_kitty_keys, NULL, "the kitty protocol");
}

int pty_wait_exit(Pty *pty)
{
    pty_wait(pty, has_exited, NULL, "the program to end");
    return pty->status;
}

// ---- Looking

const char *pty_screen(Pty *pty)
{
    return emulator_text(pty->emulator);
}

bool pty_find(Pty *pty, const char *text, int *x, int *y)
{
    const char *screen = pty_screen(pty), *found = strstr(screen, text);
    if (!found)
        return false;
    int column = 0, row = 0;
    for (const char *at = screen; at < found; at++) {
        bool starts_character = (*at & 0xc0) != 0x80;
        row += *at == '\n';
        column = *at == '\n' ? 0 : column + starts_character;
    }
    if (x)
        *x = column;
    if (y)
        *y = row;
    return true;
}

PtyCell pty_cell(const Pty *pty, int x, int y)
{
    return emulator_cell(pty->emulator, x, y);
}

PtyModes pty_modes(const Pty *pty)
{
    PtyModes modes = emulator_modes(pty->emulator);
    struct termios now, first = pty->first_settings;
    modes.raw = tcgetattr(pty->slave, &now) == 0 &&
                (now.c_iflag != first.c_iflag || now.c_oflag != first.c_oflag ||
                 now.c_lflag != first.c_lflag || memcmp(now.c_cc, first.c_cc, NCCS) != 0);
    return modes;
}

const char *pty_output(const Pty *pty)
{
    return pty->output.bytes;
}

size_t pty_byte_count(const Pty *pty)
{
    return pty->byte_count;
}

double pty_start_ms(const Pty *pty)
{
    return pty->start_ms;
}

double pty_written_ms(const Pty *pty)
{
    return pty->written_ms;
}

double pty_lag_ms(const Pty *pty)
{
    return pty->lag_ms;
}

int pty_unread_input(const Pty *pty)
{
    // A tty that reads by lines counts only whole ones.
    struct termios settings, by_bytes;
    int count = 0;
    tcgetattr(pty->slave, &settings);
    by_bytes = settings;
    by_bytes.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &by_bytes);
    ioctl(pty->slave, FIONREAD, &count);
    tcsetattr(pty->slave, TCSANOW, &settings);
    return count;
}

pid_t pty_process(const Pty *pty)
{
    return pty->process;
}
