/* What every program of ours tells its standard error. */
#ifndef HOST_TERMINAL_H
#define HOST_TERMINAL_H

/* From now on, running out of memory prints a message and exits with 2. */
void terminal_report_exhaustion(void);
/* With the program's name in front. */
void terminal_report(const char *text);
/* For a Printer. */
void terminal_print_line(const char *line);

#endif
