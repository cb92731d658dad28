#include "player/launcher/launcher.h"

#include <string.h>

#include "player/console/buttons.h"
#include "player/console/catalogue.h"

enum { REPEAT_DELAY_TICKS = 20, REPEAT_PERIOD_TICKS = 6, LEAP_GAMES = 5, GLIDE_SHARE = 4 };

void launcher_select(Launcher *launcher, const char *id)
{
    for (uint32_t i = 0; i < CATALOGUE_SIZE; i++) {
        if (strcmp(CATALOGUE[i].id, id) == 0)
            *launcher = (Launcher){.selected = i, .reel = i * LAUNCHER_REEL_STEP};
    }
}

void launcher_move(Launcher *launcher, int32_t games)
{
    const int32_t count = (int32_t)CATALOGUE_SIZE;
    if (games % count == 0)
        return;
    launcher->selected = (uint32_t)(((int32_t)launcher->selected + games % count + count) % count);
    launcher->ticks = 0;
}

static int32_t games_to_move(const Launcher *launcher, uint8_t buttons)
{
    const int32_t above = (int32_t)launcher->selected;
    const int32_t below = (int32_t)CATALOGUE_SIZE - 1 - above;
    if (buttons & (BOARD_SWITCH_UP | BOARD_SWITCH_DOWN))
        return buttons & BOARD_SWITCH_UP ? -1 : 1;
    /* A leap stops at the end of the list. */
    if (buttons & BOARD_SWITCH_LEFT)
        return above < LEAP_GAMES ? -above : -LEAP_GAMES;
    if (buttons & BOARD_SWITCH_RIGHT)
        return below < LEAP_GAMES ? below : LEAP_GAMES;
    return 0;
}

static void glide(Launcher *launcher)
{
    const uint32_t goal = launcher->selected * LAUNCHER_REEL_STEP;
    if (launcher->reel < goal)
        launcher->reel += (goal - launcher->reel + GLIDE_SHARE - 1) / GLIDE_SHARE;
    else
        launcher->reel -= (launcher->reel - goal + GLIDE_SHARE - 1) / GLIDE_SHARE;
}

bool launcher_tick(Launcher *launcher, uint8_t buttons)
{
    buttons = buttons_resolve(buttons);
    const uint8_t pressed = buttons & (uint8_t)~launcher->held;
    launcher->held = buttons;
    launcher->ticks++;
    if (pressed & BOARD_SWITCH_FIRE)
        return true;
    if (pressed) {
        launcher->repeat_wait = REPEAT_DELAY_TICKS;
        launcher_move(launcher, games_to_move(launcher, pressed));
    } else if (launcher->repeat_wait && --launcher->repeat_wait == 0) {
        launcher->repeat_wait = REPEAT_PERIOD_TICKS;
        launcher_move(launcher, games_to_move(launcher, buttons));
    }
    glide(launcher);
    return false;
}
