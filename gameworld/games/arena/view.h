/* Turns the slices and the things into pixels. */
#ifndef ARENA_VIEW_H
#define ARENA_VIEW_H

#include "camera.h"

enum { PICTURE_ROW_BYTES = THINGS_WIDTH / 4, PICTURE_BYTES = PICTURE_ROW_BYTES * THINGS_HEIGHT };
enum { GUN_Y = 48 };

/* The first n rows of a page, counted away from the horizon: below it, then above it. */
#define BELOW(n) ((1 << (n)) - 1)
#define ABOVE(n) (0xff00 >> (n)&0xff)
#define EACH_COUNT(f) f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8)
static ROM const uint8_t FIRST_ROWS[][8] = {{EACH_COUNT(BELOW)}, {EACH_COUNT(ABOVE)}};

/* A wall is four courses of bricks, mirrored about the horizon but for their joints. Battlements
 * stand above it, and sand lies below. */
static void draw_walls(void)
{
    ROM const uint8_t *first_rows = FIRST_ROWS[0];
    uint8_t base = page_top() - HORIZON_Y, inner_joint = JOINT_ODD, outer_joint = JOINT_EVEN;
    uint8_t horizon = base == 0;
    const uint8_t above = base & 0x80;
    if (above) {
        base = (uint8_t)(-8 - base);
        first_rows = FIRST_ROWS[1];
        inner_joint = JOINT_EVEN, outer_joint = JOINT_ODD;
    }
    uint8_t *column = page_columns, shade = 0x11;
    for (const Slice *slice = state.slices; slice != state.slices + RAYS; slice++, column += 2) {
        const uint8_t reach = slice->height >> 1, look = slice->look;
        uint8_t rows = reach - base;
        shade ^= 0x55;
        if (!above) {
            column[0] = shade & 0x40;
        } else if (look & MERLON) {
            const uint8_t top = with_merlon(reach) - base;
            if (!(top & 0x80))
                column[0] = column[1] = top < 8 ? first_rows[top] : 0xff;
        }
        if (rows & 0x80)
            continue;
        uint8_t wall = 0xff, lines = 0;
        if (rows < 8) {
            wall = first_rows[rows];
            lines = wall ^ (uint8_t)(above ? wall << 1 : wall >> 1);
        }
        uint8_t left = 0, right = 0;
        uint8_t inner = 0, mortar = 0;
        rows = (uint8_t)(reach >> 1) - base;
        if (rows < 8) {
            inner = first_rows[rows];
            mortar = inner ^ (uint8_t)(above ? inner << 1 : inner >> 1);
        } else if (!(rows & 0x80)) {
            inner = 0xff;
        }
        mortar |= horizon;
        if (look & (PLAIN | SUNLIT))
            mortar = 0;
        if (look & inner_joint)
            left = inner;
        if (look & outer_joint)
            left |= (uint8_t)~inner;
        /* Dotted, so that monsters stand out. */
        left = (left & 0x55) | mortar;
        if (look & SUNLIT)
            right = shade;
        if ((look & CORNER) == CORNER)
            left = 0xff;
        column[0] = (column[0] & (uint8_t)~wall) | (left & wall) | lines;
        column[1] = (column[1] & (uint8_t)~wall) | (right & wall) | lines;
    }
}

/* A row of a picture, and the rows of this page that it is stretched over. */
typedef struct Band {
    uint8_t start, rows;
} Band;

/* Stretches four columns of a picture at once, into a light and a dark byte for each. Separate
 * variables stay in registers. */
static void stretch(ROM const uint8_t *picture, const Band *band, const Band *end, uint8_t *planes)
{
    uint8_t p0 = 0, p1 = 0, p2 = 0, p3 = 0, p4 = 0, p5 = 0, p6 = 0, p7 = 0;
    for (; band != end; band++) {
        const uint8_t cells = picture[band->start], rows = band->rows;
#define GATHER(n)                                                                                  \
    if (cells & 1 << (n))                                                                          \
    p##n |= rows
        GATHER(0);
        GATHER(1);
        GATHER(2);
        GATHER(3);
        GATHER(4);
        GATHER(5);
        GATHER(6);
        GATHER(7);
    }
    planes[0] = p0, planes[1] = p1, planes[2] = p2, planes[3] = p3;
    planes[4] = p4, planes[5] = p5, planes[6] = p6, planes[7] = p7;
}

