#include "player/ui/play.h"

#include "base/memory.h"

enum { FAST_FORWARD_TICKS = 4 };

/* The stick turns with the picture, so that up is always up the screen. */
static uint8_t turn_stick(uint8_t buttons, uint8_t turns)
{
    static const uint8_t CLOCKWISE[] = {BOARD_SWITCH_UP, BOARD_SWITCH_RIGHT, BOARD_SWITCH_DOWN,
                                        BOARD_SWITCH_LEFT};
    uint8_t turned = buttons & (BOARD_SWITCH_FIRE | BOARD_GESTURE_PAUSE);
    for (size_t i = 0; i < COUNT_OF(CLOCKWISE); i++) {
        if (buttons & CLOCKWISE[(i + turns) % COUNT_OF(CLOCKWISE)])
            turned |= CLOCKWISE[i];
    }
    return turned;
}

bool play_tick(Session *session, Controls *controls, uint8_t turns, Probe *probe)
{
    if (controls_held(controls, ACTION_REWIND)) {
        session_rewind(session);
        controls_forget(controls);
        return false;
    }
    if (session->crashed)
        return false;
    /* A board names its buttons as it is held. */
    const Board *board = console_board(session->run.console);
    turns = (uint8_t)((turns + 4 - (board ? board->turns : 0)) % 4);
    const bool hurried = controls_held(controls, ACTION_FAST_FORWARD);
    for (int32_t left = hurried ? FAST_FORWARD_TICKS : 1; left > 0; left--) {
        const uint8_t buttons = controls_tick(controls, session_least_press(session));
        if (probe)
            probe_attach(probe, session->run.console);
        session_tick(session, turn_stick(buttons, turns));
        if (probe)
            probe_detach(probe, session->run.console);
    }
    return true;
}
