/* The display controller, an SSD1306 or an SH1106, as the I2C bus feeds it.
 * Time is counted in periods of BOARD_CLOCK_HZ and never goes back. */
#ifndef EMULATOR_BOARD_PANEL_H
#define EMULATOR_BOARD_PANEL_H

#include "hw/boards.h"
#include "hw/frame.h"

enum { PANEL_MAX_COLUMNS = 132, PANEL_MAX_COMMAND_BYTES = 7 };

typedef struct PanelScroll {
    uint64_t stepped_at;
    uint16_t frames_per_step;
    uint8_t first_page, last_page;
    uint8_t rows_per_step, rows_moved;
    uint8_t fixed_rows, moving_rows;
    bool leftwards, active;
} PanelScroll;

typedef enum FadeMode { FADE_OFF, FADE_OUT = 2, FADE_BLINK } FadeMode;

typedef struct PanelFade {
    uint64_t began_at;
    uint8_t setting; /* the mode in bits 5 and 4; a step takes 8 frames for each of bits 3 to 0,
                        plus 8 */
} PanelFade;

enum { PANEL_FADE_STEPS = 16 };

typedef struct Panel {
    uint8_t ram[FRAME_PAGES][PANEL_MAX_COLUMNS]; /* left to right on the upright glass */
    uint64_t data_bytes;                         /* how many it has been sent */
    PanelScroll scroll;
    PanelFade fade;
    PanelKind kind;
    bool upside_down; /* how the module is mounted */

    uint8_t control;
    bool control_next;
    uint8_t command[PANEL_MAX_COMMAND_BYTES];
    uint8_t command_size;

    uint8_t addressing;
    uint8_t column, first_column, last_column;
    uint8_t page, first_page, last_page;
    uint8_t return_column; /* the column last set, or where read-modify-write began */

    uint8_t start_line, offset, rows, com_pins;
    uint8_t contrast, clock, precharge;
    bool columns_remapped, scan_reversed, all_lit, inverse, on, pump, zoomed;
} Panel;

/* The state after power-up, with clear RAM. */
void panel_reset(Panel *panel, PanelKind kind);
/* Fills the RAM with noise, as a real module powers up. */
void panel_scramble_ram(Panel *panel, uint32_t seed);
/* Also randomises every setting of revision 1.1, as earlier firmware might have left them. */
void panel_scramble(Panel *panel, uint32_t seed);

/* The panel has acknowledged its address for a write. */
void panel_start(Panel *panel);
/* Each byte after the address, control bytes included. */
void panel_write(Panel *panel, uint8_t byte, uint64_t time);
/* How much of its contrast it has at `time`, from 0 to PANEL_FADE_STEPS. */
uint32_t panel_fade_level(const Panel *panel, uint64_t time);
/* What the glass shows at `time`. A 128x32 glass is the middle of the frame. */
void panel_render(Panel *panel, uint64_t time, Frame *frame);

#endif
