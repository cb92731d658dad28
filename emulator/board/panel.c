/* Commands and addressing. Section numbers are those of the SSD1306 datasheet, revision 1.1. */
#include "emulator/board/panel.h"

#include "emulator/board/panel_scan.h"

enum { CONTROL_DATA = 0x40, CONTROL_ONE_BYTE = 0x80 };
enum { ADDRESSING_HORIZONTAL, ADDRESSING_VERTICAL, ADDRESSING_PAGE };
enum { COLUMN_MASK = FRAME_WIDTH - 1, PAGE_MASK = FRAME_PAGES - 1, ROW_MASK = FRAME_HEIGHT - 1 };
enum { FEWEST_ROWS = 16 };

enum {
    SET_COLUMN_LOW = 0x00,
    SET_COLUMN_HIGH = 0x10,
    SET_ADDRESSING = 0x20,
    SET_COLUMN_WINDOW = 0x21,
    SET_PAGE_WINDOW = 0x22,
    SET_FADE = 0x23,
    SCROLL_RIGHT = 0x26,
    SCROLL_LEFT = 0x27,
    SCROLL_UP_RIGHT = 0x29,
    SCROLL_UP_LEFT = 0x2a,
    SHIFT_RIGHT = 0x2c,
    SHIFT_LEFT = 0x2d,
    SCROLL_STOP = 0x2e,
    SCROLL_START = 0x2f,
    SET_START_LINE = 0x40,
    SET_CONTRAST = 0x81,
    SET_CHARGE_PUMP = 0x8d,
    COLUMNS_NORMAL = 0xa0,
    COLUMNS_REMAPPED = 0xa1,
    SET_SCROLL_AREA = 0xa3,
    SHOW_RAM = 0xa4,
    SHOW_ALL_LIT = 0xa5,
    SHOW_NORMAL = 0xa6,
    SHOW_INVERSE = 0xa7,
    SET_MULTIPLEX = 0xa8,
    SET_CONVERTER = 0xad,
    DISPLAY_OFF = 0xae,
    DISPLAY_ON = 0xaf,
    SET_PAGE = 0xb0,
    SET_SCAN = 0xc0,
    SET_OFFSET = 0xd3,
    SET_CLOCK = 0xd5,
    SET_ZOOM = 0xd6,
    SET_PRECHARGE = 0xd9,
    SET_COM_PINS = 0xda,
    SET_VCOMH = 0xdb,
    MODIFY_BEGIN = 0xe0,
    MODIFY_END = 0xee,
};

/* Fade, shift, zoom and the converter belong to later revisions. */
static const uint8_t SSD1306_ARGUMENTS[256] = {
    [SET_ADDRESSING] = 1, [SET_COLUMN_WINDOW] = 2, [SET_PAGE_WINDOW] = 2, [SET_FADE] = 1,
    [SCROLL_RIGHT] = 6,   [SCROLL_LEFT] = 6,       [SCROLL_UP_RIGHT] = 5, [SCROLL_UP_LEFT] = 5,
    [SET_CONTRAST] = 1,   [SET_CHARGE_PUMP] = 1,   [SET_SCROLL_AREA] = 2, [SET_MULTIPLEX] = 1,
    [SET_CONVERTER] = 1,  [SET_OFFSET] = 1,        [SET_CLOCK] = 1,       [SET_ZOOM] = 1,
    [SET_PRECHARGE] = 1,  [SET_COM_PINS] = 1,      [SET_VCOMH] = 1,       [SHIFT_RIGHT] = 6,
    [SHIFT_LEFT] = 6,
};

/* The SH1106 takes the arguments of commands that it lacks for commands of their own. */
static const uint8_t SH1106_ARGUMENTS[256] = {
    [SET_CONTRAST] = 1, [SET_MULTIPLEX] = 1, [SET_CONVERTER] = 1, [SET_OFFSET] = 1,
    [SET_CLOCK] = 1,    [SET_PRECHARGE] = 1, [SET_COM_PINS] = 1,  [SET_VCOMH] = 1,
};

static const uint16_t FRAMES_PER_STEP[] = {5, 64, 128, 256, 3, 4, 25, 2};

void panel_reset(Panel *panel, PanelKind kind)
{
    *panel = (Panel){
        .kind = kind,
        .scroll = {.frames_per_step = FRAMES_PER_STEP[0], .moving_rows = FRAME_HEIGHT},
        .control_next = true,
        .addressing = ADDRESSING_PAGE,
        .last_column = COLUMN_MASK,
        .last_page = PAGE_MASK,
        .rows = FRAME_HEIGHT,
        .com_pins = PANEL_COM_ALTERNATE,
        .contrast = 0x7f,
        .clock = 0x80,
        .precharge = 0x22,
        .pump = kind == PANEL_SH1106,
    };
}

