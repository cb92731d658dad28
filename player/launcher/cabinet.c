#include "player/launcher/cabinet.h"

#include <string.h>

static const char LAST_GAME[] = "last-game";

enum {
    KEEP_TICKS = 30,
    /* Firmware takes a while to be sure of the gesture, and a tap would be over by then. */
    PAUSE_TICKS = BOARD_GESTURE_TICKS + 3,
};

void cabinet_report(Cabinet *cabinet, const Error *error)
{
    Notice *notice = &cabinet->notice;
    if (!notice->ticks_left || strcmp(notice->message.text, error->text) != 0)
        notice_report(notice, error);
}

static void report_unless(Cabinet *cabinet, bool success, const Error *error)
{
    if (!success)
        cabinet_report(cabinet, error);
}

void cabinet_open(Cabinet *cabinet)
{
    Error unused;
    Buffer id = {0};
    cabinet->launcher = (Launcher){0};
    cabinet->scored = NULL;
    if (cabinet->store->read(cabinet->store, LAST_GAME, SAVE_NAME_BYTES, &id, &unused) ==
            STORE_FOUND &&
        id.size)
        launcher_select(&cabinet->launcher, id.bytes);
    buffer_free(&id);
}

void cabinet_keep_save(Cabinet *cabinet)
{
    if (!cabinet->unkept)
        return;
    Error error;
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    console_finished_eeprom(cabinet->run.console, eeprom);
    cabinet->unkept = !keeper_offer(&cabinet->keeper, eeprom, &error);
    report_unless(cabinet, !cabinet->unkept, &error);
}

void cabinet_leave(Cabinet *cabinet)
{
    if (!cabinet_playing(cabinet))
        return;
    Error error;
    cabinet_keep_save(cabinet);
    report_unless(cabinet, keeper_leave(&cabinet->keeper, &error), &error);
    console_close(cabinet->run.console);
    script_free(&cabinet->run.presses);
    memset(&cabinet->run, 0, sizeof cabinet->run);
    cabinet->unkept = false;
    cabinet->scored = NULL;
    cabinet->pad = (CabinetPad){.hidden = UINT8_MAX};
}

void cabinet_play(Cabinet *cabinet, const Owner *owner)
{
    Error error;
    Keeper *keeper = &cabinet->keeper;
    cabinet_leave(cabinet);
    report_unless(cabinet, keeper_open(keeper, cabinet->store, owner, &error), &error);
    const ConsoleOptions options = {.eeprom = keeper_latest(keeper)};
    if (cabinet->power_on)
        cabinet->power_on(cabinet, &options);
    else
        cabinet->run.console = console_open_native(owner->game, &options);
    keeper_start(keeper, console_eeprom(cabinet->run.console), false);
}

void cabinet_pause(Cabinet *cabinet)
{
    /* To anybody else's firmware, the gesture is a push of the stick. */
    if (cabinet_playing(cabinet) && cabinet->keeper.owner.tag)
        cabinet->pad.pause_ticks = PAUSE_TICKS;
}

static void choose(Cabinet *cabinet)
{
    const GameEntry *game = &CATALOGUE[cabinet->launcher.selected];
    const Owner owner = owner_of_game(game);
    Error unused; /* a store that fails will say so when there is a save to lose */
    cabinet->store->write(cabinet->store, LAST_GAME, game->id, strlen(game->id), &unused);
    launcher_select(&cabinet->launcher, game->id);
    cabinet_play(cabinet, &owner);
    cabinet->pad.hidden = UINT8_MAX;
}

static void play_tick(Cabinet *cabinet, uint8_t buttons)
{
    CabinetPad *pad = &cabinet->pad;
    if (buttons & (BOARD_GESTURE_PAUSE | CABINET_LEAVE))
        cabinet_pause(cabinet);
    buttons &= BOARD_GESTURE_PAUSE - 1;
    if (pad->pause_ticks) {
        pad->pause_ticks--;
        buttons = BOARD_GESTURE_PAUSE;
    }
    Error error;
    report_unless(cabinet, console_tick(cabinet->run.console, buttons, &error), &error);
    cabinet->unkept = true;
    if (++cabinet->run.ticks % KEEP_TICKS == 0)
        cabinet_keep_save(cabinet);
}

void cabinet_tick(Cabinet *cabinet, uint8_t buttons)
{
    CabinetPad *pad = &cabinet->pad;
    notice_tick(&cabinet->notice);
    pad->hidden &= buttons;
    buttons &= (uint8_t)~pad->hidden;
    if (!cabinet_playing(cabinet)) {
        const uint8_t start = buttons & BOARD_GESTURE_PAUSE ? BOARD_SWITCH_FIRE : 0;
        if (launcher_tick(&cabinet->launcher, (buttons & (BOARD_GESTURE_PAUSE - 1)) | start))
            choose(cabinet);
        return;
    }
    pad->leave_ticks = buttons & CABINET_LEAVE && !cabinet->one_game ? pad->leave_ticks + 1 : 0;
    if (pad->leave_ticks >= CABINET_LEAVE_TICKS)
        cabinet_leave(cabinet);
    else
        play_tick(cabinet, buttons);
}

uint32_t cabinet_best(Cabinet *cabinet)
{
    const GameEntry *game = &CATALOGUE[cabinet->launcher.selected];
    if (cabinet->scored != game) {
        uint8_t eeprom[BOARD_EEPROM_BYTES];
        save_peek(cabinet->store, game->id, eeprom);
        cabinet->best = catalogue_best(game, eeprom);
        cabinet->scored = game;
    }
    return cabinet->best;
}
