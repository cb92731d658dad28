#include "player/ui/menu/preview.h"

#include <string.h>

enum { TITLE_TICKS = 150, PRESS_TICKS = 12, PRESS_PERIOD = 60, LEAST_DEMO_TICKS = 300 };

static void power_on(Preview *preview)
{
    const ConsoleOptions options = {.machine = preview->machine};
    console_close(preview->console);
    preview->console =
        target_open(&preview->target, preview->emulated, &options, &preview->failure);
    preview->ticks = 0;
}

void preview_start(Preview *preview, const Target *target, bool emulated,
                   const MachineConfig *machine)
{
    preview_stop(preview);
    preview->target = *target;
    preview->emulated = emulated;
    preview->machine = *machine;
    preview->machine.glass = true;
    if (!target->game || catalogue_demo(target->game, &preview->demo, &preview->failure))
        power_on(preview);
}

/* A file has no demo. After its title, this presses the button and stirs the stick. */
static uint8_t fidget(uint32_t ticks)
{
    static const uint8_t STICK[] = {0, BOARD_SWITCH_RIGHT, BOARD_SWITCH_UP,   BOARD_SWITCH_LEFT,
                                    0, BOARD_SWITCH_DOWN,  BOARD_SWITCH_LEFT, BOARD_SWITCH_RIGHT};
    if (ticks < TITLE_TICKS)
        return 0;
    ticks -= TITLE_TICKS;
    return ticks % PRESS_PERIOD < PRESS_TICKS ? BOARD_SWITCH_FIRE
                                              : STICK[ticks / PRESS_PERIOD % sizeof STICK];
}

void preview_tick(Preview *preview)
{
    if (!preview->console)
        return;
    const bool has_demo = preview->target.game != NULL;
    if (has_demo && preview->ticks > script_length(&preview->demo) &&
        preview->ticks > LEAST_DEMO_TICKS)
        power_on(preview);
    preview->buttons =
        has_demo ? script_buttons(&preview->demo, preview->ticks) : fidget(preview->ticks);
    preview->ticks++;
    if (!console_tick(preview->console, preview->buttons, &preview->failure)) {
        console_close(preview->console);
        preview->console = NULL;
        preview->buttons = 0;
    } else if (preview->ticks == CONSOLE_DARK_TICKS) {
        console_stays_dark(preview->console, &preview->failure);
    } else if (console_has_drawn(preview->console)) {
        preview->failure.text[0] = '\0';
    }
}

void preview_skip_to_play(Preview *preview)
{
    const uint32_t until =
        preview->target.game ? script_length(&preview->demo) * 3 / 5 : LEAST_DEMO_TICKS;
    while (preview->console && preview->ticks < until)
        preview_tick(preview);
}

void preview_light(Preview *preview, Light *light)
{
    if (preview->console && preview->ticks)
        console_light(preview->console, light);
    else
        memset(light, 0, sizeof *light);
}

void preview_stop(Preview *preview)
{
    console_close(preview->console);
    script_free(&preview->demo);
    memset(preview, 0, sizeof *preview);
}
