/* The raycaster: what the player sees, worked out once a tick. */
#ifndef ARENA_CAMERA_H
#define ARENA_CAMERA_H

#include "world.h"

/* The screen stands FOCUS rays from the eye, so the middle ray is FOCUS * 127 long. */
enum { FOCUS = 48, HEIGHT_GAIN = 3, HEIGHT_BY_DEPTH = HEIGHT_GAIN * FOCUS * 127 };
enum { NEAREST_DEPTH = CELL / 3, FARTHEST_OFFSET = 100, SMALLEST_BRICKS = 15 };
enum { LARGEST_THING = 48 };
/* A slice's look: which courses of bricks have a joint here, and how its face is lit. */
enum { JOINT_ODD = 1, JOINT_EVEN = 2, CORNER = 3, SUNLIT = 4, BARRED = 8, DISTANT = 16 };

/* value * fraction / 256 */
static OUT_OF_LINE int16_t part_of(int16_t value, uint8_t fraction)
{
    int16_t sum = 0;
    for (uint8_t bit = 8; bit; bit--, fraction >>= 1) {
        if (fraction & 1)
            sum += value;
        sum >>= 1;
    }
    return sum;
}

static OUT_OF_LINE int16_t part_along(int16_t value, uint8_t angle)
{
    return part_of(angle & 128 ? -value : value, (uint8_t)(2 * sine(angle & 127)));
}

/* Which side of a vector from the player the corner of the player's cell lies on, and how far. */
static OUT_OF_LINE int16_t corner_side(int16_t x, int16_t y)
{
    return part_of(x, (uint8_t)state.player.y) - part_of(y, (uint8_t)state.player.x);
}

/* HEIGHT_GAIN * run / gap, or 255 if that is more. Finding only eight bits halves the time. */
static uint8_t wall_height(uint16_t run, uint16_t gap)
{
    run += run >> 1;
    uint16_t rest = run >> 7;
    if (rest >= gap)
        return UINT8_MAX;
    uint8_t bits = (uint8_t)(run << 1);
    for (uint8_t count = 8; count; count--) {
        rest += rest;
        if (bits & 0x80)
            rest |= 1;
        bits += bits;
        if (rest >= gap) {
            rest -= gap;
            bits++;
        }
    }
    return bits;
}

/* Walks each ray from cell to cell. The side on which it passes the next corner says which grid
 * line comes first, and changes only by addition, so a ray costs one division and no products. */