/* Scales half a picture to `size` pixels square, outwards from the middle to both sides. */
static void draw_scaled(const Thing *thing, ROM const uint8_t *picture, uint8_t top, uint8_t size)
{
    Band bands[8], *end = bands;
    uint8_t row = page_top() - top, source = 0;
    uint16_t error = THINGS_HEIGHT / 2;
    if (!(row & 0x80))
        error += multiply(row, THINGS_HEIGHT);
    for (uint8_t bit = 1; bit; bit += bit, row++) {
        if (row >= size)
            continue;
        for (; error >= size; error -= size)
            source += PICTURE_ROW_BYTES;
        error += THINGS_HEIGHT;
        if (end != bands && end[-1].start == source)
            end[-1].rows |= bit;
        else
            *end++ = (Band){source, bit};
    }

    const uint8_t height = thing->height;
    const uint8_t flash = thing->stun == STUN_BEATS ? 0xff : 0;
    uint8_t right = (uint8_t)(MIDDLE_X + thing->offset), left = right - 1;
    uint8_t planes[8], *plane = planes;
    int8_t width = -THINGS_HEIGHT / 4;
    picture += PICTURE_ROW_BYTES;
    for (uint8_t count = THINGS_WIDTH; count; count--) {
        if (count % 4 == 0) {
            stretch(--picture, bands, end, planes);
            plane = planes + LENGTH_OF(planes);
        }
        uint8_t dark = *--plane, light = *--plane;
        if ((width = (int8_t)(width + size)) > 0) {
            dark |= light;
            light = dark & (uint8_t) ~(light ^ flash);
            do {
                if (left < SCREEN_WIDTH && wall_at(left) <= height)
                    page_columns[left] = (page_columns[left] | dark) ^ light;
                if (right < SCREEN_WIDTH && wall_at(right) <= height)
                    page_columns[right] = (page_columns[right] | dark) ^ light;
                left--, right++;
            } while ((width -= THINGS_HEIGHT) > 0);
        }
    }
}

/* The camera projects a wider angle than the screen shows, so a size does not tell. */
static bool is_out_of_view(const Thing *thing)
{
    return (uint8_t)(MIDDLE_X + thing->offset) >= SCREEN_WIDTH;
}

static void draw_thing(const Thing *thing)
{
    uint8_t size = thing->size;
    const uint8_t frame = (uint8_t)(thing->kind - DEMON - (thing->kind >= BLAST));
    if (is_out_of_view(thing) && is_hostile(thing)) {
        const bool left = thing->offset < 0;
        draw_sprite(WARNING, left ? 0 : SCREEN_WIDTH - WARNING_WIDTH, HORIZON_Y,
                    left ? 0 : FLIPPED);
    }
    uint8_t top = (uint8_t)(HORIZON_Y - (size >> 1) + (size >> 4));
    /* A box lies low, so that it hides no monster. Those bob as they walk. */
    if (thing->kind == SHELLS)
        top += size >>= 1;
    else if ((thing->place.x ^ thing->place.y) & 32)
        top--;
    if (size && page_holds(top, size))
        draw_scaled(thing, THINGS + MAP_CELLS + multiply(PICTURE_BYTES, frame), top, size);
}

static void draw_mirrored(Sprite half, uint8_t y)
{
    draw_sprite(half, MIDDLE_X - half[SPRITE_WIDTH], y, 0);
    draw_sprite(half, MIDDLE_X, y, FLIPPED);
}

static void draw_scene(void)
{
    draw_walls();
    FOR_EACH(const Thing, thing, state.things) {
        if (thing->kind)
            draw_thing(thing);
    }
}

static void draw_gun(void)
{
    if (page_top() < FLASH_Y)
        return;
    if (state.recoil >= RECOIL_BEATS - 1)
        draw_mirrored(FLASH, FLASH_Y);
    draw_mirrored(GUN, GUN_Y + state.recoil);
    for (uint8_t left = state.bullets, at = SCREEN_WIDTH; left; left--)
        draw_sprite(BULLET, at -= BULLET_WIDTH, SCREEN_HEIGHT - BULLET_HEIGHT, 0);
}

static void draw_round(Arg8 x, Arg8 y)
{
    draw_count(x, y, "ROUND", state.round, 2);
}

static void draw_status(void)
{
    for (uint8_t heart = 0; heart < state.health; heart++)
        draw_sprite(HEART, 9 * heart, 0, 0);
    if (state.to_slay == ROUND_MONSTERS) {
        draw_round(MIDDLE_X, 1);
    } else {
        draw_sprite(SKULL, 55, 0, 0);
        draw_number(65, 1, state.to_slay, 2);
    }
    draw_character(94, 1, 'X');
    draw_character(98, 1, '0' + state.multiplier);
    draw_score(108, 1, score());
}

static void draw(void)
{
    if (page_top() < VIEW_Y) {
        draw_status();
        return;
    }
    /* A bite blanks the view to white. */
    if (state.health && state.hurt > HURT_BEATS - BITE_FLASH_BEATS) {
        FOR_EACH(uint8_t, column, page_columns)
            *column = 0xff;
    } else {
        draw_scene();
    }
    draw_gun();
}

#endif
