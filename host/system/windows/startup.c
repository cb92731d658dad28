#include "host/system/startup.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Has the C library expand *.hex, which Windows' shells do not. */
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static UINT code_page_before;
static bool unheard;

static void restore_code_page(void)
{
    SetConsoleOutputCP(code_page_before);
}

static bool leads_somewhere(FILE *stream)
{
    return fileno(stream) >= 0 &&
           GetFileType((HANDLE)_get_osfhandle(fileno(stream))) != FILE_TYPE_UNKNOWN;
}

/* Output is the same bytes as on any system: UTF-8, with no carriage returns. */
static void prepare_output(FILE *stream, bool was_given, bool has_console)
{
    DWORD mode;
    if (!was_given && !freopen(has_console ? "CONOUT$" : "NUL", "w+", stream))
        return;
    _setmode(fileno(stream), _O_BINARY);
    HANDLE handle = (HANDLE)_get_osfhandle(fileno(stream));
    if (GetConsoleMode(handle, &mode))
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* tinyjoypad.exe gets no console, so it borrows that of whatever started it. */
void startup_prepare(int argc, char **argv)
{
    const bool has_output = leads_somewhere(stdout), has_errors = leads_somewhere(stderr);
    const bool has_console = GetConsoleOutputCP() ||
                             (!(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS));
    unheard = !has_errors && !has_console;
    prepare_output(stdout, has_output, has_console);
    prepare_output(stderr, has_errors, has_console);
    /* Otherwise it is held back when it leads to a file or a pipe. */
    setvbuf(stderr, NULL, _IONBF, 0);
    if (has_console) {
        code_page_before = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    /* No dialog for a card reader with no card. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
    for (int i = 0; i < argc; i++) {
        if (!strstr(argv[i], "\\\\.\\")) /* a device, such as \\.\COM12 */
            startup_adopt_path(argv[i]);
    }
}

char *startup_adopt_path(char *path)
{
    for (char *slash = path; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return path;
}

void startup_alert(const char *text)
{
    if (unheard)
        MessageBoxA(NULL, text, "TinyJoypad", MB_OK | MB_ICONERROR);
}
