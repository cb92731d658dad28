#include "host/system/endings.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t noted;

static void note(int number)
{
    noted = number;
}

/* One that is ignored, as under nohup, stays so. */
static void handle(int number, void (*handler)(int))
{
    if (signal(number, SIG_IGN) != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

void endings_defer(bool broken_pipe_ends)
{
    handle(SIGINT, note);
    handle(SIGTERM, note);
    handle(SIGHUP, note);
    handle(SIGPIPE, broken_pipe_ends ? note : SIG_IGN);
}

bool endings_noted(void)
{
    return noted;
}

void endings_obey(void)
{
    signal(noted, SIG_DFL);
    raise(noted);
}

static void ask_to_quit(int number)
{
    (void)number;
    raise(SIGTERM);
}

void endings_ask_to_quit(void)
{
    handle(SIGHUP, ask_to_quit);
    signal(SIGPIPE, SIG_IGN);
}
