/* The raycaster: what the player sees, worked out once a tick. */
#ifndef ARENA_CAMERA_H
#define ARENA_CAMERA_H

#include "world.h"

/* The screen stands FOCUS rays from the eye, so the middle ray is FOCUS * 127 long. */
enum { FOCUS = 48, HEIGHT_GAIN = 3, HEIGHT_BY_DEPTH = HEIGHT_GAIN * FOCUS * 127 };
enum { NEAREST_DEPTH = CELL / 3, FARTHEST_OFFSET = 100, SMALLEST_BRICKS = 17 };
enum { SMALLEST_THING = 10, LARGEST_THING = 48 };
/* A slice's look: which courses of bricks have a joint here, and how its face is lit. */
enum { JOINT_ODD = 1, JOINT_EVEN = 2, CORNER = 3, SUNLIT = 4, PLAIN = 8, MERLON = 16 };

/* value * fraction / 256 */
static int16_t part_of(int16_t value, uint8_t fraction)
{
    int16_t sum = 0;
    for (uint8_t bit = 8; bit; bit--, fraction >>= 1) {
        if (fraction & 1)
            sum += value;
        sum >>= 1;
    }
    return sum;
}

/* The kit's times_sine() is exact, but too slow and too large for this game. */
static int16_t part_along(int16_t value, uint8_t angle)
{
    return part_of(angle & 128 ? -value : value, (uint8_t)(2 * sine(angle & 127)));
}

/* A ray's way along x or along y. It reaches that axis's next grid line at the time gap / run. */
typedef struct Axis {
    int16_t run;  /* how far the ray goes in a unit of time; never negative */
    uint16_t gap; /* from the eye to the grid line */
    int8_t step;  /* to the cell beyond it */
} Axis;

static Axis axis_of(int16_t ray, uint16_t eye, int8_t step)
{
    const uint8_t into_cell = (uint8_t)eye;
    if (ray < 0)
        return (Axis){-ray, into_cell, -step};
    return (Axis){ray, CELL - 1 - into_cell, step};
}

/* Where a ray meets a wall. */
typedef struct Hit {
    Axis into;        /* the axis that runs into the wall */
    int16_t short_by; /* the ray falls short of the cell's far corner by short_by / into.run */
    int8_t sideways;  /* the way to that corner */
    uint8_t content, look;
} Hit;

/* Walks from cell to cell, always across the grid line that comes first. `lead` compares the two
 * times with their divisions multiplied out, so each step only adds to it. */
static Hit trace(Axis x, Axis y, uint8_t cell)
{
    int16_t lead = part_of(y.run, (uint8_t)x.gap) - part_of(x.run, (uint8_t)y.gap);
    for (;;) {
        cell = (uint8_t)(cell + (lead < 0 ? x.step : y.step));
        const uint8_t content = state.cells[cell % CELLS];
        if (lead < 0) {
            if (content & SOLID)
                return (Hit){x, -lead, y.step, content, SUNLIT};
            x.gap += CELL;
            lead += y.run;
        } else {
            if (content & SOLID)
                return (Hit){y, lead, x.step, content, 0};
            y.gap += CELL;
            lead -= x.run;
        }
    }
}

