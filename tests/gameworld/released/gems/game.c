/* Gather the gems before the time runs out. The bat steals time. docs/api.md lists every call. */
#include "gameworld/runtime/game.h"

#include "assets.h"

enum { GEMS_TO_WIN = 20, GEM_POINTS = 10, FULL_TIME = 64, GEM_TIME = 8, TICKS_PER_TIME = 12 };
enum { SIZE = 8, REACH = 6, TOP = 9, RIGHT = SCREEN_WIDTH - SIZE, BOTTOM = SCREEN_HEIGHT - SIZE };
enum { PARADE_Y = 34, TUFTS = 12 };

typedef struct Place {
    uint8_t x, y;
} Place;

/* All that the game remembers. */
static struct State {
    Place hero, gem, bat;
    int8_t bat_dx, bat_dy;
    uint8_t gems, time;
    Timer clock;
} state;

static void hide_gem(void)
{
    state.gem.x = random_below(RIGHT);
    state.gem.y = (uint8_t)(TOP + random_below(BOTTOM - TOP));
}

static void start(void)
{
    state = (struct State){
        .hero = {60, 40}, .bat = {1, TOP + 1}, .bat_dx = 1, .bat_dy = 1, .time = FULL_TIME};
    hide_gem();
}

static void move(Place *place, int8_t dx, int8_t dy)
{
    place->x = (uint8_t)clamp(place->x + dx, 0, RIGHT);
    place->y = (uint8_t)clamp(place->y + dy, TOP, BOTTOM);
}

static bool touches_hero(const Place *place)
{
    return distance(place->x, state.hero.x) <= REACH && distance(place->y, state.hero.y) <= REACH;
}

static void fly_bat(void)
{
    move(&state.bat, state.bat_dx, state.bat_dy);
    if (state.bat.x == 0 || state.bat.x == RIGHT)
        state.bat_dx = (int8_t)-state.bat_dx;
    if (state.bat.y == TOP || state.bat.y == BOTTOM)
        state.bat_dy = (int8_t)-state.bat_dy;
}

static void take_gem(void)
{
    state.gems++;
    debug_number("gems", state.gems);
    score_add(GEM_POINTS + state.time);
    state.time = (uint8_t)clamp(state.time + GEM_TIME, 0, FULL_TIME);
    sound_play(CHIME);
    hide_gem();
}

/* Runs sixty times a second. */
static void update(void)
{
    move(&state.hero, stick_x(held(BUTTON_STICK)), stick_y(held(BUTTON_STICK)));
    fly_bat();
    if (touches_hero(&state.gem))
        take_gem();
    const bool bitten = touches_hero(&state.bat);
    if (bitten)
        sound_note(NOTE_C3, 2);
    if (state.gems == GEMS_TO_WIN)
        game_won();
    else if (timer_every(&state.clock, bitten ? 2 : TICKS_PER_TIME) && --state.time == 0)
        game_over();
}

/* Runs once for each page of eight rows, and changes nothing. */
static void draw(void)
{
    const uint8_t frame = ticks() / 8 % 2;
    draw_score(0, 0, score());
    draw_rect(32, 1, state.time, 3);
    draw_number(SCREEN_WIDTH - 2 * TEXT_ADVANCE, 0, GEMS_TO_WIN - state.gems, 2);
    draw_pattern(0, TOP - 2, SCREEN_WIDTH, 1, PATTERN_HALF);
    for (uint8_t tuft = 0; tuft < TUFTS; tuft++)
        draw_sprite(TUFT, noise(tuft) / 2, TOP + 2 + 4 * tuft, 0);
    draw_sprite(GEM, state.gem.x, state.gem.y, frame);
    draw_sprite(HERO, state.hero.x, state.hero.y, frame);
    draw_sprite(BAT, state.bat.x, state.bat.y, frame);
}

static void enter_title(void)
{
    music_play(THEME);
}

/* Sending a page is slow, so an update can say which rows changed. */
static void update_title(void)
{
    redraw_none();
    if (ticks() % 16 == 0)
        redraw_rows(PARADE_Y, SIZE);
}

static void draw_title(void)
{
    const uint8_t frame = ticks() / 16 % 2;
    draw_panel(34, 8, 60, 15);
    draw_centred(13, "MY GAME");
    draw_sprite(BAT, 40, PARADE_Y, frame);
    draw_sprite(HERO, 60, PARADE_Y, frame);
    draw_sprite(GEM, 80, PARADE_Y, frame);
}

GAME(state, .title = {enter_title, update_title, draw_title}, .play = {start, update, draw});
