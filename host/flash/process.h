/* A program started from an argument list, never through a shell, and what it has printed. */
#ifndef HOST_FLASH_PROCESS_H
#define HOST_FLASH_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PROCESS_OUTPUT_BYTES = 1 << 16 };

/* All zeros is no process. */
typedef struct Process {
    intptr_t pid; /* on Windows a handle; 0 once it has ended */
    int pipe;
    bool succeeded, killed;
    uint64_t last_heard_us;
    size_t size;
    char output[PROCESS_OUTPUT_BYTES + 1]; /* both streams; printing more ends the process */
} Process;

/* Returns 0 or an errno value. */
int process_start(Process *process, char *const *arguments);
/* The files that the arguments name are in the folder `work`. */
int process_start_avrdude(Process *process, char *const *arguments, const char *work);
/* Waits at most `wait_ms` for output or the end. */
void process_poll(Process *process, int32_t wait_ms);
int64_t process_silent_seconds(const Process *process);
void process_stop(Process *process);

#endif
