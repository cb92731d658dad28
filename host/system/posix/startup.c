#include "host/system/startup.h"

#include <signal.h>

void startup_prepare(int argc, char **argv)
{
    (void)argc, (void)argv;
    /* A file size limit then fails the write, which is reported and cleaned up. */
    signal(SIGXFSZ, SIG_IGN);
}

char *startup_adopt_path(char *path)
{
    return path;
}

void startup_alert(const char *text)
{
    (void)text;
}
