#include "player/session/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/session/slots.h"

enum {
    BOOT_TICKS = 90,
    /* A millisecond or two on a desktop, so that a slow phone still draws its frames. */
    REPLAY_TICKS = 8,
    /* Other people's firmware may read its buttons only twelve times a second. */
    LEAST_PRESS_FOR_OTHERS = 5,
    LEAST_PRESS = 2,
};

static void tell_port(Session *session, void (*hook)(void *context, Session *session))
{
    if (hook)
        hook(session->hooks.context, session);
}

static bool succeeded(Session *session, bool success, const Error *error)
{
    if (!success)
        notice_report(session->notice, error);
    return success;
}

static ConsoleOptions console_options(const Session *session, const uint8_t *eeprom)
{
    return (ConsoleOptions){eeprom, session->machine, session->hooks.print};
}

/* Takes `run` for its own. */
static void change_run(Session *session, const Run *run)
{
    session_stop_loading(session);
    run_stop(&session->run);
    rewind_free(&session->past);
    session->run = *run;
    session->crashed = false;
    session->jumped = true;
    session->unkept = false;
    tell_port(session, session->hooks.new_console);
}

static void power_on(Session *session)
{
    Run run;
    Error never;
    const ConsoleOptions options =
        console_options(session, session->recording ? NULL : keeper_latest(&session->keeper));
    run_start(&run, &session->target, session->emulated, &options, &never);
    run.recorded = session->recording;
    change_run(session, &run);
    keeper_start(&session->keeper, run.first_eeprom, run.recorded);
    Error news;
    if (!session->notice->bad && console_board_news(run.console, &news))
        notice_say(session->notice, "Now %s", news.text);
}

static void find_save(Session *session, const Store *store)
{
    Error error;
    const Owner owner = target_owner(&session->target);
    succeeded(session, keeper_open(&session->keeper, store, &owner, &error), &error);
}

void session_change_machine(Session *session, const MachineConfig *machine, bool emulated)
{
    session->emulated = emulated;
    session->machine = *machine;
    session->machine.sound = session->machine.glass = true;
}

uint64_t session_setup(const Session *session)
{
    return session->target.game && !session->emulated ? 0 : run_setup(&session->machine);
}

Session *session_open(const SessionPlan *plan, Notice *notice, Error *error)
{
    if (plan->emulated && !target_image(plan->target, error))
        return NULL;
    Session *session = memory_zeroed(sizeof *session);
    session->target = *plan->target;
    session->title = memory_format("%s", plan->title);
    session->path = plan->path ? memory_format("%s", plan->path) : NULL;
    session_change_machine(session, &plan->machine, plan->emulated);
    session->hooks = plan->hooks;
    session->keeps_place = plan->keeps_place;
    session->notice = notice;
    find_save(session, plan->store);
    power_on(session);
    return session;
}

bool session_keep_save(Session *session)
{
    Keeper *keeper = &session->keeper;
    const bool was_refused = keeper->refused;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    /* What a replay saves was saved when it was first played. */
    if (run_replaying(&session->run))
        memcpy(eeprom, keeper->seen, sizeof eeprom);
    else
        console_finished_eeprom(session->run.console, eeprom);
    Error error;
    const bool kept = succeeded(session, keeper_offer(keeper, eeprom, &error), &error);
    if (keeper->refused && !was_refused && !keeper->owner.tag)
        notice_say(session->notice,
                   "A recorded run leaves your save alone; restart to return to it");
    session->run.recorded = keeper->from_blank;
    return kept;
}

/* Before the run ends or jumps. */
static bool settle_save(Session *session)
{
    Error error;
    return session_keep_save(session) &&
           succeeded(session, keeper_leave(&session->keeper, &error), &error);
}

void session_close(Session *session)
{
    if (!session)
        return;
    session->notice->work_lost |= !settle_save(session);
    session_keep_place(session);
    session_stop_loading(session);
    rewind_free(&session->past);
    run_stop(&session->run);
    free(session->title);
    free(session->path);
    free(session);
}

static void arrive(Session *session)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    console_finished_eeprom(session->run.console, eeprom);
    keeper_jump(&session->keeper, eeprom, session->run.recorded);
    session->jumped = true;
    tell_port(session, session->hooks.moved);
}

