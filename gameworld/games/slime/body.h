/* How the slime slides, squashes, jumps and clings. */
#ifndef SLIME_BODY_H
#define SLIME_BODY_H

#include "world.h"

enum { HALF = 3 }; /* the body reaches this far from its middle */
enum { RUN = 20, GRIP = 4, GRAVITY = 4, FALL = 80, SLIDE = 3, LIFT = 12, RISE = 56 };
enum { JUMP = 72, HIGH_JUMP = 92, SPRING_JUMP = 104, BOUNCE = 76 };
enum { GRACE_TICKS = 7, RECOIL_TICKS = 9, LANDING_TICKS = 6, FULL_CHARGE = 18 };
/* ACTOR's first frames. */
enum { STANDING, OOZING, SQUASHED, STRETCHED, CLINGING };

/* The slime presses on a cell. Returns it if it is solid, or else AIR. */
static OUT_OF_LINE uint8_t press_cell(uint8_t x, uint8_t y)
{
    uint8_t *cell = cell_at(x, y);
    const uint8_t kind = *cell;
    if (kind < ICE || kind >= FALLEN)
        return AIR;
    if (kind == ROCK || kind == DEEP || kind == CRUMBLE) {
        *cell = kind + 1;
        redraw_rows(y, 1);
    }
    return kind;
}

/* What stops a step of one pixel. Only a cell's edge does, so a block that appears round the slime
 * never traps it. */
static OUT_OF_LINE uint8_t obstacle(const Axis *axis, int8_t way)
{
    const uint8_t ahead = (uint8_t)(axis->at + (way < 0 ? -HALF - 1 : HALF + 1));
    if ((uint8_t)(ahead + (way < 0)) % CELL_SIZE)
        return AIR;
    uint8_t found = AIR;
    for (int8_t side = -HALF; side <= HALF; side += 2 * HALF) {
        const uint8_t kind = axis == &state.world.x
                                 ? press_cell(ahead, (uint8_t)(state.world.y.at + side))
                                 : press_cell((uint8_t)(state.world.x.at + side), ahead);
        if (found != SPRING && (kind > found || kind == SPRING))
            found = kind;
    }
    return found;
}

static OUT_OF_LINE void travel(Axis *axis)
{
    const int8_t way = axis->speed < 0 ? -1 : 1;
    uint8_t part = (uint8_t)(axis->part + (way < 0 ? -axis->speed : axis->speed));
    for (; part >= 32; part -= 32) {
        if (obstacle(axis, way)) {
            axis->speed = 0;
            part = 0;
            break;
        }
        axis->at += (uint8_t)way;
    }
    axis->part = part;
}

static OUT_OF_LINE void launch(uint8_t speed)
{
    World *self = IN_REGISTER(&state.world);
    self->y.speed = (int8_t)-speed;
    self->floor_grace = self->wall_grace = self->wish = 0;
    self->can_cut_jump = speed == JUMP;
    sound_play(speed == JUMP ? HOP : BOING);
}

static IN_LINE void steer(World *self)
{
    if (self->recoil)
        return;
    const int8_t stick = stick_x(held(BUTTON_STICK));
    int8_t wanted = 0, grip = GRIP;
    if (stick) {
        self->facing = stick;
        wanted = stick < 0 ? -RUN : RUN;
    }
    if (self->floor == ICE)
        grip = self->clock % 2;
    self->x.speed += clamp(wanted - self->x.speed, -grip, grip);
}

static IN_LINE void stand(World *self)
{
    if (!self->floor_grace)
        self->landing = LANDING_TICKS;
    self->floor_grace = GRACE_TICKS;
    self->y.speed = 0;
    self->has_bubble = false;
    self->pose = self->x.speed && self->clock & 8 ? OOZING : STANDING;
    if (self->charge < FULL_CHARGE) {
        if (held(BUTTON_DOWN))
            sound_note(NOTE_C6 + ++self->charge, 2);
        else
            self->charge = 0;
    }
    if (self->charge || self->landing)
        self->pose = SQUASHED;
    if (self->floor == SPRING)
        launch(SPRING_JUMP);
}

static IN_LINE void fly(World *self)
{
    int8_t speed = (int8_t)(self->y.speed + GRAVITY), most = FALL;
    self->pose = speed < 0 ? STRETCHED : STANDING;
    if (speed >= 0)
        self->can_cut_jump = false;
    if (self->can_cut_jump && !held(BUTTON_FIRE))
        speed += GRAVITY;
    if (*cell_at(self->x.at, self->y.at) == WIND && speed > -RISE)
        speed -= LIFT;
    if (obstacle(&self->x, self->facing) > ICE) {
        self->wall = self->facing;
        self->wall_grace = GRACE_TICKS;
        self->pose = CLINGING;
        if (!held(BUTTON_DOWN))
            most = SLIDE;
    }
    self->y.speed = speed > most ? most : speed;
}

/* Every jump swaps the blocks that are on with those that are off. */
static IN_LINE void jump(World *self)
{
    uint8_t speed = JUMP;
    if (self->floor_grace) {
        if (self->charge == FULL_CHARGE)
            speed = HIGH_JUMP;
        self->charge = 0;
    } else if (self->wall_grace) {
        self->facing = (int8_t)-self->wall;
        self->x.speed = self->wall < 0 ? RUN + GRIP : -RUN - GRIP;
        self->recoil = RECOIL_TICKS;
    } else if (self->has_bubble) {
        self->has_bubble = false;
    } else {
        return;
    }
    launch(speed);
    exchange_cells(ON, OFF);
}

static OUT_OF_LINE void move_slime(void)
{
    World *self = IN_REGISTER(&state.world);
    if (pressed(BUTTON_FIRE))
        self->wish = GRACE_TICKS;
    self->floor = self->y.speed < 0 ? AIR : obstacle(&self->y, 1);
    steer(self);
    if (self->floor)
        stand(self);
    else
        fly(self);
    if (self->wish)
        jump(self);
    travel(&self->x);
    travel(&self->y);
}

#endif
