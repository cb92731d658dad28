#include "ports/libretro/options.h"

#include <string.h>

#include "base/memory.h"
#include "emulator/board/board_list.h"

enum { COLOUR, ROTATION, BLENDING, BOARD, OPTION_COUNT };

/* Each one's first value is its default. Colours are in the order of Tint. */
static struct retro_core_option_definition options[OPTION_COUNT + 1] = {
    [COLOUR] = {.key = "tinyjoypad_colour",
                .desc = "Panel colour",
                .info = "Two-colour panels have 16 yellow rows above 48 blue ones.",
                .values = {{"white", "White"},
                           {"blue", "Blue"},
                           {"yellow and blue", "Yellow and blue"},
                           {"yellow", "Yellow"}}},
    [ROTATION] = {.key = "tinyjoypad_rotation",
                  .desc = "Rotation",
                  .info = "For games that are held sideways. The pad turns with the picture.",
                  .values = {{"0", "None"},
                             {"90", "Quarter turn clockwise"},
                             {"180", "Upside down"},
                             {"270", "Quarter turn anticlockwise"}}},
    [BLENDING] = {.key = "tinyjoypad_blending",
                  .desc = "Flicker blending",
                  .info = "Shows what a .hex draws on every other frame as a steady grey.",
                  .values = {{"enabled", NULL}, {"disabled", NULL}}},
    [BOARD] = {.key = "tinyjoypad_board",
               .desc = "Board",
               .info = "The wiring that a .hex is played on. Changing it restarts the game.",
               .values = {{"auto", "Find it from the game"}}},
};

static void list_boards(void)
{
    static Board boards[RETRO_NUM_CORE_OPTION_VALUES_MAX - 2];
    for (size_t i = 0; i < BOARD_COUNT && i < COUNT_OF(boards); i++) {
        boards[i] = board_at(i);
        options[BOARD].values[i + 1] =
            (struct retro_core_option_value){boards[i].name, boards[i].title};
    }
}

/* The form that every front end takes: "Title; first|second". */
static void declare_as_text(retro_environment_t environment)
{
    Buffer texts[OPTION_COUNT] = {0};
    struct retro_variable variables[OPTION_COUNT + 1] = {0};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        buffer_format(&texts[i], "%s; ", options[i].desc);
        for (size_t value = 0; options[i].values[value].value; value++)
            buffer_format(&texts[i], "%s%s", value ? "|" : "", options[i].values[value].value);
        variables[i] = (struct retro_variable){options[i].key, texts[i].bytes};
    }
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
    for (size_t i = 0; i < OPTION_COUNT; i++)
        buffer_free(&texts[i]);
}

void options_declare(retro_environment_t environment)
{
    list_boards();
    for (size_t i = 0; i < OPTION_COUNT; i++)
        options[i].default_value = options[i].values[0].value;
    unsigned version = 0;
    if (environment(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, &version) && version >= 1)
        environment(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, options);
    else
        declare_as_text(environment);
}

static uint8_t chosen(retro_environment_t environment, size_t option)
{
    struct retro_variable variable = {options[option].key, NULL};
    if (!environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) || !variable.value)
        return 0;
    for (uint8_t i = 0; options[option].values[i].value; i++) {
        if (strcmp(options[option].values[i].value, variable.value) == 0)
            return i;
    }
    return 0;
}

HostedOptions options_read(retro_environment_t environment)
{
    const uint8_t board = chosen(environment, BOARD);
    HostedOptions result = {
        .look = {.tint = (Tint)chosen(environment, COLOUR), .turns = chosen(environment, ROTATION)},
        .blending = chosen(environment, BLENDING) == 0};
    if (board)
        result.board = board_at(board - 1U);
    return result;
}
