/* The launcher and its sight, and the course of a wave. */
#ifndef GAMEWORLD_GAMES_SKY_GUARD_RULES_H
#define GAMEWORLD_GAMES_SKY_GUARD_RULES_H

#include "raid.h"

static OUT_OF_LINE void redraw_shot(const Shot *shot)
{
    redraw_rows(pixel_of(shot->y) - 1, SHOT_SPEED + 2);
}

static void shoot(void)
{
    FOR_EACH(Shot, shot, state.shots) {
        if (shot->flight || !state.rounds)
            continue;
        const int8_t across = (int8_t)(state.aim_x - LAUNCHER_X),
                     down = (int8_t)(state.aim_y - MUZZLE_Y);
        const uint8_t flight = (uint8_t)(distance(across, 0) - down) / SHOT_SPEED + 1;
        *shot = (Shot){flight,
                       state.aim_x,
                       state.aim_y,
                       (int16_t)(across * 256 / flight),
                       (int16_t)(down * 256 / flight),
                       FINE(LAUNCHER_X),
                       FINE(MUZZLE_Y)};
        state.rounds--;
        sound_play(WHOOSH);
        redraw_status();
        redraw_rows(state.aim_y - 1, MARK_HEIGHT);
        redraw_shot(shot);
        return;
    }
    sound_note(NOTE_C6, 2);
}

static void fly_shots(void)
{
    FOR_EACH(Shot, shot, state.shots) {
        if (!shot->flight)
            continue;
        redraw_shot(shot);
        glide(&shot->x, shot->step_x);
        glide(&shot->y, shot->step_y);
        redraw_shot(shot);
        if (!--shot->flight)
            explode(shot->to_x, shot->to_y, 0);
    }
    FOR_EACH(Blast, blast, state.blasts) {
        if (blast->life &&
            (!--blast->life || blast->life % BLAST_STAGE_TICKS == BLAST_STAGE_TICKS - 1))
            redraw_rows(blast->y - BLAST_HEIGHT / 2, BLAST_HEIGHT);
    }
}

static void reload(void)
{
    if (state.rounds == ROUNDS || !timer_every(&state.reload, RELOAD_TICKS))
        return;
    state.rounds++;
    redraw_status();
}

/* The launcher's frame: it leans towards the sight. */
static uint8_t lean(void)
{
    if (distance(state.aim_x, LAUNCHER_X) < TURN_COLUMNS)
        return 0;
    return state.aim_x < LAUNCHER_X ? 1 + FLIPPED : 1;
}

/* The sight starts slowly, for fine aim. */
static void aim(void)
{
    const uint8_t stick = held(BUTTON_STICK);
    if (!stick) {
        state.aim_ticks = 0;
        return;
    }
    if (state.aim_ticks < SLOW_AIM_TICKS)
        state.aim_ticks++;
    const uint8_t leant = lean();
    const int8_t across = stick_x(stick);
    const int8_t step = state.aim_ticks < SLOW_AIM_TICKS ? across : (int8_t)(2 * across);
    nudge(&state.aim_x, step, EDGE, SCREEN_WIDTH - 1 - EDGE);
    nudge(&state.aim_y, stick_y(stick), SKY_Y + 5, LOWEST_AIM);
    redraw_rows(state.aim_y - SIGHT_HEIGHT / 2 - 1, SIGHT_HEIGHT + 2);
    if (lean() != leant)
        redraw_land();
}

static void raid(void)
{
    if (pressed(BUTTON_FIRE))
        shoot();
    reload();
    if (timer_expires(&state.wait))
        launch_salvo();
    bool busy = state.to_come | state.raider_x | state.parachute_y;
    uint8_t screaming = 0;
    FOR_EACH(Missile, missile, state.missiles) {
        if (missile->y) {
            screaming |= missile->dome;
            fall(missile);
            busy = true;
        }
    }
    if (screaming != state.screaming)
        redraw_land();
    state.screaming = screaming;
    drift();
    fly_raider();
    if (!state.domes)
        enter_phase(FALLEN);
    else if (!busy)
        enter_phase(TALLY);
}

/* Counts a dome at a time, then pauses before the next wave. */
static void tally(void)
{
    const uint8_t uncounted = state.domes & ~state.counted;
    if (uncounted) {
        state.counted |= uncounted & -uncounted;
        score_add(DOME_POINTS);
        sound_note(NOTE_C7 + 4, 5);
        state.wait = 16;
    } else if (state.wave == LAST_WAVE) {
        score_add(WIN_POINTS);
        game_won();
    } else {
        state.wave++;
        begin_wave();
    }
    redraw_all();
}

static void update(void)
{
    redraw_none();

    if (state.shake) {
        state.shake--;
        redraw_all();
    }
    if (timer_expires(&state.cheer))
        redraw_cheer();
    aim();
    fly_shots();
    if (state.phase == RAID) {
        raid();
    } else if (timer_expires(&state.wait)) {
        if (state.phase == ALERT) {
            enter_phase(RAID);
            state.wait = 1;
        } else {
            state.phase == TALLY ? tally() : game_over();
        }
    }
}

#endif
