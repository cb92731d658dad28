#include "host/flash/process.h"

#include "host/system/child.h"
#include "host/uptime.h"

int process_start(Process *process, char *const *arguments)
{
    *process = (Process){.last_heard_us = uptime_us()};
    return child_start(process, arguments);
}

int process_start_avrdude(Process *process, char *const *arguments, const char *work)
{
    *process = (Process){.last_heard_us = uptime_us()};
    return child_start_avrdude(process, arguments, work);
}

static void reap(Process *process)
{
    child_reap(process);
    process->pid = 0;
}

void process_poll(Process *process, int32_t wait_ms)
{
    if (!process->pid)
        return;
    const ssize_t size = child_read(process, process->output + process->size,
                                    PROCESS_OUTPUT_BYTES - process->size, wait_ms);
    if (size < 0)
        return;
    process->last_heard_us = uptime_us();
    process->size += (size_t)size;
    if (size == 0)
        reap(process);
    else if (process->size == PROCESS_OUTPUT_BYTES)
        process_stop(process);
}

int64_t process_silent_seconds(const Process *process)
{
    return (int64_t)((uptime_us() - process->last_heard_us) / SECOND_US);
}

void process_stop(Process *process)
{
    if (!process->pid)
        return;
    child_kill(process);
    reap(process);
}
