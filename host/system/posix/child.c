#include "host/system/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int child_start(Process *process, char *const *arguments)
{
    int ends[2];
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
    process->pid = pid;
    process->pipe = ends[0];
    return 0;
}

int child_start_avrdude(Process *process, char *const *arguments, const char *work)
{
    (void)work;
    return child_start(process, arguments);
}

ssize_t child_read(const Process *process, char *bytes, size_t room, int32_t wait_ms)
{
    struct pollfd waiting = {.fd = process->pipe, .events = POLLIN};
    if (poll(&waiting, 1, wait_ms) <= 0)
        return -1;
    const ssize_t size = read(process->pipe, bytes, room);
    return size < 0 && errno != EINTR ? 0 : size;
}

void child_kill(const Process *process)
{
    kill((pid_t)process->pid, SIGKILL);
}

void child_reap(Process *process)
{
    int status = -1;
    close(process->pipe);
    while (waitpid((pid_t)process->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    process->succeeded = status == 0;
    process->killed = WIFSIGNALED(status);
}
