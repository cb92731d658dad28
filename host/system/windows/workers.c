/* Windows cannot copy a process, so the jobs take turns. */
#include "host/system/workers.h"

#include <stdlib.h>

#include "base/memory.h"

void workers_run(const Jobs *jobs)
{
    for (size_t index = 0; index < jobs->count; index++) {
        void *result = memory_zeroed(jobs->result_bytes);
        jobs->work(jobs->context, index, result);
        jobs->take(jobs->context, index, result);
        free(result);
    }
}
