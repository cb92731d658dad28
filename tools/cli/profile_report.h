/* The tables that `tinyjoypad profile` prints. */
#ifndef TOOLS_CLI_PROFILE_REPORT_H
#define TOOLS_CLI_PROFILE_REPORT_H

#include "host/inspect/profiler.h"

/* Unless `all`, each table sums its small rows into one. */
void profile_report(const Profile *profile, const Symbols *symbols, bool all);
/* Only the tables of flash and RAM, for an image that cannot run. */
void profile_report_sizes(const Symbols *symbols, bool all);

#endif
