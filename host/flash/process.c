#include "host/flash/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/uptime.h"

extern char **environ;

int process_start(Process *process, char *const *arguments)
{
    int ends[2];
    *process = (Process){0};
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    pid_t pid;
    const int failure = posix_spawnp(&pid, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        return failure;
    }
    process->last_heard_us = uptime_us();
    process->pid = pid;
    process->pipe = ends[0];
    return 0;
}

static void reap(Process *process)
{
    int status = -1;
    close(process->pipe);
    while (waitpid(process->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    process->succeeded = status == 0;
    process->killed = WIFSIGNALED(status);
    process->pid = 0;
}

void process_poll(Process *process, int32_t wait_ms)
{
    struct pollfd waiting = {.fd = process->pipe, .events = POLLIN};
    if (!process->pid || poll(&waiting, 1, wait_ms) <= 0)
        return;
    process->last_heard_us = uptime_us();
    const ssize_t size =
        read(process->pipe, process->output + process->size, PROCESS_OUTPUT_BYTES - process->size);
    if (size > 0)
        process->size += (size_t)size;
    else if (size == 0 || errno != EINTR)
        reap(process);
    if (process->size == PROCESS_OUTPUT_BYTES)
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
    kill(process->pid, SIGKILL);
    reap(process);
}
