#include "player/ui/play.h"

#include "player/console/buttons.h"

enum { FAST_FORWARD_TICKS = 4 };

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
        session_tick(session, buttons_turned(buttons, turns));
        if (probe)
            probe_detach(probe, session->run.console);
    }
    return true;
}
