/* The instructions that the port runs in a frame, on qemu's Cortex-M7 with `-icount shift=0`. */
#include <stdio.h>

#include "player/console/catalogue.h"
#include "tests/ports/expect.h"
#include "tests/ports/playdate/device.h"

enum { FRAME_MS = 20, TICK_US = 16640, FRAMES_A_CHOICE = 25, CYCLES_A_FRAME = 168000 * FRAME_MS };

typedef struct Tally {
    const char *name, *worst_game;
    uint64_t sum;
    uint32_t frames, worst;
} Tally;

static void frame(Tally *tally, const GameEntry *game, PDButtons held)
{
    device.held = held;
    device_frame(FRAME_MS);
    tally->sum += device.instructions;
    tally->frames++;
    if (device.instructions > tally->worst) {
        tally->worst = device.instructions;
        tally->worst_game = game->id;
    }
}

static void play_demo(Tally *tally, const GameEntry *game)
{
    Script demo;
    EXPECT(catalogue_demo(game, &demo, &(Error){0}));
    for (uint32_t ms = 0, tick; (tick = ms * 1000 / TICK_US) < script_length(&demo);
         ms += FRAME_MS) {
        const uint8_t buttons = script_buttons(&demo, tick);
        const bool fire = (buttons | script_buttons(&demo, tick + 1)) & BOARD_SWITCH_FIRE;
        frame(tally, game, (buttons & 15) | (fire ? kButtonA : 0));
    }
    script_free(&demo);
}

static void report(const Tally *tally)
{
    EXPECT(tally->frames > 0);
    printf("%-20s %8lu in the mean, %8lu at worst (%s): %lu%% of a frame's cycles at 168 MHz\n",
           tally->name, (unsigned long)(tally->sum / tally->frames), (unsigned long)tally->worst,
           tally->worst_game, (unsigned long)tally->worst * 100 / CYCLES_A_FRAME);
}

int main(void)
{
    Tally choosing = {"in the launcher"}, starting = {"starting a game"}, playing = {"in play"};
    device_launch(0);
    for (const GameEntry *game = CATALOGUE; game < CATALOGUE + CATALOGUE_SIZE; game++) {
        for (int count = 0; count < FRAMES_A_CHOICE; count++)
            frame(&choosing, game, game > CATALOGUE && count == 1 ? kButtonDown : 0);
        frame(&starting, game, kButtonA);
        play_demo(&playing, game);
        device_choose("all games");
    }
    report(&choosing);
    report(&starting);
    report(&playing);
    return 0;
}