/* Which quarter of the cell's face was hit. Bricks have their joints between quarters. */
static uint8_t quarter_of(Hit hit)
{
    const int16_t half = hit.into.run >> 1;
    uint8_t quarter = hit.sideways < 0 ? 3 : 0;
    if (hit.short_by >= half) {
        hit.short_by -= half;
        quarter ^= 2;
    }
    if (hit.short_by >= half >> 1)
        quarter ^= 1;
    return quarter;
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

/* How far the battlements reach from the horizon, on a wall that reaches this far. */
static uint8_t with_merlon(uint8_t reach)
{
    return (uint8_t)(reach + (reach >> 2));
}

/* A slice for each ray, from left to right. A corner or a joint shows where a ray hits another
 * face or quarter than the one before it did. */
static void cast_rays(void)
{
    const int8_t ahead_x = cosine(state.angle), ahead_y = sine(state.angle);
    int16_t ray_x = (int16_t)(ahead_x * FOCUS + ahead_y * (RAYS / 2));
    int16_t ray_y = (int16_t)(ahead_y * FOCUS - ahead_x * (RAYS / 2));
    const uint8_t home = cell_of(&state.player);
    uint8_t last_face = 0, last_quarter = 0;
    state.wall_extent = 0;
    FOR_EACH(Slice, slice, state.slices) {
        const Hit hit =
            trace(axis_of(ray_x, state.player.x, 1), axis_of(ray_y, state.player.y, ROW), home);
        const uint8_t height = wall_height((uint16_t)hit.into.run, hit.into.gap);
        const uint8_t cells_away = (uint8_t)(hit.into.gap / CELL);
        const uint8_t face = (uint8_t)(cells_away * 2 * SUNLIT | hit.look);
        const uint8_t quarter = quarter_of(hit), crossed = quarter ^ last_quarter;
        uint8_t look = hit.look;
        if (height > state.wall_extent)
            state.wall_extent = height;
        if (quarter & 1)
            look |= MERLON;
        if (height < SMALLEST_BRICKS)
            look |= PLAIN;
        if (hit.content == GATE) /* Bars, with darkness behind. */
            look = crossed ? PLAIN | CORNER : PLAIN;
        if (face != last_face && slice != state.slices) { /* The edge belongs to the nearer wall. */
            if (slice[-1].height > height)
                slice[-1].look |= CORNER;
            else
                look |= CORNER;
        } else if (crossed & 1 && !(look & (PLAIN | SUNLIT))) {
            look |= crossed & 2 ? JOINT_EVEN : JOINT_ODD;
        }
        *slice = (Slice){height, look};
        last_face = face;
        last_quarter = quarter;
        ray_x -= ahead_y;
        ray_y += ahead_x;
    }
    state.wall_extent >>= 1;
}

/* How far a thing is from the player in one direction. */
static int16_t distance_along(const Thing *thing, uint8_t angle)
{
    return part_along((int16_t)(thing->place.x - state.player.x), angle + 64) +
           part_along((int16_t)(thing->place.y - state.player.y), angle);
}

/* A wall at the thing's depth gives its height, and similar triangles give its offset. */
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
        if (size)
            size = (uint8_t)(size + (size >> 1) + SMALLEST_THING);
        if (size > room)
            size = room;
        thing->size = size;
        room -= size >> 1;
    }
}

/* Byte by byte, since the stack has no room for a third thing. */
static void swap_with_previous(Thing *thing)
{
    uint8_t *byte = (uint8_t *)thing;
    for (uint8_t left = sizeof(Thing); left; left--) {
        const uint8_t earlier = *--byte;
        *byte = byte[sizeof(Thing)];
        byte[sizeof(Thing)] = earlier;
    }
}

/* Only the rows that hold something which moved, or held it last time, are sent. */
static void redraw_view(uint8_t extent)
{
    FOR_EACH(const Thing, thing, state.things) {
        const uint8_t reach = (uint8_t)((thing->size >> 1) + (thing->size >> 4));
        if (reach > extent)
            extent = reach;
    }
    const uint8_t before = state.shown_extent;
    state.shown_extent = extent;
    if (before > extent)
        extent = before;
    uint8_t above = with_merlon(extent) + 1;
    if (above > HORIZON_Y - VIEW_Y)
        above = HORIZON_Y - VIEW_Y;
    redraw_rows(HORIZON_Y - above, above + extent + 1);
}

static void look_around(void)
{
    uint8_t extent = 0;
    if (state.moved) {
        if (state.wall_extent > state.shown_extent)
            state.shown_extent = state.wall_extent;
        cast_rays();
        extent = state.wall_extent;
        state.moved = false;
    }
    FOR_EACH(Thing, thing, state.things) {
        project(thing);
        /* One pass of a bubble sort each time keeps up with them. */
        if (thing != state.things && thing[-1].height > thing->height)
            swap_with_previous(thing);
    }
    share_out_sizes();
    redraw_view(extent);
}

/* Within two cells: near enough for a full blast of the gun, or of a bomb. */
static bool is_near(const Thing *thing)
{
    return thing->height >= HEIGHT_BY_DEPTH / (2 * CELL);
}

/* The height of the wall in a column of the screen. Whatever is taller stands in front of it. */
static uint8_t wall_at(uint8_t x)
{
    return ((const uint8_t *)state.slices)[x & (uint8_t)~1];
}

#endif
