#include "tools/cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "host/uptime.h"

static const double FIRST_UPDATE_SECONDS = 1, UPDATE_SECONDS = 0.25;

static double now(void)
{
    return (double)uptime_us() / SECOND_US;
}

Progress progress_start(void)
{
    const double started = now();
    return (Progress){started, started + FIRST_UPDATE_SECONDS, isatty(STDERR_FILENO), false};
}

void progress_update(Progress *progress, uint64_t done, uint64_t total)
{
    if (!progress->terminal || !done || now() < progress->next_update)
        return;
    const double share = (double)done / (double)total;
    fprintf(stderr, "\r%3.0f%% done, about %.0f s left\x1b[K", 100 * share,
            (now() - progress->started) * (1 - share) / share);
    progress->next_update = now() + UPDATE_SECONDS;
    progress->shown = true;
}

double progress_finish(const Progress *progress)
{
    if (progress->shown)
        fputs("\r\x1b[K", stderr);
    return now() - progress->started;
}
