#include "emulator/board_fields.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "emulator/board/board_list.h"
#include "emulator/board/board_text.h"

enum { LAST_COLUMN = FRAME_WIDTH - 1, LAST_PAGE = FRAME_PAGES - 1, LAST_ROW = FRAME_HEIGHT - 1 };
enum { LAST_ADDRESS = 0x7f, LAST_ADDRESSING = 2, SLOWEST_SCROLL = 256, LAST_FADE = 0x3f };

static void bus_fields(Fields *fields, Bus *bus)
{
    fields_group(fields, "bus");
    fields_u64(fields, "listens_from", &bus->listens_from, UINT64_MAX);
    fields_u64(fields, "rose", &bus->rose, UINT64_MAX);
    fields_u64(fields, "fell", &bus->fell, UINT64_MAX);
    fields_u64(fields, "least_high", &bus->least_high, UINT32_MAX);
    fields_u64(fields, "least_low", &bus->least_low, UINT32_MAX);
    fields_u64(fields, "least_period", &bus->least_period, UINT32_MAX);
    bus->phase = fields_choice(fields, "phase", bus->phase, BUS_IGNORING);
    fields_u8(fields, "address", &bus->address, LAST_ADDRESS);
    fields_u8(fields, "unanswered", &bus->unanswered, LAST_ADDRESS + 1);
    fields_u8(fields, "byte", &bus->byte, UINT8_MAX);
    fields_u8(fields, "bits", &bus->bits, UINT8_MAX);
    fields_bool(fields, "scl", &bus->scl);
    fields_bool(fields, "sda", &bus->sda);
    fields_bool(fields, "acknowledging", &bus->acknowledging);
    fields_bool(fields, "answered", &bus->answered);
}

static void scroll_fields(Fields *fields, PanelScroll *scroll)
{
    fields_group(fields, "scroll");
    fields_u64(fields, "stepped_at", &scroll->stepped_at, UINT64_MAX);
    fields_u16(fields, "frames_per_step", &scroll->frames_per_step, SLOWEST_SCROLL);
    fields_require(fields, "frames_per_step", scroll->frames_per_step > 0);
    fields_u8(fields, "first_page", &scroll->first_page, LAST_PAGE);
    fields_u8(fields, "last_page", &scroll->last_page, LAST_PAGE);
    fields_u8(fields, "rows_per_step", &scroll->rows_per_step, LAST_ROW);
    fields_u8(fields, "rows_moved", &scroll->rows_moved, INT8_MAX);
    fields_u8(fields, "fixed_rows", &scroll->fixed_rows, LAST_ROW);
    fields_u8(fields, "moving_rows", &scroll->moving_rows, INT8_MAX);
    fields_bool(fields, "leftwards", &scroll->leftwards);
    fields_bool(fields, "active", &scroll->active);
}

static void panel_input_fields(Fields *fields, Panel *panel)
{
    /* The SH1106 lets its pointer leave the RAM. */
    const uint8_t last_pointer = panel->kind == PANEL_SH1106 ? UINT8_MAX : LAST_COLUMN;
    fields_u64(fields, "data_bytes", &panel->data_bytes, UINT64_MAX);
    fields_u8(fields, "control", &panel->control, UINT8_MAX);
    fields_bool(fields, "control_next", &panel->control_next);
    fields_bytes(fields, "command", panel->command, sizeof panel->command);
    fields_u8(fields, "command_size", &panel->command_size, PANEL_MAX_COMMAND_BYTES - 1);
    fields_u8(fields, "addressing", &panel->addressing, LAST_ADDRESSING);
    fields_u8(fields, "column", &panel->column, last_pointer);
    fields_u8(fields, "first_column", &panel->first_column, LAST_COLUMN);
    fields_u8(fields, "last_column", &panel->last_column, LAST_COLUMN);
    fields_u8(fields, "page", &panel->page, LAST_PAGE);
    fields_u8(fields, "first_page", &panel->first_page, LAST_PAGE);
    fields_u8(fields, "last_page", &panel->last_page, LAST_PAGE);
    fields_u8(fields, "return_column", &panel->return_column, last_pointer);
}