static OUT_OF_LINE void cast_rays(void)
{
    const int8_t ahead_x = cosine(state.angle), ahead_y = sine(state.angle);
    int16_t ray_x = (int16_t)(ahead_x * FOCUS + ahead_y * (RAYS / 2));
    int16_t ray_y = (int16_t)(ahead_y * FOCUS - ahead_x * (RAYS / 2));
    int16_t first_side = corner_side(ray_x, ray_y);
    const int16_t side_step = corner_side(-ahead_y, ahead_x);
    const uint8_t home = cell_of(&state.player);
    uint8_t last_face = 0, last_quarter = 0;
    FOR_EACH(Slice, slice, state.slices) {
        int16_t run_x = ray_x, run_y = ray_y, side = first_side;
        uint16_t gap_x = (uint8_t)state.player.x, gap_y = (uint8_t)state.player.y;
        int8_t step_x = -1, step_y = -ROW;
        if (ray_x >= 0) {
            side += ray_y;
            gap_x ^= CELL - 1;
            step_x = 1;
        } else {
            run_x = -run_x;
        }
        if (ray_y >= 0) {
            side -= ray_x;
            gap_y ^= CELL - 1;
            step_y = ROW;
        } else {
            run_y = -run_y;
        }
        if ((step_x ^ step_y) < 0)
            side = -side;

        uint8_t cell = home, content, look;
        for (;;) {
            if (side < 0) {
                cell = (uint8_t)(cell + step_x);
                if ((content = state.cells[cell % CELLS]) & SOLID) {
                    side = -side;
                    look = SUNLIT;
                    break;
                }
                side += run_y;
                gap_x += CELL;
            } else {
                cell = (uint8_t)(cell + step_y);
                if ((content = state.cells[cell % CELLS]) & SOLID) {
                    run_x = run_y, gap_x = gap_y, step_y = step_x;
                    look = 0;
                    break;
                }
                side -= run_x;
                gap_y += CELL;
            }
        }
        const uint8_t height = wall_height((uint16_t)run_x, gap_x);

        /* What is left of `side` says which quarter of the cell's face was hit. */
        uint8_t quarter = step_y < 0 ? 3 : 0;
        if ((run_x >>= 1) <= side) {
            side -= run_x;
            quarter ^= 2;
        }
        if (run_x >> 1 <= side)
            quarter ^= 1;
        const uint8_t face = (uint8_t)((uint8_t)(gap_x >> 8) << 3 | look),
                      crossed = quarter ^ last_quarter;
        if (height < SMALLEST_BRICKS)
            look |= DISTANT;
        if (face != last_face && slice != state.slices) { /* The edge belongs to the nearer wall. */
            if (slice[-1].height > height)
                slice[-1].look |= CORNER;
            else
                look |= CORNER;
        } else if (crossed & 1 && !(look & DISTANT)) {
            look |= crossed & 2 ? JOINT_EVEN : JOINT_ODD;
        }
        if (content == GATE)
            look |= BARRED;
        *slice = (Slice){height, look};
        last_face = face;
        last_quarter = quarter;
        ray_x -= ahead_y;
        ray_y += ahead_x;
        first_side += side_step;
    }
}

/* How far a thing is from the player in one direction. */
static OUT_OF_LINE int16_t distance_along(const Thing *thing, uint8_t angle)
{
    return part_along((int16_t)(thing->place.x - state.player.x), angle + 64) +
           part_along((int16_t)(thing->place.y - state.player.y), angle);
}

static void project(Thing *thing)
{
    const int16_t depth = distance_along(thing, state.angle);
    const int16_t aside = distance_along(thing, state.angle + 64);
    thing->height = 0;
    thing->offset = aside < 0 ? -FARTHEST_OFFSET : FARTHEST_OFFSET;
    if (depth < NEAREST_DEPTH || aside >= depth || -aside >= depth)
        return;
    const uint8_t size =
        (uint8_t)((uint16_t)(aside < 0 ? -aside : aside) * (FOCUS / 2U) / ((uint16_t)depth / 4));
    thing->offset = (int8_t)(aside < 0 ? -size : size);
    thing->height = (uint8_t)(HEIGHT_BY_DEPTH / (uint16_t)depth);
}

/* A tick has no time for several huge pictures, so each leaves less room for those behind it. */
static void share_out_sizes(void)
{
    uint8_t room = LARGEST_THING;
    for (Thing *thing = state.things + MOST_THINGS; thing != state.things;) {
        thing--;
        uint8_t size = thing->kind ? thing->height >> 1 : 0;
        size += size >> 2;
        if (size > room)
            size = room;
        thing->size = size;
        room -= size >> 1;
    }
}

static OUT_OF_LINE void look_around(void)
{
    cast_rays();
    FOR_EACH(Thing, thing, state.things) {
        project(thing);
        /* One pass of a bubble sort a tick keeps up with them. */
        if (thing != state.things && thing[-1].height > thing->height) {
            uint8_t *byte = (uint8_t *)thing;
            for (uint8_t left = sizeof(Thing); left; left--) {
                const uint8_t earlier = *--byte;
                *byte = byte[sizeof(Thing)];
                byte[sizeof(Thing)] = earlier;
            }
        }
    }
    share_out_sizes();
}

/* The height of the wall in a column of the screen. Whatever is taller stands in front of it. */
static inline __attribute__((always_inline)) uint8_t wall_at(uint8_t x)
{
    return ((const uint8_t *)state.slices)[x & (uint8_t)~1];
}

#endif
