/* How the program meets whatever started it. */
#ifndef HOST_SYSTEM_STARTUP_H
#define HOST_SYSTEM_STARTUP_H

/* Comes first in main. It may change the arguments in place. */
void startup_prepare(int argc, char **argv);
/* Gives a path from the system our separator, which is / everywhere. Returns `path`. */
char *startup_adopt_path(char *path);
/* Shows a fatal error to someone who has no terminal to read it in. */
void startup_alert(const char *text);

#endif
