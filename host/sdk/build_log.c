#include "host/sdk/build_log.h"

#include <stdbool.h>
#include <string.h>

#include "host/terminal.h"

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static bool is_progress(const char *line)
{
    return *line == '[' || starts_with(line, "-- ") || strstr(line, "subcommand failed.") ||
           starts_with(line, "ninja: no work") || starts_with(line, "ninja: Entering");
}

void build_log_print(char *log)
{
    bool command_is_next = false, in_trace = false;
    char *rest = NULL;
    for (char *line = strtok_r(log, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        /* That script has already said what is wrong. */
        if (*line != ' ' && !starts_with(line, "Call Stack"))
            in_trace = starts_with(line, "CMake Error at") && strstr(line, "finish_image.cmake");
        const bool hidden = command_is_next || in_trace || is_progress(line);
        command_is_next = starts_with(line, "FAILED: ");
        if (!hidden && !command_is_next)
            terminal_print_line(line);
    }
}

void build_log_shorten(char *printed, const char *folder, Buffer *text)
{
    char *start = strstr(printed, ": error: "), *rest = NULL;
    char *unlinked = strstr(printed, ": undefined reference");
    if (unlinked && (!start || unlinked < start))
        start = unlinked;
    while (start && start > printed && start[-1] != '\n')
        start--;
    for (char *line = strtok_r(start ? start : printed, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (starts_with(line, folder) && line[strlen(folder)] == '/')
            line += strlen(folder) + 1;
        if (line[strspn(line, " |^~")] && !(text->size && starts_with(line, "tinyjoypad: ")))
            buffer_format(text, "%s%s", text->size ? "\n" : "", line);
    }
}
