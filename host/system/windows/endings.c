#include "host/system/endings.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

static atomic_bool noted;

/* Handlers run on a thread of their own. When a console closes, the program lives only until its
 * handler returns, or for five seconds. */
static BOOL hold_on(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

static BOOL WINAPI note(DWORD event)
{
    noted = true;
    return hold_on(event);
}

/* Here a broken pipe only ever fails the write. */
void endings_defer(bool broken_pipe_ends)
{
    (void)broken_pipe_ends;
    SetConsoleCtrlHandler(note, TRUE);
}

bool endings_noted(void)
{
    return noted;
}

void endings_obey(void)
{
    exit((int)STATUS_CONTROL_C_EXIT);
}

static BOOL WINAPI ask_to_quit(DWORD event)
{
    raise(SIGTERM);
    return hold_on(event);
}

void endings_ask_to_quit(void)
{
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}
