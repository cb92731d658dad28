/* Motocross: ride from last place to the podium, on a turbo that stunts refill. */
#include "view.h"

static void read_gauges(const Race *race)
{
    state.shown.fuel = race->fuel / 4;
    state.shown.progress =
        (uint8_t)(multiply(piece_number(PLAYER->x), SCREEN_WIDTH) / race->length);
    state.shown.place = race->place;
    state.shown.news = race->news;
    if (PLAYER->flying && !state.track)
        state.shown.news = PLAYER->tilt < 80 ? SPIN_NOW : STOP_SPINNING;
    redraw_rows(0, HILLS_Y / 2);
}

/* The sky is sent only while someone is up in it. */
static void redraw_riders(void)
{
    FOR_EACH(const Bike, bike, state.race.bikes) {
        if ((uint16_t)(bike->x - PLAYER->x + 48) < SCREEN_WIDTH + 32)
            redraw_rows(wheels_y(bike) - (bike == PLAYER ? BIKE_HEIGHT - 2 : 13), BIKE_HEIGHT);
    }
}

static void update(void)
{
    Race *race = &state.race;
    if (race->lights) {
        if (race->lights-- % (LIGHTS_TICKS / 3) > 1)
            redraw_none();
        else
            read_gauges(race);
        return;
    }
    redraw_none();
    redraw_rows(HILLS_Y, SCREEN_HEIGHT - HILLS_Y);
    redraw_riders();
    race_on(race);
    redraw_riders();
    if (ticks() % 16 == 0)
        read_gauges(race);
}

static void enter_title(void)
{
    state.track = state.first_track = state.saved.furthest;
}

static void update_title(void)
{
    redraw_none();
    pick(&state.first_track, state.saved.furthest);
    state.track = state.first_track;
}

static void draw_glory(void)
{
    draw_sprite(RAMP, 0, 41, 0);
    draw_sprite(FLAME, 13, 33, 0);
    draw_sprite(BIKE, 22, 17, 1);
    for (uint8_t head = 0, x = 56; head < RIVALS; head++, x += 24)
        draw_rival(x, 42, head);
}

static void draw_title(void)
{
    draw_sprite(LOGO, 2, 0, 0);
    draw_glory();
    draw_track_card(57, 48);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "TRACK", state.track + 1U, 2);
}

static void draw_ending(void)
{
    if (game_was_won()) {
        draw_glory();
        draw_label(70, 48, "CHAMPION!");
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_ending, .tune = RETIRED}, .won_tune = THEME,
     .draw_how_far = draw_how_far, SAVED(state.saved));
