#include "tools/cli/command.h"

#include "host/system/startup.h"
#include "host/terminal.h"

Status command_report(const Error *error, Status status)
{
    terminal_report(error->text);
    if (status != STATUS_DONE)
        startup_alert(error->text);
    return status;
}

Status command_worse(Status one, Status other)
{
    return one > other ? one : other;
}
