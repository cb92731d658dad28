/* A line on a terminal's standard error, shown once a job has taken a second. */
#ifndef TOOLS_CLI_PROGRESS_H
#define TOOLS_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Progress {
    double started, next_update;
    bool terminal, shown;
} Progress;

Progress progress_start(void);
void progress_update(Progress *progress, uint64_t done, uint64_t total);
/* Erases the line, and returns the seconds that the job took. */
double progress_finish(const Progress *progress);

#endif
