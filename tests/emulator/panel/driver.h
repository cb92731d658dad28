/* Talks to a panel as firmware would. */
#ifndef TESTS_EMULATOR_PANEL_DRIVER_H
#define TESTS_EMULATOR_PANEL_DRIVER_H

#include <stddef.h>

#include "emulator/board/panel.h"

static Panel panel;
static uint64_t now;

static inline void transact(const uint8_t *bytes, size_t size)
{
    panel_start(&panel);
    for (size_t i = 0; i < size; i++)
        panel_write(&panel, bytes[i], now);
}

#define SEND(...) transact((const uint8_t[]){__VA_ARGS__}, sizeof(const uint8_t[]){__VA_ARGS__})
#define COMMAND(...) SEND(0x00, __VA_ARGS__)
#define DATA(...) SEND(0x40, __VA_ARGS__)

/* Upright and lit, with everything else as after reset. */
static inline void switch_on(PanelKind kind)
{
    now = 0;
    panel_reset(&panel, kind);
    if (kind != PANEL_SH1106)
        COMMAND(0x8d, 0x14);
    COMMAND(0xa1, 0xc8, 0xaf);
}

static inline void put(int32_t column, int32_t page, uint8_t byte)
{
    COMMAND((uint8_t)(0xb0 | page), (uint8_t)(column & 15), (uint8_t)(0x10 | column >> 4));
    DATA(byte);
}

#endif