bool session_replay(Session *session)
{
    Run *run = &session->run;
    if (session->loading) {
        session_go_on_loading(session);
        return true;
    }
    if (!run_replaying(run))
        return false;
    const uint32_t percent = (uint32_t)((uint64_t)run->ticks * 100 / run->replay_until);
    session->crashed = !run_replay(run, REPLAY_TICKS, &session->fault);
    if (run_replaying(run)) {
        notice_say(session->notice,
                   "The game has changed. Replaying the state on its own version: %u%%", percent);
    } else {
        notice_say(session->notice,
                   "State loaded, on the version of the game that it was made with");
        arrive(session);
    }
    return true;
}

void session_tick(Session *session, uint8_t buttons)
{
    Run *run = &session->run;
    if (session_replay(session) || session->crashed)
        return;
    if (!console_halted(run->console))
        rewind_note(&session->past, run);
    session->jumped = false;
    session->unkept |= buttons != 0;
    session->touched |= buttons != 0;
    session->crashed = !run_tick(run, buttons, &session->fault);
    if (console_halted(run->console))
        return;
    tell_port(session, session->hooks.moved);
    /* Otherwise the player would see only a dark screen. */
    Error advice;
    if ((run->ticks == BOOT_TICKS || run->ticks == CONSOLE_DARK_TICKS) &&
        console_stays_dark(run->console, &advice))
        notice_report(session->notice, &advice);
}

uint8_t session_least_press(const Session *session)
{
    return session->keeper.owner.tag ? LEAST_PRESS : LEAST_PRESS_FOR_OTHERS;
}

void session_light(Session *session, Light *light)
{
    if (session->jumped || console_halted(session->run.console)) {
        Frame frame;
        run_frame(&session->run, &frame);
        frame_light(&frame, light);
    } else {
        console_light(session->run.console, light);
    }
}

size_t session_sound(Session *session, const int16_t **samples)
{
    const size_t count = console_sound(session->run.console, samples);
    const bool still = session->jumped || session->crashed || session->loading;
    return still || console_halted(session->run.console) ? 0 : count;
}

const char *session_leaving_advice(const Session *session)
{
    const Keeper *keeper = &session->keeper;
    if (keeper->blocked || keeper->unwritten)
        return "Your save cannot be written, and will be lost.";
    if (session_would_keep_place(session))
        return keeper->has_save || keeper->owner.tag ? "Your place and your save are kept."
                                                     : "Your place is kept.";
    if (keeper->owner.tag)
        return "Your best score is kept.";
    return keeper->has_save ? "What the game has saved is kept."
                            : "This game has saved nothing, so no score is kept.";
}

void session_restart(Session *session)
{
    settle_save(session);
    session_keep_undo(session);
    power_on(session);
}

bool session_import_save(Session *session, const uint8_t *eeprom)
{
    Error error;
    if (!settle_save(session) ||
        !succeeded(session, keeper_import(&session->keeper, eeprom, &error), &error))
        return false;
    session_keep_undo(session);
    power_on(session);
    return true;
}

void session_replace_image(Session *session, const Image *image)
{
    session->notice->work_lost |= !settle_save(session);
    const Keeper before = session->keeper;
    session->target.image = *image;
    find_save(session, before.store);
    Error error;
    if (before.has_save && !session->keeper.has_save)
        succeeded(session, keeper_offer(&session->keeper, before.kept, &error), &error);
    power_on(session);
}

void session_rewind(Session *session)
{
    session_stop_loading(session);
    if (!session->jumped)
        settle_save(session);
    if (rewind_step(&session->past, &session->run)) {
        session->crashed = false;
        arrive(session);
    }
}

void session_resume(Session *session, const Run *run)
{
    settle_save(session);
    session_keep_undo(session);
    change_run(session, run);
    if (!run_replaying(run))
        arrive(session);
}

void session_start_recording(Session *session)
{
    session->recording = true;
    session_restart(session);
}

void session_write_recording(Session *session, Buffer *text)
{
    script_end(&session->run.presses, session->run.ticks);
    script_write(&session->run.presses, text);
}
