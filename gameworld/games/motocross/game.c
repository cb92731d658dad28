/* Motocross: beat a rival over ramps, spikes and oil, with a turbo that overheats. */
#include "view.h"

static uint8_t along_course(const Bike *bike)
{
    return (uint8_t)(multiply(piece_number(bike->x), COURSE_WIDTH) / state.race.length);
}

static void read_gauges(const Race *race)
{
    state.shown.heat = race->heat / 4;
    state.shown.player = along_course(&race->player);
    state.shown.rival = along_course(&race->rival);
    state.shown.leading = race->player.x > race->rival.x;
    redraw_all();
}

static void update(void)
{
    Race *race = &state.race;
    if (race->lights) {
        race->lights--;
        read_gauges(race);
        return;
    }
    redraw_none();
    redraw_rows(0, STATUS_Y);
    race_on(race);
    if (ticks() % 8 == 0 || race->podium)
        read_gauges(race);
}

static void enter_title(void)
{
    state.track = state.first_track = state.saved.furthest;
}

static void update_title(void)
{
    redraw_every(4);
    pick(&state.first_track, state.saved.furthest);
    state.track = state.first_track;
}

static void draw_glory(void)
{
    draw_sprite(STUNT, 6, 16, 0);
    draw_sprite(DUST, 0, 49, ticks() / 4 % 2);
    for (uint8_t x = 58; x < 122; x += 4)
        draw_pattern(x, 24 + (uint8_t)(x / 4 - ticks() / 4) / 2 % 2, 4, 16,
                     x & 4 ? 0x0f0f : 0xf0f0);
    draw_rect(56, 22, 2, 22);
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