static void set_scroll(PanelScroll *scroll, const uint8_t *command)
{
    scroll->leftwards = command[0] == SCROLL_LEFT || command[0] == SCROLL_UP_LEFT;
    scroll->first_page = command[2] & PAGE_MASK;
    scroll->frames_per_step = FRAMES_PER_STEP[command[3] & 7];
    scroll->last_page = command[4] & PAGE_MASK;
    scroll->rows_per_step = command[0] >= SCROLL_UP_RIGHT ? command[5] & ROW_MASK : 0;
}

static void run_ssd1306_command(Panel *panel, const uint8_t *command, uint64_t time)
{
    switch (command[0]) {
    case SET_ADDRESSING:
        if ((command[1] & 3) <= ADDRESSING_PAGE)
            panel->addressing = command[1] & 3;
        break;
    case SET_COLUMN_WINDOW:
        panel->column = panel->first_column = command[1] & COLUMN_MASK;
        panel->last_column = command[2] & COLUMN_MASK;
        break;
    case SET_PAGE_WINDOW:
        panel->page = panel->first_page = command[1] & PAGE_MASK;
        panel->last_page = command[2] & PAGE_MASK;
        break;
    case SCROLL_RIGHT:
    case SCROLL_LEFT:
    case SCROLL_UP_RIGHT:
    case SCROLL_UP_LEFT:
        set_scroll(&panel->scroll, command);
        break;
    case SHIFT_RIGHT:
    case SHIFT_LEFT:
        panel_shift(panel, command[0] == SHIFT_LEFT,
                    (uint8_t[]){command[2] & PAGE_MASK, command[4] & PAGE_MASK},
                    (uint8_t[]){command[5] & COLUMN_MASK, command[6] & COLUMN_MASK});
        break;
    case SET_FADE:
        panel->fade = (PanelFade){time, command[1] & 0x3f};
        break;
    case SET_ZOOM:
        panel->zoomed = command[1] & 1;
        break;
    case SCROLL_STOP:
        panel->scroll.active = false;
        panel->scroll.rows_moved = 0;
        break;
    case SCROLL_START:
        panel->scroll.active = true;
        panel->scroll.stepped_at = time;
        break;
    case SET_SCROLL_AREA:
        panel->scroll.fixed_rows = command[1] & ROW_MASK;
        panel->scroll.moving_rows = command[2] & 0x7f;
        break;
    case SET_CHARGE_PUMP:
        panel->pump = command[1] & 0x04;
        break;
    default:
        break;
    }
}

static void run_sh1106_command(Panel *panel, const uint8_t *command)
{
    if (command[0] == SET_CONVERTER)
        panel->pump = command[1] & 1;
    else if (command[0] == MODIFY_BEGIN)
        panel->return_column = panel->column;
    else if (command[0] == MODIFY_END)
        panel->column = panel->return_column;
}

/* Table 9-1 keeps these for page addressing, but games rely on them in the other modes too. */
static void set_column_nibble(Panel *panel, uint8_t code)
{
    const uint8_t old = panel->addressing == ADDRESSING_PAGE && panel->kind != PANEL_SH1106
                            ? panel->return_column
                            : panel->column;
    panel->column =
        (uint8_t)(code & SET_COLUMN_HIGH ? (old & 0x0f) | code << 4 : (old & 0xf0) | code);
    if (panel->kind != PANEL_SH1106)
        panel->return_column = panel->column &= COLUMN_MASK;
}

/* Runs a command whose value is in its low bits, if `code` is one. */
static bool run_packed_command(Panel *panel, uint8_t code)
{
    if ((code & 0xe0) == SET_COLUMN_LOW)
        set_column_nibble(panel, code);
    else if ((code & 0xc0) == SET_START_LINE)
        panel->start_line = code & ROW_MASK;
    else if ((code & 0xf8) == SET_PAGE)
        panel->page = code & PAGE_MASK;
    else if ((code & 0xf0) == SET_SCAN)
        panel->scan_reversed = code & 0x08;
    else
        return false;
    return true;
}

