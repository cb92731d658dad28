/* Events, time and buttons. */
#include <string.h>

#include "base/memory.h"
#include "player/session/pace.h"
#include "ports/playdate/port.h"

enum { FRAMES_A_SECOND = 50, DEGREES_A_GAME = 30 };

static const struct {
    PDButtons own;
    uint8_t button;
} PAD[] = {
    {kButtonLeft, BOARD_SWITCH_LEFT}, {kButtonRight, BOARD_SWITCH_RIGHT},
    {kButtonUp, BOARD_SWITCH_UP},     {kButtonDown, BOARD_SWITCH_DOWN},
    {kButtonA, BOARD_SWITCH_FIRE},    {kButtonB, CABINET_LEAVE},
};

PlaydateAPI *pd;

static Cabinet cabinet;
static uint32_t last_ms;
static uint64_t now_us, next_tick_us;
static uint8_t taps; /* presses that no tick has seen yet */
static float crank_degrees;

static uint8_t buttons_of(PDButtons own)
{
    uint8_t buttons = 0;
    for (size_t i = 0; i < COUNT_OF(PAD); i++) {
        if (own & PAD[i].own)
            buttons |= PAD[i].button;
    }
    return buttons;
}

static void turn_crank(void)
{
    crank_degrees += pd->system->getCrankChange();
    const int32_t games = (int32_t)(crank_degrees / DEGREES_A_GAME);
    crank_degrees -= (float)(games * DEGREES_A_GAME);
    if (!cabinet_playing(&cabinet))
        launcher_move(&cabinet.launcher, games);
}

/* The panel is slower than the games, so one frame in five runs two ticks. */
static int update(void *unused)
{
    (void)unused;
    PDButtons held, pushed, released;
    pd->system->getButtonState(&held, &pushed, &released);
    taps |= buttons_of(pushed);
    turn_crank();

    const uint32_t ms = pd->system->getCurrentTimeMilliseconds();
    now_us += (uint64_t)(ms - last_ms) * 1000;
    last_ms = ms;
    for (uint32_t due = pace_ticks_due(&next_tick_us, now_us); due; due--) {
        cabinet_tick(&cabinet, buttons_of(held) | taps);
        taps = 0;
        speaker_queue(cabinet_playing(&cabinet) ? console_tone(cabinet.run.console) : 0);
    }
    display_show(&cabinet);
    return 1;
}

static void leave_game(void *unused)
{
    (void)unused;
    cabinet_leave(&cabinet);
}

static void start(void)
{
    memset(&cabinet, 0, sizeof cabinet);
    cabinet.store = &DATA_STORE;
    cabinet_open(&cabinet);
    display_open();
    speaker_open();
    last_ms = pd->system->getCurrentTimeMilliseconds();
    next_tick_us = now_us;
    pd->display->setRefreshRate(FRAMES_A_SECOND);
    pd->system->addMenuItem("all games", leave_game, NULL);
    pd->system->setUpdateCallback(update, NULL);
}

int eventHandler(PlaydateAPI *playdate, PDSystemEvent event, uint32_t arg)
{
    (void)arg;
    pd = playdate;
    if (event == kEventInit) {
        start();
    } else if (event == kEventPause || event == kEventLock || event == kEventLowPower) {
        cabinet_keep_save(&cabinet);
        cabinet_pause(&cabinet);
    } else if (event == kEventTerminate) {
        cabinet_leave(&cabinet);
        display_close();
    }
    return 0;
}
