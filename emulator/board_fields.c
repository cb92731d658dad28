#include "emulator/board_fields.h"

enum { LAST_COLUMN = FRAME_WIDTH - 1, LAST_PAGE = FRAME_PAGES - 1, LAST_ROW = FRAME_HEIGHT - 1 };
enum { LAST_ADDRESS = 0x7f, LAST_ADDRESSING = 2, SLOWEST_SCROLL = 256 };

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
}

void board_fields(Fields *fields, BoardState *board)
{
    bus_fields(fields, &board->bus);

    fields_group(fields, "panel");
    board->panel.kind = fields_choice(fields, "kind", board->panel.kind, PANEL_SH1106);
    panel_input_fields(fields, &board->panel);
    panel_picture_fields(fields, &board->panel);
    scroll_fields(fields, &board->panel.scroll);

    fields_group(fields, "stick");
    fields_u64(fields, "x_moved_at", &board->stick.moved_at[AXIS_X], UINT64_MAX);
    fields_u64(fields, "y_moved_at", &board->stick.moved_at[AXIS_Y], UINT64_MAX);
    fields_bytes(fields, "held", board->stick.held, sizeof board->stick.held);
    fields_bytes(fields, "held_before", board->stick.held_before, sizeof board->stick.held_before);

    fields_group(fields, "board");
    fields_u32(fields, "random", &board->random, UINT32_MAX);
    fields_u8(fields, "outputs", &board->drive.outputs, ALL_PINS);
    fields_u8(fields, "high", &board->drive.high, UINT8_MAX);
    fields_u8(fields, "levels", &board->levels, UINT8_MAX);
    fields_u8(fields, "switches", &board->switches, UINT8_MAX);
}
