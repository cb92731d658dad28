#include "tools/command.h"

#include <stdio.h>

Status command_report(const Error *error, Status status)
{
    fprintf(stderr, "tinyjoypad: %s\n", error->text);
    return status;
}