static void panel_picture_fields(Fields *fields, Panel *panel)
{
    fields_bytes(fields, "ram", panel->ram, sizeof panel->ram);
    fields_u8(fields, "start_line", &panel->start_line, LAST_ROW);
    fields_u8(fields, "offset", &panel->offset, LAST_ROW);
    fields_u8(fields, "rows", &panel->rows, FRAME_HEIGHT);
    fields_require(fields, "rows", panel->rows > 0);
    fields_u8(fields, "com_pins", &panel->com_pins, UINT8_MAX);
    fields_u8(fields, "contrast", &panel->contrast, UINT8_MAX);
    fields_u8(fields, "clock", &panel->clock, UINT8_MAX);
    fields_u8(fields, "precharge", &panel->precharge, UINT8_MAX);
    fields_bool(fields, "columns_remapped", &panel->columns_remapped);
    fields_bool(fields, "scan_reversed", &panel->scan_reversed);
    fields_bool(fields, "all_lit", &panel->all_lit);
    fields_bool(fields, "inverse", &panel->inverse);
    fields_bool(fields, "on", &panel->on);
    fields_bool(fields, "pump", &panel->pump);
    if (fields_has(fields, "upside_down"))
        fields_bool(fields, "upside_down", &panel->upside_down);
    if (fields_has(fields, "zoomed")) {
        fields_bool(fields, "zoomed", &panel->zoomed);
        fields_u8(fields, "fade", &panel->fade.setting, LAST_FADE);
        fields_u64(fields, "fade_began_at", &panel->fade.began_at, UINT64_MAX);
    } else {
        panel->zoomed = false;
        panel->fade = (PanelFade){0};
    }
}

/* The board travels as its text, which is checked as a file would be. */
static void plan_fields(Fields *fields, Board *plan)
{
    Buffer written = {0};
    if (fields->out)
        board_write(plan, &written);
    const void *text = written.bytes, *name = plan->name;
    size_t text_size = written.size, name_size = fields->out ? strlen(plan->name) : 0;
    fields_span(fields, "name", &name, &name_size, sizeof plan->name - 1);
    fields_span(fields, "plan", &text, &text_size, BOARD_MAX_FILE_BYTES);
    if (!fields->out && !fields->failed) {
        Buffer copy = {0};
        Error ignored;
        char *path = memory_format("%.*s.txt", (int)name_size, (const char *)name);
        buffer_add(&copy, text, text_size);
        fields_require(fields, "plan",
                       text_size && board_parse(plan, path, copy.bytes, copy.size, &ignored));
        buffer_free(&copy);
        free(path);
    }
    buffer_free(&written);
}

static void wiring_fields(Fields *fields, BoardState *board, BoardClock fused)
{
    static const char *const READINGS[BOARD_PINS] = {"pb0", "pb1", "pb2", "pb3", "pb4", "pb5"};
    fields_group(fields, "wiring");
    if (!fields_has(fields, "plan")) {
        board->plan = board_at(BOARD_TINYJOYPAD);
        board->plan.clock = fused;
        board->plan.panel = board->panel.kind;
        board->switches = switches_at_rest(&board->plan);
        return;
    }
    plan_fields(fields, &board->plan);
    fields_require(fields, "plan", board_fused_mhz(board->plan.clock) == fused);
    fields_u64(fields, "set_at", &board->switches.set_at, UINT64_MAX);
    for (uint32_t pin = 0; pin < BOARD_PINS; pin++)
        fields_u16(fields, READINGS[pin], &board->switches.readings[pin], BOARD_FULL_READING);
}

void board_fields(Fields *fields, BoardState *board, BoardClock fused)
{
    bus_fields(fields, &board->bus);

    fields_group(fields, "panel");
    board->panel.kind =
        PANEL_SSD1306 + fields_choice(fields, "kind", board->panel.kind - PANEL_SSD1306,
                                      PANEL_SSD1306_128X32 - PANEL_SSD1306);
    panel_input_fields(fields, &board->panel);
    panel_picture_fields(fields, &board->panel);
    scroll_fields(fields, &board->panel.scroll);

    fields_group(fields, "stick");
    fields_u64(fields, "x_moved_at", &board->stick.moved_at[AXIS_X], UINT64_MAX);
    fields_u64(fields, "y_moved_at", &board->stick.moved_at[AXIS_Y], UINT64_MAX);
    fields_bytes(fields, "held", board->stick.held, sizeof board->stick.held);
    fields_bytes(fields, "held_before", board->stick.held_before, sizeof board->stick.held_before);

    wiring_fields(fields, board, fused);

    fields_group(fields, "board");
    fields_u32(fields, "random", &board->random, UINT32_MAX);
    fields_u8(fields, "outputs", &board->drive.outputs, ALL_PINS);
    fields_u8(fields, "high", &board->drive.high, UINT8_MAX);
    fields_u8(fields, "levels", &board->levels, UINT8_MAX);
    fields_u8(fields, "switches", &board->switches.held, UINT8_MAX);
    wiring_settle(board);
}
