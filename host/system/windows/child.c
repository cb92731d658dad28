#include "host/system/windows/child.h"

#include <fcntl.h>
#include <string.h>
#include <windows.h>

#include "base/buffer.h"

enum { POLL_MS = 10 };

/* As a C program splits its command line: backslashes are plain, except before a quote. */
static void add_quoted(Buffer *line, const char *word)
{
    buffer_format(line, "%s\"", line->size ? " " : "");
    for (; *word; word++) {
        const char after_slashes = word[strspn(word, "\\")];
        buffer_format(line, "%s%c", after_slashes == '"' || !after_slashes ? "\\" : "", *word);
    }
    buffer_add(line, "\"", 1);
}

/* With a hidden console of its own, it shows no window and does not get our Ctrl+C. */
int child_start_in(Process *process, char *const *arguments, const char *folder)
{
    HANDLE ours, its;
    if (!CreatePipe(&ours, &its, NULL, PROCESS_OUTPUT_BYTES))
        return windows_errno();
    SetHandleInformation(its, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    Buffer line = {0};
    for (size_t i = 0; arguments[i]; i++)
        add_quoted(&line, arguments[i]);
    STARTUPINFOA streams = {
        .cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = its, .hStdError = its};
    PROCESS_INFORMATION started;
    const bool running = CreateProcessA(arguments[0], line.bytes, NULL, NULL, TRUE,
                                        CREATE_NO_WINDOW, NULL, folder, &streams, &started);
    const int failure = running ? 0 : windows_errno();
    buffer_free(&line);
    CloseHandle(its);
    CloseHandle(running ? started.hThread : ours);
    if (running) {
        process->pid = (intptr_t)started.hProcess;
        process->pipe = _open_osfhandle((intptr_t)ours, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    }
    return failure;
}

int child_start(Process *process, char *const *arguments)
{
    return child_start_in(process, arguments, NULL);
}

/* A pipe cannot be waited for. */
ssize_t child_read(const Process *process, char *bytes, size_t room, int32_t wait_ms)
{
    DWORD waiting;
    for (int32_t waited = 0;
         PeekNamedPipe((HANDLE)_get_osfhandle(process->pipe), NULL, 0, NULL, &waiting, NULL);
         waited += POLL_MS) {
        if (waiting)
            return read(process->pipe, bytes, (unsigned)room);
        if (wait_ms >= 0 && waited >= wait_ms)
            return -1;
        Sleep(POLL_MS);
    }
    return 0;
}

void child_kill(const Process *process)
{
    TerminateProcess((HANDLE)process->pid, STATUS_CONTROL_C_EXIT);
}

/* A crash ends it with one of the system's own codes. */
void child_reap(Process *process)
{
    DWORD status = 1;
    close(process->pipe);
    WaitForSingleObject((HANDLE)process->pid, INFINITE);
    GetExitCodeProcess((HANDLE)process->pid, &status);
    CloseHandle((HANDLE)process->pid);
    process->succeeded = status == 0;
    process->killed = (status & 0xf0000000) == ERROR_SEVERITY_ERROR;
}
