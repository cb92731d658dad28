#include "tools/cli/command.h"

#include <stdio.h>

Status command_report(const Error *error, Status status)
{
    fprintf(stderr, "tinyjoypad: %s\n", error->text);
    return status;
}

Status command_worse(Status one, Status other)
{
    return one > other ? one : other;
}
