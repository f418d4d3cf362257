#include "term/signals.h"

#include "core/common.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static void note(int number);
static void crash(int number);

static const struct {
    int number;
    void (*handler)(int);
} handled[] = {
    {SIGHUP, note},  {SIGINT, note},  {SIGQUIT, note},  {SIGTERM, note},  {SIGALRM, note},
    {SIGUSR1, note}, {SIGUSR2, note}, {SIGPIPE, note},  {SIGXCPU, note},  {SIGWINCH, note},
    {SIGTSTP, note}, {SIGCONT, note}, {SIGURG, note},   {SIGSEGV, crash}, {SIGBUS, crash},
    {SIGFPE, crash}, {SIGILL, crash}, {SIGABRT, crash}, {SIGTRAP, crash}, {SIGSYS, crash},
};

static struct sigaction previous_actions[COUNT_OF(handled)];
static stack_t previous_stack;
static int notes[2];
static void (*crash_hook)(void);

static void note(int number)
{
    int saved = errno;
    unsigned char byte = (unsigned char)number;
    // A pipe that is too full to take this is waking the loop already.
    if (write(notes[1], &byte, 1) < 0)
        errno = saved;
}

static void restore_actions(void)
{
    for (int i = 0; i < COUNT_OF(handled); i++)
        sigaction(handled[i].number, &previous_actions[i], NULL);
}

static void crash(int number)
{
    restore_actions();
    crash_hook();
    raise(number);
}

int signals_catch(void (*before_crash)(void))
{
    // So that there is room to handle a stack overflow.
    static char spare_stack[65536];
    if (pipe(notes) != 0)
        return -1;
    fcntl(notes[0], F_SETFL, O_NONBLOCK);
    fcntl(notes[1], F_SETFL, O_NONBLOCK);
    crash_hook = before_crash;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &previous_stack);
    for (int i = 0; i < COUNT_OF(handled); i++) {
        struct sigaction action = {.sa_handler = handled[i].handler,
                                   .sa_flags = SA_RESTART | SA_ONSTACK};
        sigemptyset(&action.sa_mask);
        sigaction(handled[i].number, &action, &previous_actions[i]);
    }
    return notes[0];
}

void signals_release(void)
{
    for (int i = 0; i < COUNT_OF(handled); i++)
        if (handled[i].number == SIGHUP || handled[i].number == SIGINT)
            previous_actions[i] = (struct sigaction){.sa_handler = SIG_IGN};
    restore_actions();
    sigaltstack(&previous_stack, NULL);
    close(notes[0]);
    close(notes[1]);
}

Signals signals_take(void)
{
    Signals signals = {0};
    for (unsigned char number; read(notes[0], &number, 1) == 1;) {
        if (number == SIGWINCH)
            signals.resized = true;
        else if (number == SIGTSTP)
            signals.stop_asked = true;
        else if (number == SIGURG)
            signals.woken = true;
        else if (number == SIGCONT)
            signals.continued = true;
        else
            signals.ending = number;
    }
    return signals;
}

void signals_stop_job(void)
{
    struct sigaction ours, stop = {.sa_handler = SIG_DFL};
    sigemptyset(&stop.sa_mask);
    sigaction(SIGTSTP, &stop, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
