#include "player/ui/draw/screen.h"

#include <string.h>

enum {
    YELLOW_ROWS = 16,
    BAND_ROWS = 8,  /* cells whose changes make one damaged box */
    GLOW_REACH = 3, /* cells on each side of a corner that light it */
    FULL = 256,
    WHITE = 0xffffff,
    BLUE = 0x4cc8ff,
    YELLOW = 0xffd92e,
};

static const Colour TINTS[TINT_COUNT][2] = {
    [TINT_WHITE] = {WHITE, WHITE},
    [TINT_BLUE] = {BLUE, BLUE},
    [TINT_YELLOW_AND_BLUE] = {YELLOW, BLUE},
    [TINT_YELLOW] = {YELLOW, YELLOW},
};

static bool glows(const Screen *screen)
{
    return screen->look.effect == EFFECT_GLOW || screen->look.effect == EFFECT_GRID_AND_GLOW;
}

/* A white panel's halo is a cold blue, as its diodes are. */
static void mix_shades(Colour *shades, Colour tint, bool halo)
{
    const Colour dim = halo && tint == WHITE ? 0x78b4ff : tint;
    for (uint32_t level = 0; level < FULL; level++) {
        shades[level] = colour_mix(0, colour_mix(dim, tint, level * level / 255), level);
        shades[FULL + level] = colour_mix(tint, WHITE, level);
    }
}

static void cut_mask(Screen *screen)
{
    const int32_t scale = screen->scale;
    const Effect effect = screen->look.effect;
    const bool grid = effect == EFFECT_GRID || effect == EFFECT_GRID_AND_GLOW;
    const int32_t gap = scale < 2 ? 0 : larger(1, scale / 6);
    /* A gap of a whole pixel is too much of a small cell, so it is left partly lit. */
    const uint16_t in_gap = scale < 4 ? 150 : 56;
    for (int32_t i = 0; i < scale; i++) {
        screen->across[i] = screen->down[i] = grid && i >= scale - gap ? in_gap : FULL;
        if (effect == EFFECT_SCANLINES) {
            /* A beam: brightest just above the middle, and dark between lines. */
            const int32_t off = (2 * i + 1) * FULL / scale - FULL * 7 / 8;
            screen->down[i] = (uint16_t)clamped(FULL + 24 - off * off / 230, 40, FULL);
        }
    }
}

void screen_arrange(Screen *screen, Canvas *canvas, Box room, Look look)
{
    const bool sideways = look.turns & 1;
    *screen = (Screen){.look = look,
                       .columns = sideways ? FRAME_HEIGHT : FRAME_WIDTH,
                       .rows = sideways ? FRAME_WIDTH : FRAME_HEIGHT};
    screen->scale =
        clamped(smaller(room.w / screen->columns, room.h / screen->rows), 1, SCREEN_MAX_SCALE);
    screen->place =
        box_centred(room, screen->columns * screen->scale, screen->rows * screen->scale);
    cut_mask(screen);
    for (size_t zone = 0; zone < 2; zone++)
        mix_shades(screen->shades[zone], TINTS[look.tint][zone], glows(screen));
    canvas_damage_pixels(canvas, box_around(room, screen->place));
}

static int32_t panel_row(const Screen *screen, int32_t x, int32_t y)
{
    const int32_t along = screen->look.turns & 1 ? x : y;
    const bool reversed = screen->look.turns == 1 || screen->look.turns == 2;
    return reversed ? FRAME_HEIGHT - 1 - along : along;
}

static const uint8_t *turned_row(const Screen *screen, const Light *light, int32_t y, uint8_t *row)
{
    if (screen->look.turns == 0)
        return light->rows[y];
    for (int32_t x = 0; x < screen->columns; x++) {
        const int32_t along = screen->look.turns & 1 ? y : x;
        const int32_t column = screen->look.turns >= 2 ? FRAME_WIDTH - 1 - along : along;
        row[x] = light->rows[panel_row(screen, x, y)][column];
    }
    return row;
}

/* Blurs the levels into the corners of the cell rows from `top` to `bottom`. */
static void spread_glow(Screen *screen, int32_t top, int32_t bottom)
{
    static const uint8_t WEIGHTS[2 * GLOW_REACH] = {1, 2, 5, 5, 2, 1};
    for (int32_t y = larger(top, 0); y <= smaller(bottom, screen->rows); y++) {
        uint16_t sums[SCREEN_SIDE + 2 * GLOW_REACH] = {0};
        for (int32_t tap = 0; tap < 2 * GLOW_REACH; tap++) {
            const int32_t row = y - GLOW_REACH + tap;
            if (row < 0 || row >= screen->rows)
                continue;
            for (int32_t x = 0; x < SCREEN_SIDE; x++)
                sums[GLOW_REACH + x] += (uint16_t)(screen->levels[row][x] * WEIGHTS[tap]);
        }
        for (int32_t x = 0; x <= screen->columns; x++) {
            const uint16_t *near = sums + x;
            const int32_t blur =
                (near[0] + near[5] + 2 * (near[1] + near[4]) + 5 * (near[2] + near[3])) >> 8;
            /* Levels off, so that a thin line has a halo and a filled area keeps its holes. */
            screen->glow[y][x] = (uint8_t)(blur * (2 * FULL - blur) / 600);
        }
    }
}

