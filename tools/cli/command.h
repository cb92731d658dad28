/* The subcommands of `tinyjoypad`. Each gets its own name in argv[0]. */
#ifndef TOOLS_CLI_COMMAND_H
#define TOOLS_CLI_COMMAND_H

#include "base/error.h"

typedef enum Status { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT } Status;

/* Prints the error to standard error and returns `status`. */
Status command_report(const Error *error, Status status);
Status command_worse(Status one, Status other);

/* The window: what runs when the first argument names no subcommand. */
Status command_play(int argc, char **argv);

Status command_boards(int argc, char **argv);
Status command_build(int argc, char **argv);
Status command_capture(int argc, char **argv);
Status command_export(int argc, char **argv);
Status command_flash(int argc, char **argv);
Status command_list(int argc, char **argv);
Status command_new(int argc, char **argv);
Status command_profile(int argc, char **argv);
Status command_programmer(int argc, char **argv);
Status command_test(int argc, char **argv);
Status command_verify(int argc, char **argv);

#endif
