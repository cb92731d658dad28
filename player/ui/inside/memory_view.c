/* The RAM or the EEPROM in hexadecimal. */
#include <stdio.h>

#include "player/ui/inside/views.h"

enum { DIGIT_WIDTH = 6, ADDRESS_WIDTH = 3 * DIGIT_WIDTH + 4, LEAST_CELL = 14, MOST_CELL = 22 };
enum { CELL_HEIGHT = 9, MOST_CELL_HEIGHT = 12, NO_BYTE = -1, FREE_COLOUR = 0x444f73 };

typedef struct Memory {
    const uint8_t *bytes, *heat; /* by address */
    int32_t start, end;
    bool is_ram;
    int32_t variables_end, heap_end, stack_start;
} Memory;

static Memory memory_of(const Inside *inside)
{
    const Readout *readout = &inside->readout;
    if (inside->view == VIEW_EEPROM)
        return (Memory){
            .bytes = readout->eeprom, .heat = readout->eeprom_heat, .end = BOARD_EEPROM_BYTES};
    return (Memory){.bytes = readout->data,
                    .heat = readout->data_heat,
                    .start = READOUT_RAM_START,
                    .end = READOUT_RAM_END,
                    .is_ram = true,
                    .variables_end = larger(inside->variables.end, READOUT_RAM_START),
                    .heap_end =
                        larger(readout_heap_end(readout, &inside->variables), READOUT_RAM_START),
                    .stack_start = smaller(readout->sp + 1, READOUT_RAM_END)};
}

static Colour colour_of(const Memory *memory, int32_t address)
{
    if (!memory->is_ram)
        return memory->bytes[address] == UINT8_MAX ? FREE_COLOUR : THEME_TEXT;
    if (address >= memory->stack_start)
        return address < memory->heap_end ? THEME_RED : THEME_CYAN;
    if (address < memory->variables_end)
        return THEME_TEXT;
    return address < memory->heap_end ? THEME_GREEN : FREE_COLOUR;
}

/* The font is proportional, and these must stand in columns. */
static void draw_hex(Canvas *canvas, Colour colour, int32_t x, int32_t y, int32_t value,
                     int32_t digits)
{
    for (; digits-- > 0; x += DIGIT_WIDTH) {
        const char digit[] = {"0123456789ABCDEF"[value >> 4 * digits & 0xf], '\0'};
        lettering_draw(canvas, pen_plain(colour), x, y, digit);
    }
}

static void draw_byte(const Memory *memory, int32_t address, bool pointed, Canvas *canvas, Box cell)
{
    const uint8_t heat = memory->heat[address];
    const Box mark = {cell.x, cell.y, 2 * DIGIT_WIDTH + 1, CELL_HEIGHT};
    if (heat == READOUT_HOT)
        canvas_fill(canvas, mark, THEME_AMBER);
    else if (pointed)
        canvas_fill(canvas, mark, THEME_EDGE);
    else if (heat)
        canvas_fill(canvas, mark, view_heated(THEME_CARD, heat / 4));
    const Colour own = colour_of(memory, address),
                 lit = heat && own == FREE_COLOUR ? THEME_FAINT : own;
    draw_hex(canvas, heat == READOUT_HOT ? THEME_NIGHT : lit, cell.x + 1, cell.y + 1,
             memory->bytes[address], 2);
}

static void draw_share(Canvas *canvas, Box *line, Colour colour, const char *label, int32_t bytes)
{
    char text[32];
    snprintf(text, sizeof text, "%d %s", bytes, label);
    const int32_t width = lettering_width(FACE_PLAIN, text);
    if (bytes > 0 && width <= line->w) {
        lettering_draw(canvas, pen_plain(colour), line->x, line->y, text);
        line->x += width + 7;
        line->w -= width + 7;
    }
}

static void draw_legend(const Memory *memory, Canvas *canvas, Box line)
{
    if (!memory->is_ram) {
        int32_t used = 0;
        for (int32_t address = 0; address < memory->end; address++)
            used += memory->bytes[address] != UINT8_MAX;
        draw_share(canvas, &line, THEME_TEXT, "written", used);
        draw_share(canvas, &line, THEME_FAINT, "blank", memory->end - used);
        return;
    }
    const int32_t gap = memory->stack_start - memory->heap_end;
    draw_share(canvas, &line, THEME_RED, "overlap", -gap);
    draw_share(canvas, &line, THEME_TEXT, line.w < 200 ? "static" : "variables",
               memory->variables_end - memory->start);
    draw_share(canvas, &line, THEME_GREEN, "heap", memory->heap_end - memory->variables_end);
    draw_share(canvas, &line, THEME_CYAN, "stack", memory->end - memory->stack_start);
    draw_share(canvas, &line, THEME_FAINT, "free", gap);
}

static void draw_pointed(const Inside *inside, const Memory *memory, int32_t address,
                         Canvas *canvas, Box line)
{
    char path[VARIABLE_TEXT_BYTES] = "", text[VARIABLE_TEXT_BYTES + 32];
    const int32_t index =
        memory->is_ram ? variables_at(&inside->variables, (uint16_t)address) : VARIABLE_NONE;
    if (index != VARIABLE_NONE)
        variables_path(&inside->variables, index, path);
    snprintf(text, sizeof text, "0x%03X holds %u%s%s", (unsigned)address, memory->bytes[address],
             *path ? ", in " : "", path);
    lettering_fitted(canvas, pen_plain(THEME_TEXT), line.x, line.y, line.w, text);
}

void memory_view_draw(Inside *inside, Canvas *canvas, Box box)
{
    const Memory memory = memory_of(inside);
    const Box line = {box.x, box.y + box.h - FONT_CAPITAL, box.w, FONT_HEIGHT};
    box.h -= VIEW_ROW;
    const int32_t room = box.w - ADDRESS_WIDTH - VIEW_BAR_WIDTH;
    const int32_t columns = room >= 16 * LEAST_CELL ? 16 : room >= 8 * LEAST_CELL ? 8 : 4;
    const int32_t width = smaller(room / columns, MOST_CELL);
    const int32_t count = (memory.end - memory.start) / columns;
    const int32_t height = clamped(box.h / count, CELL_HEIGHT, MOST_CELL_HEIGHT);
    const int32_t rows = smaller(count, box.h / height);
    int32_t *top = &inside->top[inside->view], pointed = NO_BYTE;
    view_scroll(canvas, box, top, rows, count);
    for (int32_t row = *top; row < *top + rows; row++) {
        const int32_t first = memory.start + row * columns, y = view_take(&box, height).y;
        draw_hex(canvas, THEME_FAINT, box.x, y + 1, first, 3);
        for (int32_t column = 0; column < columns; column++) {
            const Box cell = {box.x + ADDRESS_WIDTH + column * width, y, width, height};
            if (view_pointed(inside, cell))
                pointed = first + column;
            if (canvas_shows(canvas, cell))
                draw_byte(&memory, first + column, pointed == first + column, canvas, cell);
        }
    }
    if (pointed == NO_BYTE)
        draw_legend(&memory, canvas, line);
    else
        draw_pointed(inside, &memory, pointed, canvas, line);
}
