/* The one game that is open. */
#include <string.h>

#include "base/memory.h"
#include "emulator/image/eeprom_format.h"
#include "player/session/pace.h"
#include "player/session/slots.h"
#include "player/ui/play.h"
#include "ports/web/glue/item.h"
#include "ports/web/glue/page.h"
#include "ports/web/glue/picture.h"
#include "ports/web/glue/user.h"

/* The script's name for each action, and the desktop's key for it. */
static const struct {
    const char *name;
    Key key;
} KEYS[] = {
    {"left", KEY_LEFT},         {"right", KEY_RIGHT}, {"up", KEY_UP},
    {"down", KEY_DOWN},         {"fire", KEY_ENTER},  {"rewind", KEY_BACKSPACE},
    {"fast-forward", KEY_TAB},  {"restart", 'r'},     {"save-state", KEY_F(5)},
    {"load-state", KEY_F(7)},   {"effect", 'g'},      {"colour", KEY_F(2)},
    {"turn", KEY_F(4)},         {"mute", 's'},        {"louder", KEY_PAGE_UP},
    {"quieter", KEY_PAGE_DOWN},
};

static Session *session;
static Controls controls;
static SoundPace sound_pace;
static uint32_t ticks_run;

static void show(void)
{
    Light light;
    session_light(session, &light);
    picture_show(&light);
    user_show_notice();
}

EXPORT(uint32_t, ticks_due, (double now_ms))
{
    static uint64_t next_us;
    return pace_ticks_due(&next_us, (uint64_t)(now_ms * 1000));
}

EXPORT(void, play_open, (const Item *item))
{
    Error error;
    const SessionPlan plan = {.target = &item->target,
                              .title = item->about.title,
                              .machine = item_machine(item),
                              .store = &USER_STORE};
    session = session_open(&plan, &user_notice, &error);
    if (!session) {
        page_fail(error.text);
        return;
    }
    controls = (Controls){0};
    preferences_enter_game(&user_preferences, &item->owner, session->run.console);
    show();
}

EXPORT(void, play_close, (void))
{
    session_close(session);
    session = NULL;
    user_show_notice();
}

/* For when the game stops or goes on: presses so far are not for it, and the tab may close. */
EXPORT(void, play_settle, (void))
{
    controls_forget(&controls);
    session_keep_save(session);
    user_show_notice();
}

static void play_sound(void)
{
    const int16_t *samples;
    int16_t paced[PACE_MAX_SAMPLES];
    const size_t count = session_sound(session, &samples);
    const size_t made = pace_sound(&sound_pace, samples, count, page_queued(),
                                   user_preferences.muted ? 0 : user_preferences.volume, paced);
    if (made)
        page_queue(paced, made);
}

EXPORT(void, play_run, (uint32_t ticks))
{
    for (uint32_t i = 0; i < ticks; i++) {
        if (play_tick(session, &controls, user_preferences.look.turns, NULL))
            play_sound();
        if (++ticks_run % SESSION_KEEP_TICKS == 0)
            session_keep_save(session);
    }
    if (ticks)
        show();
}

EXPORT(bool, play_replay, (void))
{
    const bool replayed = session_replay(session);
    if (replayed && !session->loading && !run_replaying(&session->run))
        show();
    return replayed;
}

EXPORT(void, play_save_state, (size_t slot))
{
    if (!session_save_state(session, slot))
        page_say(user_notice.message.text, true);
    user_show_notice();
}

EXPORT(void, play_load_state, (size_t slot))
{
    session_load_state(session, slot);
    show();
}

EXPORT(size_t, play_slot_count, (void))
{
    return SESSION_SLOTS;
}

/* NULL for an empty slot. */
EXPORT(const uint8_t *, play_peek_state, (size_t slot))
{
    Frame frame;
    return session_peek_state(session, slot, &frame) ? picture_of_frame(&frame) : NULL;
}

static void carry_out(Action action)
{
    if (action == ACTION_RESTART) {
        session_restart(session);
        show();
    } else if (action == ACTION_SAVE_STATE) {
        play_save_state(0);
    } else if (action == ACTION_LOAD_STATE) {
        play_load_state(0);
    } else if (action == ACTION_TURN) {
        preferences_turn(&user_preferences, &session->keeper.owner, &user_notice);
    } else {
        preferences_change(&user_preferences, action, &user_notice);
    }
    user_show_notice();
}

EXPORT(void, play_action, (const char *name, bool down))
{
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (strcmp(name, KEYS[i].name) == 0 && controls_key(&controls, KEYS[i].key, down))
            carry_out(key_action(&controls.keymap, KEYS[i].key, KEYS_IN_PLAY));
    }
}

/* The board's bits for what the player holds. */
EXPORT(uint32_t, play_buttons, (void))
{
    uint32_t buttons = 0;
    for (Action action = ACTION_LEFT; action <= ACTION_FIRE; action++)
        buttons |= (uint32_t)controls_held(&controls, action) << action;
    return buttons;
}

/* Replies with the board, the clock and the panel that firmware is playing on. */
EXPORT(void, play_board, (void))
{
    const Board *board = console_board(session->run.console);
    const char *const texts[] = {board->title[0] ? board->title : board->name,
                                 board_clock_name(board->clock), board_panel_name(board->panel)};
    page_reply_texts(texts, COUNT_OF(texts));
}

EXPORT(bool, play_has_unkept_play, (void))
{
    return session_has_unkept_play(session);
}

EXPORT(void, play_fault, (void))
{
    page_reply_text(session->crashed ? session->fault.text : "");
}

EXPORT(const uint8_t *, play_screenshot, (void))
{
    Frame frame;
    run_frame(&session->run, &frame);
    return picture_of_frame(&frame);
}

EXPORT(void, play_import_save, (const char *name, char *bytes, size_t size))
{
    Error error;
    EepromFormat format;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    if (!eeprom_parse(eeprom, &format, name, bytes, size, &error))
        page_fail(error.text);
    else if (!session_import_save(session, eeprom))
        page_fail(user_notice.message.text);
    user_notice.changed = false;
    show();
}
