/* What other programs do to ours.
 *   meddle hold FILE MILLISECONDS   keeps the file open, as a virus scanner does
 *   meddle click COMMAND_LINE       starts it as Explorer does: with no console and no streams */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int argc, char **argv)
{
    if (argc == 4 && strcmp(argv[1], "hold") == 0) {
        if (CreateFileA(argv[2], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) ==
            INVALID_HANDLE_VALUE)
            return 1;
        puts("held");
        fflush(stdout);
        Sleep(strtoul(argv[3], NULL, 10));
        return 0;
    }
    STARTUPINFOA none = {.cb = sizeof none, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    DWORD status = 99;
    FreeConsole();
    if (argc == 3 && CreateProcessA(NULL, argv[2], NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL,
                                    &none, &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    return (int)status;
}
