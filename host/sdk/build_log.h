/* What CMake and ninja print, cut down to what an author needs. */
#ifndef HOST_SDK_BUILD_LOG_H
#define HOST_SDK_BUILD_LOG_H

#include "base/buffer.h"

/* Prints to standard error all but progress and commands. Cuts up `log` in place. */
void build_log_print(char *log);
/* For a small window: what was printed, from its first error on, without the path of `folder` and
 * without the lines that point at a column. Cuts up `printed` in place. */
void build_log_shorten(char *printed, const char *folder, Buffer *text);

#endif
