#include "tools/cli/options.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "host/board_lookup.h"

enum { OPTION_END = -1, OPTION_BAD = '?' };

static bool looks_like_option(const char *word)
{
    return word[0] == '-' && !isdigit((uint8_t)word[1]);
}

/* Web pages and word processors turn -- into an en dash or an em dash. */
static bool starts_with_long_dash(const char *word)
{
    static const char EN[] = "\xe2\x80\x93", EM[] = "\xe2\x80\x94";
    return strncmp(word, EN, strlen(EN)) == 0 || strncmp(word, EM, strlen(EM)) == 0;
}

/* The next argument's code, with its value in `*value`. OPTION_BAD comes with an error. */
static int next_option(int argc, char **argv, const struct option *table, const char **value,
                       Error *error)
{
    static bool only_words_left; /* after "--", where getopt stops */
    const int option =
        only_words_left ? OPTION_END : getopt_long_only(argc, argv, "-:", table, NULL);
    if (option == OPTION_END) {
        only_words_left = optind < argc;
        *value = only_words_left ? argv[optind++] : NULL;
        return *value ? OPTION_WORD : OPTION_END;
    }
    *value = optarg;
    if (option == ':' || (option >= OPTION_CLOCK && optarg && !optarg[0])) {
        error_set(error, "%s needs a value", argv[optind - (argv[optind - 1][0] ? 1 : 2)]);
        return OPTION_BAD;
    }
    if (option >= OPTION_CLOCK && optarg && optarg == argv[optind - 1] &&
        looks_like_option(optarg)) {
        error_set(error, "%s needs a value, and '%s' looks like an option", argv[optind - 2],
                  optarg);
        return OPTION_BAD;
    }
    if (option == OPTION_WORD && optarg && starts_with_long_dash(optarg)) {
        error_set(error, "'%s' starts with a long dash; type -- in its place", optarg);
        return OPTION_BAD;
    }
    if (option == OPTION_BAD)
        error_set(error, "unknown option '%s'; --help lists the options", argv[optind - 1]);
    return option;
}

bool options_parse(const Syntax *syntax, void *request, int argc, char **argv, bool *help,
                   Error *error)
{
    const char *value = NULL;
    *help = false;
    for (int option;
         (option = next_option(argc, argv, syntax->options, &value, error)) != OPTION_END;) {
        if (option == OPTION_HELP)
            *help = true;
        else if (option == OPTION_BAD || !syntax->take(request, option, value, error))
            return false;
    }
    return *help || !syntax->finish || syntax->finish(request, error);
}

bool options_read(const Syntax *syntax, void *request, int argc, char **argv, Status *status)
{
    Error error;
    bool help = false;
    const bool parsed = options_parse(syntax, request, argc, argv, &help, &error);
    *status = parsed ? STATUS_DONE : command_report(&error, STATUS_BAD_INPUT);
    if (parsed && help)
        fputs(syntax->usage, stdout);
    return parsed && !help;
}

static bool read_clock(MachineConfig *config, const char *value, Error *error)
{
    config->clock = board_clock_named(value);
    return config->clock || FAIL(error, "--clock is 1, 8, 16 or 16.5 (MHz), not '%s'", value);
}

static bool read_panel(MachineConfig *config, const char *value, Error *error)
{
    config->panel = board_panel_named(value);
    return config->panel ||
           FAIL(error, "--panel is ssd1306, ssd1306-128x32 or sh1106, not '%s'", value);
}

/* Modules are often labelled with the address and its write bit: 0x78 or 0x7a. */
static bool read_address(MachineConfig *config, const char *value, Error *error)
{
    char *end = NULL;
    const long number = strtol(value, &end, 16);
    for (uint8_t address = BOARD_PANEL_ADDRESS; address <= BOARD_PANEL_ALTERNATE_ADDRESS;
         address++) {
        if (!*end && (number == address || number == address << 1)) {
            config->panel_address = address;
            return true;
        }
    }
    return FAIL(error, "--address is 0x3c or 0x3d, not '%s'", value);
}

bool options_read_word(const char **word, const char *value, Error *error)
{
    if (*word)
        return FAIL(error, "give either '%s' or '%s', not both; a name with spaces needs quotes",
                    *word, value);
    *word = value;
    return true;
}

bool options_read_board(MachineConfig *config, int option, const char *value, Error *error)
{
    if (option == OPTION_BOARD)
        return board_lookup(&config->board, value, error);
    if (option == OPTION_CLOCK)
        return read_clock(config, value, error);
    return option == OPTION_PANEL ? read_panel(config, value, error)
                                  : read_address(config, value, error);
}

bool options_read_inspector(InspectorOptions *options, int option, const char *value, Error *error)
{
    if (option == OPTION_STRICT)
        return options->strict = true;
    int64_t port = 0;
    if (!text_number(value, 0, UINT16_MAX, &port))
        return FAIL(error, "--gdb is a port from 0 to 65535, such as 1234, not '%s'", value);
    options->port = (uint16_t)port;
    return options->gdb = true;
}

bool options_read_ticks(uint32_t *ticks, const char *value, Error *error)
{
    int64_t number = 0;
    if (!text_number(value, 1, OPTIONS_MAX_TICKS, &number)) {
        return FAIL(error, "--ticks is a whole number from 1 to %d, not '%s'", OPTIONS_MAX_TICKS,
                    value);
    }
    *ticks = (uint32_t)number;
    return true;
}

bool options_read_seconds(uint32_t *ticks, const char *value, Error *error)
{
    const double ticks_per_second = (double)BOARD_CLOCK_HZ / BOARD_TICK_CYCLES;
    char *end = NULL;
    const double exact = strtod(value, &end) * ticks_per_second;
    if (*end || !(exact > 0 && exact <= OPTIONS_MAX_TICKS)) {
        return FAIL(error, "--seconds is a number such as 2.5, above 0 and up to %.0f, not '%s'",
                    OPTIONS_MAX_TICKS / ticks_per_second, value);
    }
    *ticks = exact < 1 ? 1 : (uint32_t)(exact + 0.5);
    return true;
}
