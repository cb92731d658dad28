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

/* The bike at twice its size. It comes first: half of the page is stretched over all of it. */
static void draw_glory(void)
{
    static ROM const uint8_t DOUBLED[] = {0x00, 0x03, 0x0c, 0x0f, 0x30, 0x33, 0x3c, 0x3f,
                                          0xc0, 0xc3, 0xcc, 0xcf, 0xf0, 0xf3, 0xfc, 0xff};
    draw_sprite(BIKE, 0, 6 + page_top() / 2, 0);
    for (uint8_t x = 2 * BIKE_WIDTH - 1; x; x--)
        page_columns[x] = DOUBLED[page_columns[x / 2] & 15];
    for (uint8_t head = 0, x = 56; head < RIVALS; head++, x += 24)
        draw_rival(x, 42, head);
}

static void draw_title(void)
{
    draw_glory();
    draw_sprite(LOGO, 2, 0, 0);
    draw_track_card(57, 48);
}

static void draw(void)
{
    if (game_was_won()) {
        draw_glory();
        draw_label(70, 48, "CHAMPION!");
    } else {
        draw_race();
    }
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = RETIRED}, .won_tune = THEME, .draw_how_far = draw_how_far,
     SAVED(state.saved));