static void run_command(Panel *panel, const uint8_t *command, uint64_t time)
{
    if (run_packed_command(panel, command[0]))
        return;
    switch (command[0]) {
    case SET_CONTRAST:
        panel->contrast = command[1];
        break;
    case COLUMNS_NORMAL:
    case COLUMNS_REMAPPED:
        panel->columns_remapped = command[0] == COLUMNS_REMAPPED;
        break;
    case SHOW_RAM:
    case SHOW_ALL_LIT:
        panel->all_lit = command[0] == SHOW_ALL_LIT;
        break;
    case SHOW_NORMAL:
    case SHOW_INVERSE:
        panel->inverse = command[0] == SHOW_INVERSE;
        break;
    case DISPLAY_OFF:
    case DISPLAY_ON:
        panel->on = command[0] == DISPLAY_ON;
        break;
    case SET_MULTIPLEX:
        if ((command[1] & ROW_MASK) + 1 >= FEWEST_ROWS || panel->kind == PANEL_SH1106)
            panel->rows = (uint8_t)((command[1] & ROW_MASK) + 1);
        break;
    case SET_OFFSET:
        panel->offset = command[1] & ROW_MASK;
        break;
    case SET_CLOCK:
        panel->clock = command[1];
        break;
    case SET_PRECHARGE:
        panel->precharge = command[1];
        break;
    case SET_COM_PINS:
        panel->com_pins = command[1] & PANEL_COM_ALTERNATE;
        if (panel->kind != PANEL_SH1106)
            panel->com_pins |= command[1] & PANEL_COM_SWAPPED;
        break;
    default:
        if (panel->kind != PANEL_SH1106)
            run_ssd1306_command(panel, command, time);
        else
            run_sh1106_command(panel, command);
    }
}

/* A command's arguments may each come in a transaction of their own. */
static void write_command(Panel *panel, uint8_t byte, uint64_t time)
{
    const uint8_t *arguments = panel->kind == PANEL_SH1106 ? SH1106_ARGUMENTS : SSD1306_ARGUMENTS;
    panel->command[panel->command_size++] = byte;
    if (panel->command_size > arguments[panel->command[0]]) {
        panel->command_size = 0;
        run_command(panel, panel->command, time);
    }
}

/* Returns whether the pointer wrapped. */
static bool advance(uint8_t *pointer, uint8_t first, uint8_t last, uint8_t mask)
{
    const bool wraps = *pointer == last;
    *pointer = wraps ? first : (uint8_t)(*pointer + 1) & mask;
    return wraps;
}

static bool advance_column(Panel *panel)
{
    return advance(&panel->column, panel->first_column, panel->last_column, COLUMN_MASK);
}

static bool advance_page(Panel *panel)
{
    return advance(&panel->page, panel->first_page, panel->last_page, PAGE_MASK);
}

/* The remap applies as a byte is written, not as it is shown (10.1.8). */
static void store(Panel *panel, uint8_t byte, uint8_t columns)
{
    const int32_t x = panel->columns_remapped ? panel->column : columns - 1 - panel->column;
    panel->ram[panel->page][x] = byte;
}

static void write_data(Panel *panel, uint8_t byte)
{
    panel->data_bytes++;
    if (panel->kind == PANEL_SH1106) {
        if (panel->column < PANEL_MAX_COLUMNS) {
            store(panel, byte, PANEL_MAX_COLUMNS);
            panel->column++;
        }
        return;
    }
    store(panel, byte, FRAME_WIDTH);
    if (panel->addressing == ADDRESSING_PAGE)
        panel->column = (panel->column + 1) & COLUMN_MASK;
    else if (panel->addressing == ADDRESSING_HORIZONTAL && advance_column(panel))
        advance_page(panel);
    else if (panel->addressing == ADDRESSING_VERTICAL && advance_page(panel))
        advance_column(panel);
}

void panel_start(Panel *panel)
{
    panel->control_next = true;
}

void panel_write(Panel *panel, uint8_t byte, uint64_t time)
{
    if (panel->control_next) {
        panel->control = byte;
        panel->control_next = false;
        return;
    }
    panel->control_next = panel->control & CONTROL_ONE_BYTE;
    if (panel->scroll.active)
        panel_scroll_until(panel, time);
    if (panel->control & CONTROL_DATA)
        write_data(panel, byte);
    else
        write_command(panel, byte, time);
}

static uint8_t noise(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return (uint8_t)(*state >> 24);
}

void panel_scramble_ram(Panel *panel, uint32_t seed)
{
    for (int32_t page = 0; page < FRAME_PAGES; page++) {
        for (int32_t x = 0; x < PANEL_MAX_COLUMNS; x++)
            panel->ram[page][x] = noise(&seed);
    }
}

void panel_scramble(Panel *panel, uint32_t seed)
{
    enum { RANDOM_COMMANDS = 2048 };
    panel_scramble_ram(panel, seed);
    for (int32_t i = 0; i < RANDOM_COMMANDS || panel->command_size; i++)
        write_command(panel, noise(&seed), 0);
    panel->fade = (PanelFade){0};
    panel->zoomed = false;
}
