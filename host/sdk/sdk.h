/* Where this program's SDK is: beside it in a build folder, or installed with it. */
#ifndef HOST_SDK_SDK_H
#define HOST_SDK_SDK_H

#include "base/error.h"

typedef struct Sdk {
    char *program;
    char *package; /* the folder of TinyJoypadConfig.cmake */
    char *source;  /* laid out as a checkout is */
} Sdk;

/* A port supplies this. It returns a path that ends in a separator, to be freed, or NULL. */
extern char *(*sdk_program_folder)(void);

/* NULL if there is none. */
const Sdk *sdk_find(Error *error);

#endif
