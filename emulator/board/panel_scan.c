/* Scrolling, and the way from RAM to the glass. */
#include "emulator/board/panel_scan.h"

#include <string.h>

#include "hw/board.h"

enum { ROW_MASK = FRAME_HEIGHT - 1, DARK_ROW = -1, SHORT_MARGIN = FRAME_HEIGHT / 4 };

/* Section 8.3. The datasheet gives only the oscillator's default, 370 kHz at setting 8;
 * the slope is an estimate. */
static uint64_t frame_period(const Panel *panel)
{
    const uint64_t oscillator_hz = 178000U + 24000U * (panel->clock >> 4);
    const uint64_t divider = (panel->clock & 0x0fU) + 1;
    const uint64_t clocks_per_row = 50U + (panel->precharge & 0x0fU) + (panel->precharge >> 4);
    return BOARD_CLOCK_HZ * divider * clocks_per_row * panel->rows / oscillator_hz;
}

static void rotate_right(uint8_t *columns, size_t width, size_t distance)
{
    uint8_t old[FRAME_WIDTH];
    memcpy(old, columns, width);
    memcpy(columns + distance, old, width - distance);
    memcpy(columns, old + width - distance, distance);
}

void panel_shift(Panel *panel, bool leftwards, const uint8_t pages[2], const uint8_t columns[2])
{
    if (columns[0] >= columns[1])
        return;
    const size_t width = columns[1] - columns[0] + 1U;
    const int32_t left = panel->columns_remapped ? columns[0] : FRAME_WIDTH - 1 - columns[1];
    const bool rightwards = leftwards != panel->columns_remapped;
    for (uint8_t page = pages[0]; page <= pages[1]; page++)
        rotate_right(panel->ram[page] + left, width, rightwards ? 1 : width - 1);
}

/* No datasheet gives the number of steps, so that is an estimate. */
uint32_t panel_fade_level(const Panel *panel, uint64_t time)
{
    const FadeMode mode = panel->fade.setting >> 4;
    if (mode < FADE_OUT || time < panel->fade.began_at)
        return PANEL_FADE_STEPS;
    const uint64_t frames = 8 * ((panel->fade.setting & 0x0fULL) + 1);
    uint64_t steps = (time - panel->fade.began_at) / (frame_period(panel) * frames);
    if (mode == FADE_BLINK)
        steps %= 2ULL * PANEL_FADE_STEPS;
    if (steps < PANEL_FADE_STEPS)
        return PANEL_FADE_STEPS - (uint32_t)steps;
    return mode == FADE_BLINK ? (uint32_t)steps - PANEL_FADE_STEPS : 0;
}

/* Sideways scrolling moves the RAM itself, which is why it must be redrawn afterwards (10.2.3). */
void panel_scroll_until(Panel *panel, uint64_t time)
{
    PanelScroll *scroll = &panel->scroll;
    if (!scroll->active || time <= scroll->stepped_at)
        return;
    const uint64_t period = frame_period(panel) * scroll->frames_per_step;
    const uint64_t steps = (time - scroll->stepped_at) / period;
    if (!steps)
        return;
    scroll->stepped_at += steps * period;
    const bool rightwards = scroll->leftwards != panel->columns_remapped;
    for (uint8_t page = scroll->first_page; page <= scroll->last_page; page++)
        rotate_right(panel->ram[page], FRAME_WIDTH, (rightwards ? steps : -steps) % FRAME_WIDTH);
    if (scroll->moving_rows) {
        scroll->rows_moved =
            (uint8_t)((scroll->rows_moved + steps * scroll->rows_per_step) % scroll->moving_rows);
    }
}

/* The glass is mounted upside down. With 64 rows it is wired for alternating COM pins, and with 32
 * to the first half of them in order (Table 10-3). */
static int32_t com_line(const Panel *panel, int32_t y)
{
    const int32_t line = ROW_MASK - y;
    const int32_t wire =
        panel->kind == PANEL_SSD1306_128X32 ? line - SHORT_MARGIN : line >> 1 | (line & 1) << 5;
    const int32_t pin = wire ^ (panel->com_pins & PANEL_COM_SWAPPED);
    return panel->com_pins & PANEL_COM_ALTERNATE ? (pin & 31) << 1 | pin >> 5 : pin;
}

/* Tables 10-1 and 10-2. */
static int32_t ram_row(const Panel *panel, int32_t y)
{
    const PanelScroll *scroll = &panel->scroll;
    const int32_t line = com_line(panel, y);
    const int32_t scanned = panel->scan_reversed ? FRAME_HEIGHT + panel->rows - 1 - line : line;
    int32_t row = (scanned + panel->offset) & ROW_MASK;
    if (row >= panel->rows)
        return DARK_ROW;
    if (panel->zoomed)
        row /= 2;
    const int32_t within = row - scroll->fixed_rows;
    if (scroll->rows_moved && within >= 0 && within < scroll->moving_rows)
        row = scroll->fixed_rows + (within + scroll->rows_moved) % scroll->moving_rows;
    return (row + panel->start_line) & ROW_MASK;
}

static bool shows_ram_as_it_is(const Panel *panel)
{
    return panel->scan_reversed && panel->rows == FRAME_HEIGHT &&
           panel->com_pins == PANEL_COM_ALTERNATE && !panel->offset && !panel->start_line &&
           !panel->scroll.rows_moved && !panel->all_lit && !panel->inverse && !panel->zoomed &&
           panel->kind != PANEL_SSD1306_128X32;
}

static void render_row(const Panel *panel, int32_t y, int32_t margin, Frame *frame)
{
    const int32_t row = ram_row(panel, y);
    if (row == DARK_ROW)
        return;
    const uint8_t *source = panel->ram[row >> 3] + margin;
    const int32_t inverse = panel->inverse;
    const int32_t all_lit = panel->all_lit;
    for (int32_t x = 0; x < FRAME_WIDTH; x++) {
        const int32_t lit = ((source[x] >> (row & 7) & 1) ^ inverse) | all_lit;
        frame->pages[y >> 3][x] |= (uint8_t)(lit << (y & 7));
    }
}

static void turn_over(Frame *frame)
{
    const Frame glass = *frame;
    *frame = (Frame){0};
    for (int32_t y = 0; y < FRAME_HEIGHT; y++) {
        for (int32_t x = 0; x < FRAME_WIDTH; x++) {
            const bool lit = frame_pixel(&glass, FRAME_WIDTH - 1 - x, FRAME_HEIGHT - 1 - y);
            frame->pages[y >> 3][x] |= (uint8_t)(lit << (y & 7));
        }
    }
}

void panel_render(Panel *panel, uint64_t time, Frame *frame)
{
    panel_scroll_until(panel, time);
    const int32_t margin = panel->kind == PANEL_SH1106 ? (PANEL_MAX_COLUMNS - FRAME_WIDTH) / 2 : 0;
    if (!panel->on || !panel->pump || !panel_fade_level(panel, time)) {
        *frame = (Frame){0};
    } else if (shows_ram_as_it_is(panel)) {
        for (int32_t page = 0; page < FRAME_PAGES; page++)
            memcpy(frame->pages[page], panel->ram[page] + margin, FRAME_WIDTH);
    } else {
        *frame = (Frame){0};
        const int32_t top = panel->kind == PANEL_SSD1306_128X32 ? SHORT_MARGIN : 0;
        for (int32_t y = top; y < FRAME_HEIGHT - top; y++)
            render_row(panel, y, margin, frame);
    }
    if (panel->upside_down)
        turn_over(frame);
}
