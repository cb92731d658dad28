#include "emulator/board/glass.h"

#include <math.h>

#include "hw/board.h"

enum {
    GLANCE_PERIOD = BOARD_TICK_CYCLES / 4,
    LONGEST_FLICKER = 15, /* glances that a flickering pixel stays on or off: 62 ms */
    FLICKER_EDGES = 4,    /* fewer are something passing by */
    DIMMEST = 96,
    BRIGHTEST = 255,
};

static uint64_t lowest_bits(uint32_t count)
{
    return count < GLASS_GLANCES ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

static void record(Glass *glass, Panel *panel, uint64_t time, uint32_t glances)
{
    Frame frame;
    panel_render(panel, time, &frame);
    const uint64_t lit = lowest_bits(glances);
    for (int32_t y = 0; y < FRAME_HEIGHT; y++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++) {
            const uint64_t older = glass->history[y][x] << 1 << (glances - 1);
            glass->history[y][x] = older | (lit & -(uint64_t)frame_pixel(&frame, x, y));
        }
    }
}

void glass_start(Glass *glass, Panel *panel, uint64_t time)
{
    glass->watching = true;
    glass->unread = 0;
    glass->next_glance = time + GLANCE_PERIOD;
    record(glass, panel, time, GLASS_GLANCES);
}

void glass_catch_up(Glass *glass, Panel *panel, uint64_t time)
{
    if (time < glass->next_glance)
        return;
    const uint64_t due = (time - glass->next_glance) / GLANCE_PERIOD + 1;
    const uint32_t kept = due < GLASS_GLANCES ? (uint32_t)due : GLASS_GLANCES;
    record(glass, panel, time, kept);
    glass->next_glance += due * GLANCE_PERIOD;
    glass->unread = glass->unread + kept < GLASS_GLANCES ? glass->unread + kept : GLASS_GLANCES;
}

/* The eye is far from linear in current, and even contrast 0 glows. */
static uint32_t brightness(uint8_t contrast)
{
    return (uint32_t)lround(DIMMEST + (BRIGHTEST - DIMMEST) * sqrt(sqrt(contrast / 255.0)));
}

static uint8_t mean(uint64_t history, uint32_t glances, uint32_t full)
{
    const uint32_t lit = (uint32_t)__builtin_popcountll(history & lowest_bits(glances));
    return (uint8_t)(full * lit / glances);
}

static uint8_t pixel_light(uint64_t history, uint32_t unread, uint32_t full)
{
    if (history == 0 || history == UINT64_MAX)
        return history ? (uint8_t)full : 0;
    uint64_t edges = (history ^ history >> 1) << 1; /* bit n: it changed n glances ago */
    const uint32_t newest = edges ? (uint32_t)__builtin_ctzll(edges) : 0;
    uint32_t count = 0, age = 0, whole_cycles = 0;
    for (; edges && (uint32_t)__builtin_ctzll(edges) - age <= LONGEST_FLICKER; edges &= edges - 1) {
        age = (uint32_t)__builtin_ctzll(edges);
        if (count++ % 2 == 0)
            whole_cycles = age - newest;
    }
    return count < FLICKER_EDGES ? mean(history, unread, full)
                                 : mean(history >> newest, whole_cycles, full);
}

void glass_light(Glass *glass, Panel *panel, uint64_t time, Light *light)
{
    if (glass->watching)
        glass_catch_up(glass, panel, time);
    else
        glass_start(glass, panel, time);
    const uint32_t full =
        brightness(panel->contrast) * panel_fade_level(panel, time) / PANEL_FADE_STEPS;
    const uint32_t unread = glass->unread ? glass->unread : 1;
    for (int32_t y = 0; y < FRAME_HEIGHT; y++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++)
            light->rows[y][x] = pixel_light(glass->history[y][x], unread, full);
    }
    glass->unread = 0;
}
