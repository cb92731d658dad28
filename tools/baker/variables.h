/* The variables of a game that last as long as it runs: those outside functions, and statics. */
#ifndef TOOLS_BAKER_VARIABLES_H
#define TOOLS_BAKER_VARIABLES_H

#include "tools/baker/tokens.h"

typedef struct Variable {
    const Token *name;        /* NULL after the last */
    const Token *value, *end; /* what it starts as */
    bool constant;
} Variable;

/* For the caller to free. */
Variable *variables_find(const Token *tokens);

#endif
