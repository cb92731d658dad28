/* The sub: steering, air and landing the divers. */
#ifndef DEEP_RESCUE_RULES_H
#define DEEP_RESCUE_RULES_H

#include "traffic.h"

static void pilot(struct Sea *sea)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    if (heading)
        sea->facing = (uint8_t)heading & FLIPPED;
    const uint8_t y = sea->y;
    nudge(&sea->x, heading, MARGIN, SCREEN_WIDTH - MARGIN);
    nudge(&sea->y, stick_y(held(BUTTON_STICK)), SURFACE_Y, DEEPEST_Y);
    if (heading || y != sea->y) {
        redraw_rows(y - TOWER, PLAYER_HEIGHT);
        redraw_rows(sea->y - TOWER, PLAYER_HEIGHT);
    }
    if (sea->y == DEEPEST_Y && distance(sea->x, state.chest_x) < EDGE) {
        state.chest_x = 0;
        sound_play(ABOARD);
        award(CHEST_POINTS);
        redraw_all();
    }

    Actor *shot = &sea->shot;
    if (!shot->kind && held(BUTTON_FIRE) && sea->y >= DIVED_Y) {
        *shot = (Actor){SPINE, sea->x, sea->y, sea->facing ? -SHOT_SPEED : SHOT_SPEED, 0, 0};
        sound_play(LAUNCH);
    }
    if (shot->kind) {
        shot->x = (uint8_t)(shot->x + shot->heading);
        redraw_rows(shot->y + SHOT_DROP, TORPEDO_HEIGHT);
        if (shot->x >= SCREEN_WIDTH)
            shot->kind = NOTHING;
    }
}

/* Each diver aboard uses the air faster. */
static void breathe(struct Sea *sea)
{
    if (sea->y >= DIVED_Y) {
        if (!timer_every(&sea->breath, BREATH_TICKS - state.divers))
            return;
        if (sea->oxygen % 4 == 1 || sea->oxygen == LOW_OXYGEN)
            redraw_gauges();
        if (!--sea->oxygen)
            wreck();
        else if (sea->oxygen < LOW_OXYGEN && sea->oxygen % 4 == 1)
            sound_note(NOTE_C7 + 7, 4);
    } else if (state.divers) {
        sea->delivering = true;
        sea->landed = 0;
        redraw_all();
    } else if (sea->oxygen < FULL_OXYGEN) {
        sea->oxygen = (uint8_t)((sea->oxygen + REFILL) & -REFILL);
        if (!sound_is_playing())
            sound_note(NOTE_C6 + sea->oxygen / 8, 1);
        redraw_gauges();
    }
}

/* Each diver of a load pays more than the last. After the sixth, so does the leftover air. */
static void deliver(struct Sea *sea)
{
    redraw_gauges();
    if (state.safe == SEATS && sea->oxygen) {
        sound_note(NOTE_C6 + --sea->oxygen / 8, 1);
        award(1);
    } else if (ticks() % 16) {
        return;
    } else if (state.divers) {
        state.divers--;
        state.safe++;
        sound_play(ABOARD);
        award(++sea->landed * DIVER_POINTS);
    } else if (state.safe < SEATS) {
        sea->delivering = false;
    } else if (state.level == LAST_LEVEL) {
        score_add(WIN_POINTS);
        redraw_all();
        game_won();
    } else {
        if (++state.level > state.furthest) {
            state.furthest = state.level;
            save_changed();
        }
        begin_level();
        sound_play(FANFARE);
    }
}

/* The push that begins a pause must not leave the sub in another lane. */
static void forgive_pause(struct Sea *sea)
{
    const uint8_t news = push_watch(&sea->doubt);
    if (news == PUSH_BEGINS) {
        sea->y_before_push = sea->y;
    } else if (news == PUSH_WAS_PAUSE) {
        sea->y = sea->y_before_push;
        redraw_all();
    }
}

/* The waves roll, the weed sways at half their pace, and a gauge may be blinking. */
static void redraw_scenery(const struct Sea *sea)
{
    redraw_rows(SURFACE_Y, HEIGHT);
    if (ticks() % 16 == 0)
        redraw_rows(SEABED_Y, HEIGHT);
    if (sea->oxygen < LOW_OXYGEN || state.safe + state.divers == SEATS)
        redraw_gauges();
    if (sea->delivering)
        redraw_all();
}

static void update(void)
{
    struct Sea *sea = &state.sea;
    if (sea->wreck) {
        if (sea->wreck == 1 && !state.lives)
            game_over();
        else if (timer_expires(&sea->wreck))
            launch();
        return;
    }
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_scenery(sea);
    if (timer_expires(&sea->cheer))
        redraw_all();
    if (sea->delivering) {
        deliver(sea);
        return;
    }
    forgive_pause(sea);
    pilot(sea);
    breathe(sea);
    if (sea->delivering)
        return;
    tend_lanes();
    move_traffic();
}

#endif
