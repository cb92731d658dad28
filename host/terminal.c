#include "host/terminal.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

static void leave_for_want_of_memory(void)
{
    terminal_report("out of memory");
    exit(2);
}

void terminal_report_exhaustion(void)
{
    memory_exhausted = leave_for_want_of_memory;
}

void terminal_print_line(const char *line)
{
    fprintf(stderr, "%s\n", line);
}

void terminal_report(const char *text)
{
    fprintf(stderr, "tinyjoypad: %s\n", text);
}
