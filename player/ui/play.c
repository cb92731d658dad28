#include "player/ui/play.h"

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
    const bool hurried = controls_held(controls, ACTION_FAST_FORWARD);
    for (int32_t left = hurried ? FAST_FORWARD_TICKS : 1; left > 0; left--) {
        const uint8_t buttons = controls_tick(controls, session_least_press(session));
        if (probe)
            probe_attach(probe, session->run.console);
        session_tick(session, console_turn_buttons(session->run.console, buttons, turns));
        if (probe)
            probe_detach(probe, session->run.console);
    }
    return true;
}
