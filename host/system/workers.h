/* Spreads jobs over the computer's cores. */
#ifndef HOST_SYSTEM_WORKERS_H
#define HOST_SYSTEM_WORKERS_H

#include <stddef.h>

typedef struct Jobs {
    size_t count, result_bytes;
    /* Fills a zeroed result. It may run in a copy of this process, where nothing else lasts. */
    void (*work)(void *context, size_t index, void *result);
    /* Runs in this process, in order. `result` is NULL if the job's process failed. */
    void (*take)(void *context, size_t index, const void *result);
    void *context;
} Jobs;

void workers_run(const Jobs *jobs);

#endif
