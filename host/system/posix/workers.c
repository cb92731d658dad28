/* Processes, not threads: a native game lives in global variables. */
#include "host/system/workers.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

/* Jobs are taken in order, so spare ones keep the cores busy behind a long one. */
enum { JOBS_A_CORE = 2 };

typedef struct Worker {
    pid_t pid;
    FILE *output;
} Worker;

static Worker start(const Jobs *jobs, size_t index)
{
    int ends[2];
    if (pipe(ends) != 0)
        return (Worker){0};
    fflush(NULL);
    const pid_t pid = fork();
    if (pid == 0) {
        close(ends[0]);
        void *result = memory_zeroed(jobs->result_bytes);
        jobs->work(jobs->context, index, result);
        FILE *output = fdopen(ends[1], "wb");
        _exit(!output || fwrite(result, jobs->result_bytes, 1, output) != 1 || fflush(NULL) != 0);
    }
    close(ends[1]);
    return (Worker){pid, fdopen(ends[0], "rb")};
}

static bool finish(Worker worker, void *result, size_t size)
{
    const bool whole = worker.output && fread(result, size, 1, worker.output) == 1;
    if (worker.output)
        fclose(worker.output);
    if (worker.pid > 0)
        waitpid(worker.pid, NULL, 0);
    return whole;
}

void workers_run(const Jobs *jobs)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    const size_t most = JOBS_A_CORE * (size_t)(cores > 1 ? cores : 1);
    Worker *workers = memory_zeroed(jobs->count * sizeof *workers);
    void *result = memory_zeroed(jobs->result_bytes);
    for (size_t index = 0, started = 0; index < jobs->count; index++) {
        for (; started < jobs->count && started < index + most; started++)
            workers[started] = start(jobs, started);
        const bool whole = finish(workers[index], result, jobs->result_bytes);
        jobs->take(jobs->context, index, whole ? result : NULL);
    }
    free(result);
    free(workers);
}