/* Copies one row in, and returns the cells that changed. */
static Box take_row(Screen *screen, const uint8_t *row, int32_t y)
{
    uint8_t *levels = screen->levels[y];
    if (memcmp(levels, row, (size_t)screen->columns) == 0)
        return (Box){0};
    int32_t left = 0, right = screen->columns;
    while (levels[left] == row[left])
        left++;
    while (levels[right - 1] == row[right - 1])
        right--;
    memcpy(levels, row, (size_t)screen->columns);
    return (Box){left, y, right - left, 1};
}

void screen_show(Screen *screen, Canvas *canvas, const Light *light)
{
    uint8_t spare[SCREEN_SIDE] = {0};
    for (int32_t top = 0; top < screen->rows; top += BAND_ROWS) {
        Box changed = {0};
        for (int32_t y = top; y < top + BAND_ROWS; y++) {
            const Box cells = take_row(screen, turned_row(screen, light, y, spare), y);
            if (!box_empty(cells))
                changed = box_empty(changed) ? cells : box_around(changed, cells);
        }
        if (box_empty(changed))
            continue;
        if (glows(screen)) {
            changed = box_inset(changed, -GLOW_REACH);
            spread_glow(screen, changed.y, changed.y + changed.h);
        }
        Box pixels = box_scaled(changed, screen->scale);
        pixels.x += screen->place.x;
        pixels.y += screen->place.y;
        canvas_damage_pixels(canvas, box_overlap(pixels, screen->place));
    }
}

/* One line of pixels, `offset` below the top of cell row `y`, for cells `left` to `right`. */
static void draw_line(const Screen *screen, Colour *out, int32_t y, int32_t offset, int32_t left,
                      int32_t right)
{
    const int32_t scale = screen->scale;
    const int32_t share = FULL / scale, lower = (2 * offset + 1) * FULL / (2 * scale);
    const uint8_t *above = screen->glow[y], *below = screen->glow[y + 1];
    int32_t next_glow = above[left] * (FULL - lower) + below[left] * lower;
    for (int32_t x = left; x < right; x++, out += scale) {
        const int32_t level = screen->levels[y][x] * screen->down[offset] / FULL;
        int32_t glow = next_glow;
        next_glow = above[x + 1] * (FULL - lower) + below[x + 1] * lower;
        if (!(level | glow | next_glow))
            continue;
        const Colour *shades = screen->shades[panel_row(screen, x, y) >= YELLOW_ROWS];
        const int32_t step = (next_glow - glow) * share / FULL;
        glow += step / 2;
        for (int32_t i = 0; i < scale; i++, glow += step)
            out[i] = shades[(uint32_t)(level * screen->across[i] + glow) / FULL];
    }
}

void screen_draw(const Screen *screen, Canvas *canvas)
{
    const Box box = box_overlap(screen->place, canvas->clip);
    if (box_empty(box))
        return;
    const int32_t scale = screen->scale, x = box.x - screen->place.x;
    const int32_t left = x / scale, right = (x + box.w + scale - 1) / scale;
    Colour line[SCREEN_SIDE * SCREEN_MAX_SCALE];
    for (int32_t row = box.y; row < box.y + box.h; row++) {
        const int32_t y = (row - screen->place.y) / scale, offset = (row - screen->place.y) % scale;
        if (row == box.y || offset == 0 || glows(screen) ||
            screen->down[offset] != screen->down[offset - 1]) {
            memset(line, 0, (size_t)((right - left) * scale) * sizeof(Colour));
            draw_line(screen, line, y, offset, left, right);
        }
        memcpy(canvas->pixels + row * canvas->whole.w + box.x, line + x % scale,
               (size_t)box.w * sizeof(Colour));
    }
}

Box screen_refresh(Screen *screen, Canvas *canvas, const Light *light)
{
    Box changed = {0};
    screen_show(screen, canvas, light);
    while (canvas->damage_count) {
        canvas->clip = canvas->damage[--canvas->damage_count];
        screen_draw(screen, canvas);
        changed = box_empty(changed) ? canvas->clip : box_around(changed, canvas->clip);
    }
    return changed;
}
