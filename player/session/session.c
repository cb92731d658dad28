#include "player/session/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "host/image/image_file.h"
#include "host/terminal.h"

enum { BOOT_TICKS = 90 };

/* `eeprom` is NULL for a blank one. */
static void power_on(Session *session, const uint8_t *eeprom)
{
    Error never;
    const ConsoleOptions options = {eeprom, session->machine};
    console_close(session->console);
    session->console = target_open(&session->target, session->emulated, &options, &never);
    session->console->printer.show = terminal_print_line;
    if (session->inspector && session->console->machine) {
        inspector_attach(session->inspector, session->console->machine,
                         target_symbols(&session->target, session->path));
    }
    session->ticks = 0;
    session->crashed = false;
    session->jumped = true;
    history_forget(&session->history);
    session->keeper.branch = BRANCH_NONE;
    keeper_branch(&session->keeper, console_eeprom(session->console), BRANCH_BLANK);
}

static void find_save(Session *session, const char *folder)
{
    Error error;
    if (!keeper_open(&session->keeper, folder, &session->target, &error))
        notice_report(session->notice, &error);
}

Session *session_open(const SessionPlan *plan, Notice *notice, Error *error)
{
    if (plan->emulated && !target_image(plan->target, error))
        return NULL;
    Session *session = memory_zeroed(sizeof *session);
    session->target = *plan->target;
    session->title = memory_format("%s", plan->title);
    session->path = plan->path ? memory_format("%s", plan->path) : NULL;
    session->emulated = plan->emulated;
    session->machine = plan->machine;
    session->machine.sound = session->machine.glass = true;
    session->notice = notice;
    session->inspector = plan->inspector;
    const GameEntry *game = plan->target->game;
    session->recorder = (Recorder){
        .folder = plan->folder, .name = game ? game->id : session->title, .notice = notice};
    if (plan->path)
        watch_start(&session->watch, plan->path);
    find_save(session, plan->folder);
    power_on(session, session->keeper.kept);
    return session;
}

void session_close(Session *session)
{
    if (!session)
        return;
    session->notice->work_lost |= !session_keep_save(session);
    recorder_finish_gif(&session->recorder);
    recorder_finish_input(&session->recorder, session->ticks);
    history_free(&session->history);
    console_close(session->console);
    free(session->title);
    free(session->path);
    free(session);
}

/* A game has nothing to draw from until its first tick has run. */
static void read_frame(Session *session, Frame *frame)
{
    if (session->ticks)
        console_frame(session->console, frame);
    else
        memset(frame, 0, sizeof *frame);
}

static void film(Session *session)
{
    if (!session->recorder.gif)
        return;
    Frame frame;
    read_frame(session, &frame);
    recorder_add_frame(&session->recorder, &frame);
}

void session_start_gif(Session *session)
{
    recorder_start_gif(&session->recorder);
    film(session);
}

void session_screenshot(Session *session)
{
    Frame frame;
    read_frame(session, &frame);
    recorder_screenshot(&session->recorder, &frame);
}

/* Otherwise the player would see only a dark screen. */
static void explain_silent_panel(Session *session)
{
    Error advice;
    if (console_unanswered(session->console, &advice))
        notice_report(session->notice, &advice);
}

void session_tick(Session *session, uint8_t buttons)
{
    if (session->crashed)
        return;
    if (!session->console->halted)
        history_note(&session->history, session->console, session->ticks);
    if (session->recorder.taking_input)
        script_record(&session->recorder.input, session->ticks, buttons);
    session->jumped = false;
    session->crashed = !console_tick(session->console, buttons, &session->fault);
    if (session->console->halted)
        return;
    session->ticks++;
    film(session);
    if (session->ticks == BOOT_TICKS)
        explain_silent_panel(session);
}

void session_light(Session *session, Light *light)
{
    if (session->jumped || session->console->halted) {
        Frame frame;
        read_frame(session, &frame);
        frame_light(&frame, light);
    } else {
        console_light(session->console, light);
    }
}

/* Our games wait for a quiet moment and then save a byte a tick. Letting the save finish and
 * then undoing that gets it to disk at once, and leaves the run as a replay would have it. */
static void read_finished_eeprom(Console *console, uint8_t *eeprom)
{
    void *state = memory_zeroed(console->state_size);
    console_save_state(console, state);
    console_finish_save(console);
    memcpy(eeprom, console_eeprom(console), BOARD_EEPROM_BYTES);
    console_load_state(console, state);
    free(state);
}

bool session_keep_save(Session *session)
{
    Error error;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    if (session->target.game && session->ticks && !session->crashed)
        read_finished_eeprom(session->console, eeprom);
    else
        memcpy(eeprom, console_eeprom(session->console), sizeof eeprom);
    if (!keeper_offer(&session->keeper, eeprom, &error))
        notice_report(session->notice, &error);
    return keeper_is_current(&session->keeper, eeprom);
}

void session_restart(Session *session)
{
    session_keep_save(session);
    keeper_refresh(&session->keeper);
    power_on(session, session->recorder.taking_input ? NULL : session->keeper.kept);
}

void session_record_input(Session *session)
{
    session->recorder.taking_input = true;
    session_restart(session);
}

static void keep_save_before_jump(Session *session)
{
    if (!session->jumped)
        session_keep_save(session);
}

static void arrive(Session *session)
{
    session->jumped = true;
    session->crashed = false;
    keeper_branch(&session->keeper, console_eeprom(session->console), BRANCH_OLDER);
    film(session);
}

void session_rewind(Session *session)
{
    keep_save_before_jump(session);
    if (history_rewind(&session->history, session->console, &session->ticks))
        arrive(session);
}

void session_save_state(Session *session, size_t slot)
{
    history_save(&session->history, slot, session->console, session->ticks);
    notice_say(session->notice, "State %zu saved", slot + 1);
}

void session_load_state(Session *session, size_t slot)
{
    if (session->recorder.taking_input) {
        notice_say(session->notice, "A recording can rewind, but cannot load a state");
        return;
    }
    keep_save_before_jump(session);
    const bool loaded = history_load(&session->history, slot, session->console, &session->ticks);
    if (loaded)
        arrive(session);
    notice_say(session->notice, "State %zu %s", slot + 1, loaded ? "loaded" : "is empty");
}

void session_follow_file(Session *session)
{
    if (!session->path || !watch_changed(&session->watch, session->path))
        return;
    Error error;
    Image image;
    if (!image_load(&image, session->path, &error)) {
        notice_report(session->notice, &error);
        return;
    }
    notice_say(session->notice, "Reloaded %s: %u bytes", session->title, image.size);
    session->notice->work_lost |= !session_keep_save(session);
    recorder_finish_input(&session->recorder, session->ticks);
    history_free(&session->history);
    const Keeper before = session->keeper;
    session->target.image = image;
    find_save(session, before.folder);
    if (bytes_are_blank(session->keeper.kept, BOARD_EEPROM_BYTES) &&
        !keeper_offer(&session->keeper, before.kept, &error))
        notice_report(session->notice, &error);
    power_on(session, session->keeper.kept);
}
